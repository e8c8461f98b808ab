import { setTimeout as sleep } from 'node:timers/promises';
import {
  CloseCodes,
  type FetchingStrategyOptions,
  type SessionInfo,
  WebSocketShard,
  WebSocketShardEvents as Event,
} from '@discordjs/ws';
import { type GatewayDispatchPayload, GatewayOpcodes } from 'discord.js';
import { SECOND } from '../../util/clock.js';

const HANDSHAKE_PATIENCE = 5 * SECOND;
/** Longer than the handshake's, since the library cannot close a socket that is still opening. */
const PATIENCE = { resume: 6 * SECOND, login: 20 * SECOND };
const CLOSING_PATIENCE = SECOND;

export interface Ending {
  readonly cause: string;
  readonly code?: number;
}

interface SocketParts {
  readonly shard: number;
  readonly options: FetchingStrategyOptions;
  /** The one to resume. Without it the socket logs in. */
  readonly session: SessionInfo | null;
  /** Something has arrived: an event, or without one the answer to a heartbeat. */
  readonly heard: (event?: GatewayDispatchPayload) => void;
}

/**
 * One connection to the gateway, and no second. Left alone, the library's shard connects again twice a
 * second and for ever, even once it is destroyed.
 */
export class Socket {
  /** What another socket could resume. */
  session: SessionInfo | null;
  /** Whether it came to carry a session. */
  readonly opened: Promise<boolean>;
  readonly ended: Promise<Ending>;
  readonly #shard: WebSocketShard;
  #end: (ending: Ending) => void = () => undefined;
  #isClosed = false;

  constructor({ shard, options, session, heard }: SocketParts) {
    this.session = session;
    this.ended = new Promise((resolve) => (this.#end = resolve));
    this.#shard = new WebSocketShard(
      {
        options: { ...options, handshakeTimeout: HANDSHAKE_PATIENCE, helloTimeout: null, readyTimeout: null },
        // The library asks for this before it connects, so a closed socket gets no further.
        retrieveSessionInfo: () => (this.#isClosed ? new Promise<null>(() => undefined) : this.session),
        updateSessionInfo: (_, info) => {
          if (!this.#isClosed) this.session = info;
        },
        waitForIdentify: () => Promise.resolve(),
      },
      shard,
    );

    const patience = session ? PATIENCE.resume : PATIENCE.login;
    let overdue: NodeJS.Timeout | undefined = setTimeout(() => this.abandon(), patience);
    this.#shard
      .on(Event.Closed, ({ code }) => this.#end({ cause: `closed with code ${code}`, code }))
      .on(Event.Error, ({ error }) => this.#end({ cause: error.message }))
      .on(Event.HeartbeatComplete, () => heard())
      .on(Event.Dispatch, ({ data }) => {
        overdue?.refresh();
        heard(data);
      });
    this.opened = Promise.race([
      this.#shard.connect().then(
        () => true,
        () => false,
      ),
      this.ended.then(() => false),
    ]).finally(() => {
      clearTimeout(overdue);
      overdue = undefined;
    });
  }

  /** Discord answers a heartbeat at any time. */
  ping(): Promise<void> {
    return this.#shard.send({ op: GatewayOpcodes.Heartbeat, d: this.session?.sequence ?? null });
  }

  abandon(): void {
    this.#end({ cause: 'no answer' });
  }

  /** Call it only once `opened` has resolved. */
  async close({ keepsSession }: { keepsSession: boolean }): Promise<void> {
    this.#isClosed = true;
    const code = keepsSession ? CloseCodes.Resuming : CloseCodes.Normal;
    await Promise.race([this.#shard.destroy({ code }), sleep(CLOSING_PATIENCE, undefined, { ref: false })]);
  }
}
