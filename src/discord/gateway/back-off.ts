import { SimpleIdentifyThrottler, type IIdentifyThrottler } from 'discord.js';
import { HOUR, MINUTE, SECOND, type Clock } from '../../util/clock.js';
import { pauseAfter, type Pauses } from '../../util/retry.js';

/** Discord resets the token after 1,000 logins in a day. The longest pause allows 288. */
export const LOGIN_PAUSES: Pauses = { first: 5 * SECOND, longest: 5 * MINUTE };

/** Rejects with the signal's reason as soon as it is aborted. */
export async function sleep(clock: Clock, ms: number, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  await new Promise<void>((resolve) => {
    const wake = (): void => {
      cancel();
      signal.removeEventListener('abort', wake);
      resolve();
    };
    const cancel = clock.after(ms, wake);
    signal.addEventListener('abort', wake);
  });
  signal.throwIfAborted();
}

/** Left alone, discord.js logs in every five seconds for as long as the gateway keeps dropping its sessions. */
export class BackOff implements IIdentifyThrottler {
  readonly #spacing: SimpleIdentifyThrottler;
  readonly #clock: Clock;
  readonly #stopping: AbortSignal;
  /** By shard, when it logged in during the last hour. */
  readonly #logins = new Map<number, number[]>();

  constructor(concurrency: number, clock: Clock, stopping: AbortSignal) {
    this.#spacing = new SimpleIdentifyThrottler(concurrency);
    this.#clock = clock;
    this.#stopping = stopping;
  }

  async waitForIdentify(shard: number, closed: AbortSignal): Promise<void> {
    const now = this.#clock.now();
    const earlier = (this.#logins.get(shard) ?? []).filter((at) => now - at < HOUR);
    const wait = (earlier.at(-1) ?? 0) + pauseAfter(earlier.length, LOGIN_PAUSES) - now;
    // Losing one session is no sign of trouble.
    if (earlier.length > 1 && wait > 0) await sleep(this.#clock, wait, closed);
    await this.#spacing.waitForIdentify(shard, closed);
    // A client that was destroyed in mid-handshake connects again by itself. It must never log in.
    if (this.#stopping.aborted) await new Promise(() => undefined);
    this.#logins.set(shard, [...earlier, this.#clock.now()]);
  }
}
