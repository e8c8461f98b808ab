import { randomUUID } from 'node:crypto';
import { GatewayCloseCodes as Close, GatewayOpcodes as Op } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Clock } from '../util/clock.js';
import { type Community, type Guild, shardOf, type User } from './community.js';
import { guildJson, userJson } from './json.js';
import { Logins } from './logins.js';

interface Session {
  readonly id: string;
  readonly shard: readonly [id: number, count: number];
  readonly intents: number;
  socket: WebSocket | undefined;
  sequence: number;
  /** The latest events, for a resume. */
  readonly sent: { s: number; frame: string }[];
  /** How many events that did arrive are to come again on the next resume. */
  again: number;
}

const EVENTS_KEPT = 200;
/** A bot that closes with one of these, or dies, cannot resume. */
const FINAL = [1000, 1001, 1006];

const frameSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({
    op: z.literal(Op.Resume),
    d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }),
  }),
]);

function frameIn(data: Buffer): z.output<typeof frameSchema> | undefined {
  try {
    return frameSchema.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}

/** A session begins at one host, and is resumed at another. */
export type GatewayHost = 'login' | 'resume';

/** What it needs of the rest of the sandbox. */
interface Host {
  readonly clock: Clock;
  readonly url: string;
  readonly token: string;
  readonly bot: User;
  readonly community: Community;
  readonly interactions: { giveUp(where: (guild: Guild) => boolean): void };
}

/** The WebSocket over which a bot hears of events: one session to a shard. */
export class Gateway {
  /** How many shards the gateway asks a bot to run. */
  readonly shards: number;
  readonly logins: Logins;
  /** The application's Interactions Endpoint URL. While there is one, no interaction comes this way. */
  endpointUrl: string | undefined;
  resumeUrl = '';
  /** How many handshakes each host was asked for. */
  readonly handshakes: Record<GatewayHost, number> = { login: 0, resume: 0 };
  readonly refusing = new Set<GatewayHost>();
  isFlapping = false;
  #heartbeats = 0;
  readonly #host: Host;
  readonly #sessions = new Map<number, Session>();

  constructor(host: Host, shards: number) {
    this.#host = host;
    this.shards = shards;
    this.logins = new Logins(host.clock);
  }

  get url(): string {
    return `${this.#host.url.replace('http', 'ws')}/gateway`;
  }

  /** What each connected shard asked for. */
  get intents(): number[] {
    return [...this.#sessions.values()].filter(({ socket }) => socket).map(({ intents }) => intents);
  }

  /** Whether that host takes a handshake. */
  admits(host: GatewayHost): boolean {
    this.handshakes[host] += 1;
    return !this.refusing.has(host);
  }

  accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      const session = [...this.#sessions.values()].find((each) => each.socket === socket);
      if (!session) return;
      session.socket = undefined;
      if (!FINAL.includes(code)) return;
      this.#sessions.delete(session.shard[0]);
      this.#host.interactions.giveUp((guild) => serves(session, guild));
    });
    socket.on('message', (data: Buffer) => {
      const frame = frameIn(data);
      if (!frame) socket.close(Close.DecodeError);
      else if ('d' in frame && frame.d.token !== this.#host.token) socket.close(Close.AuthenticationFailed);
      else if (frame.op === Op.Identify) this.#identify(socket, frame.d.shard, frame.d.intents);
      else if (frame.op === Op.Resume) this.#resume(socket, frame.d.session_id, frame.d.seq);
      else if (frame.op === Op.Heartbeat) this.#acknowledge(socket);
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  /** False if no session would ever hear of it. */
  dispatch(guild: Guild, name: string, data: object): boolean {
    if (name === 'INTERACTION_CREATE' && this.endpointUrl) return false;
    const session = [...this.#sessions.values()].find((each) => serves(each, guild));
    if (session) send(session, name, data);
    return session !== undefined;
  }

  /** Cuts every connection. What happens meanwhile comes on the resume, after `again` events that had arrived. */
  drop({ again = 0, code = Close.UnknownError }: { again?: number; code?: Close } = {}): void {
    for (const session of this.#sessions.values()) session.again = again;
    this.cut((socket) => socket.close(code));
  }

  /** Takes every session off its connection, with which `end` then deals. */
  cut(end: (socket: WebSocket) => void): void {
    for (const session of this.#sessions.values()) {
      if (session.socket) end(session.socket);
      session.socket = undefined;
    }
  }

  /** Resolves once the bot has read every event sent so far, and the answer to every heartbeat. */
  async delivered(): Promise<void> {
    const heartbeats = this.#heartbeats;
    for (const { socket } of this.#sessions.values()) {
      if (!socket) continue;
      await pinged(socket);
    }
    if (this.#heartbeats > heartbeats) await this.delivered();
  }

  #acknowledge(socket: WebSocket): void {
    this.#heartbeats += 1;
    socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
  }

  #identify(socket: WebSocket, shard: [number, number], intents: number): void {
    if (shard[0] < 0 || shard[0] >= shard[1]) return socket.close(Close.InvalidShard);
    if (!this.logins.take()) return socket.close(Close.AuthenticationFailed);
    const { bot, community } = this.#host;
    const session = { id: randomUUID(), shard, intents, socket, sequence: 0, sent: [], again: 0 };
    const guilds = [...community.guilds.values()].filter((guild) => guild.hasBot && serves(session, guild));
    this.#sessions.set(shard[0], session);
    send(session, 'READY', {
      v: 10,
      shard,
      user: userJson(bot),
      application: { id: bot.id, flags: 0 },
      session_id: session.id,
      resume_gateway_url: this.resumeUrl,
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
    });
    for (const guild of guilds) send(session, 'GUILD_CREATE', guildJson(guild));
    if (this.isFlapping) socket.close(Close.InvalidSeq);
  }

  #resume(socket: WebSocket, id: string, heard: number): void {
    const session = [...this.#sessions.values()].find((each) => each.id === id);
    if (!session || this.isFlapping) return socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    // The first event is READY, which never comes twice.
    for (const { s, frame } of session.sent) if (s > Math.max(1, heard - session.again)) socket.send(frame);
    Object.assign(session, { socket, again: 0 });
    send(session, 'RESUMED', {});
  }
}

/** Resolves once the other end has read all that was sent, or is gone. */
function pinged(socket: WebSocket): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      socket.off('pong', done).off('close', done);
      resolve();
    };
    socket.on('pong', done).on('close', done).ping();
  });
}

function serves({ shard: [id, count] }: Pick<Session, 'shard'>, guild: Guild): boolean {
  return shardOf(guild.id, count) === id;
}

function send(session: Session, t: string, d: object): void {
  const s = ++session.sequence;
  const frame = JSON.stringify({ op: Op.Dispatch, t, s, d });
  if (session.sent.push({ s, frame }) > EVENTS_KEPT) session.sent.shift();
  session.socket?.send(frame);
}
