import { type Clock, DAY } from '../util/clock.js';

const LOGINS_A_DAY = 1000;

/** The session start limit: so many logins in the day that begins with the first of them. */
export class Logins {
  /** How many were ever tried. */
  count = 0;
  /** Whether one too many was tried, which costs a bot its token. */
  overdrawn = false;
  readonly #clock: Clock;
  #used = 0;
  #resetAt = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  take(): boolean {
    this.count += 1;
    const { remaining } = this.json();
    this.overdrawn ||= remaining === 0;
    this.leave(Math.max(0, remaining - 1));
    return !this.overdrawn;
  }

  /** As if others had used up the rest. */
  leave(remaining: number): void {
    if (this.#clock.now() >= this.#resetAt) this.#resetAt = this.#clock.now() + DAY;
    this.#used = LOGINS_A_DAY - remaining;
  }

  json(): Record<'total' | 'remaining' | 'reset_after' | 'max_concurrency', number> {
    const left = Math.max(0, this.#resetAt - this.#clock.now());
    const remaining = LOGINS_A_DAY - (left > 0 ? this.#used : 0);
    return { total: LOGINS_A_DAY, remaining, reset_after: left, max_concurrency: 16 };
  }
}
