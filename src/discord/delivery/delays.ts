import { type Break, withBreak } from '../../util/breaks.js';
import { type Cache, newCache } from '../../util/cache.js';
import { type Clock, DAY, SECOND } from '../../util/clock.js';
import type { Outcome } from './outcome.js';

/** A request that takes this long has kept someone waiting. It is half the shortest pause for Contra. */
const SLOW = SECOND;

/** When what was sent to a channel did not show there, or late. */
export class Delays {
  readonly #clock: Clock;
  readonly #retriedWithin: number;
  readonly #past: Cache<readonly Break[]>;
  readonly #underWay = new Set<{ readonly channelId: string; readonly from: number }>();

  constructor(clock: Clock, retriedWithin: number) {
    this.#clock = clock;
    this.#retriedWithin = retriedWithin;
    this.#past = newCache(clock, DAY, 10_000);
  }

  /** Call the function returned when the request has ended. */
  begin(channelId: string): (outcome?: Outcome<unknown>) => void {
    const request = { channelId, from: this.#clock.now() };
    this.#underWay.add(request);
    return (outcome) => {
      this.#underWay.delete(request);
      const isOwed = outcome?.ok === false && outcome.refusal.code === 'unreachable';
      const to = this.#clock.now() + (isOwed ? this.#retriedWithin : 0);
      if (to - request.from >= SLOW) this.add(channelId, { from: request.from, to });
    };
  }

  add(channelId: string, delay: Break): void {
    this.#past.set(channelId, withBreak(this.#past.get(channelId) ?? [], delay));
  }

  /** With those that go on: requests that are overdue, and a lock since `lockedAt`. */
  in(channelId: string, lockedAt: number | undefined): Break[] {
    const now = this.#clock.now();
    const overdue = [...this.#underWay].filter(
      (each) => each.channelId === channelId && now - each.from >= SLOW,
    );
    return [
      ...(this.#past.get(channelId) ?? []),
      ...overdue.map(({ from }) => ({ from, to: now })),
      ...(lockedAt === undefined ? [] : [{ from: lockedAt, to: now + this.#retriedWithin }]),
    ];
  }
}
