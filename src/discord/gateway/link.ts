import type { FetchingStrategyOptions, SessionInfo } from '@discordjs/ws';
import { GatewayCloseCodes as Close, type GatewayDispatchPayload } from 'discord.js';
import { type Break, withBreak } from '../../util/breaks.js';
import { MINUTE, SECOND } from '../../util/clock.js';
import { Latch } from '../../util/latch.js';
import { pauseAfter, type Pauses } from '../../util/retry.js';
import { BAD_TOKEN } from './ask.js';
import type { LoginBudget } from './login-budget.js';
import type { GatewayParts } from './parts.js';
import { type Ending, Socket } from './socket.js';

const FINAL = new Map<number | undefined, string>([
  [Close.AuthenticationFailed, BAD_TOKEN],
  [Close.InvalidShard, 'Discord refused SHARD_IDS and SHARD_COUNT.'],
  [Close.ShardingRequired, 'Discord wants more shards. Raise SHARD_COUNT, or leave it out.'],
  [Close.InvalidAPIVersion, 'Discord no longer speaks this version of its API. Update the bot.'],
  [Close.InvalidIntents, 'Discord does not know the intent that the bot asks for. Update the bot.'],
  [Close.DisallowedIntents, 'Discord does not allow the intent that the bot asks for. Update the bot.'],
]);

const RESUME_PAUSES: Pauses = { first: SECOND, longest: 4 * SECOND };
const LOGIN_PAUSES: Pauses = { first: SECOND, longest: MINUTE };
/** After so many failures in a row the session is given up for a fresh login. */
const RESUMES = 3;
/** A connection that lasts this long is not flapping. */
const STEADY = MINUTE;
/** Discord allows 120 frames a minute. */
const PING_SPACING = SECOND;
/** A later answer means that clicks were held up too. */
const PING_SLOW = SECOND;
const PING_PATIENCE = 3 * SECOND;

export interface LinkParts extends GatewayParts {
  readonly shard: number;
  readonly budget: LoginBudget;
  readonly options: FetchingStrategyOptions;
  readonly dispatch: (event: GatewayDispatchPayload) => void;
}

/** Keeps one shard connected, by one socket at a time, and knows when it was not. */
export class Link {
  /** When a click may not have arrived. */
  breaks: readonly Break[] = [];
  readonly #parts: LinkParts;
  readonly #heard = new Latch();
  /** Only while it carries a session. */
  #socket: Socket | undefined;
  #session: SessionInfo | null = null;
  #failures = 0;
  #failedResumes = 0;
  #heardAt: number;
  #pingedAt = -Infinity;
  /** Set while a ping is due or unanswered. */
  #callOffPing: (() => void) | undefined;

  constructor(parts: LinkParts) {
    this.#parts = parts;
    this.#heardAt = parts.clock.now();
  }

  get isUp(): boolean {
    return this.#socket !== undefined;
  }

  /** Resolves once something arrives from now on. A link that died in silence looks up until it is asked. */
  alive(): Promise<void> {
    const { clock, work } = this.#parts;
    if (this.isUp && this.#heardAt >= clock.now()) return Promise.resolve();
    if (this.isUp && !this.#callOffPing) {
      const wait = this.#pingedAt + PING_SPACING - clock.now();
      if (wait > 0) this.#callOffPing = work.after(wait, 'Asking the gateway', () => this.#ping());
      else void work.run('Asking the gateway', () => this.#ping());
    }
    return this.#heard.wait();
  }

  connect(pause = 0): void {
    const { work } = this.#parts;
    if (pause > 0) work.after(pause, 'Connecting', () => this.#open());
    else void work.run('Connecting', () => this.#open());
  }

  async close(): Promise<void> {
    const socket = this.#socket;
    this.#socket = undefined;
    await socket?.close({ keepsSession: false });
  }

  async #open(): Promise<void> {
    const { shard, budget, options, clock, work, findings, dispatch } = this.#parts;
    const permit = this.#session ? { url: this.#session.resumeURL } : await budget.permit(shard);
    if ('wait' in permit) return this.connect(permit.wait);
    const socket: Socket = new Socket({
      shard,
      options: { ...options, gatewayInformation: { ...options.gatewayInformation, url: permit.url } },
      session: this.#session,
      heard: (event) => {
        if (event) dispatch(event);
        if (this.#socket === socket) this.#hear();
      },
    });
    if (!(await socket.opened)) {
      if (this.#session) this.#failedResumes += 1;
      return this.#lose(socket, await socket.ended);
    }
    if (work.stopping.aborted) return socket.close({ keepsSession: false });

    const openedAt = clock.now();
    this.#socket = socket;
    this.#failedResumes = 0;
    this.breaks = withBreak(this.breaks, { from: this.#heardAt, to: openedAt });
    findings.note(`shard ${shard}`, { ok: true, line: `Shard ${shard} is connected to the gateway.` });
    this.#hear();
    void socket.ended.then((ending) => {
      if (clock.now() - openedAt >= STEADY) this.#failures = 0;
      this.#lose(socket, ending);
    });
  }

  #lose(socket: Socket, { cause, code }: Ending): void {
    const { shard, work, findings, giveUp } = this.#parts;
    this.#socket = undefined;
    this.#forgetPing();
    const pauses = this.#session || socket.session ? RESUME_PAUSES : LOGIN_PAUSES;
    this.#session = this.#failedResumes < RESUMES ? socket.session : null;
    void socket.close({ keepsSession: this.#session !== null });
    if (work.stopping.aborted) return;

    const final = FINAL.get(code);
    const line = `Shard ${shard} is not connected to the gateway (${cause}). The bot keeps trying. If it lasts, see discordstatus.com and check that this host may open WebSockets.`;
    findings.note(`shard ${shard}`, { ok: false, line: final ?? line });
    if (final) return giveUp(final);
    // Losing one connection is no sign of trouble.
    this.connect(this.#failures === 0 ? 0 : pauseAfter(this.#failures, pauses));
    this.#failures += 1;
  }

  async #ping(): Promise<void> {
    const { clock, work } = this.#parts;
    this.#pingedAt = clock.now();
    this.#callOffPing = work.after(PING_PATIENCE, 'Leaving a dead link', () => this.#socket?.abandon());
    await this.#socket?.ping();
  }

  #hear(): void {
    const now = this.#parts.clock.now();
    if (this.#callOffPing && now - this.#pingedAt > PING_SLOW)
      this.breaks = withBreak(this.breaks, { from: this.#heardAt, to: now });
    this.#heardAt = now;
    this.#forgetPing();
    this.#heard.release();
  }

  #forgetPing(): void {
    this.#callOffPing?.();
    this.#callOffPing = undefined;
  }
}
