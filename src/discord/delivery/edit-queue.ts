import type { Outcome } from './outcome.js';

type Job = () => Promise<Outcome>;

interface Lane {
  /** Settles when all that is queued has been sent. */
  tail: Promise<unknown>;
  waiting?: { job: Job; readonly outcome: Promise<Outcome> };
}

/** One request at a time for each message, so that none overtakes another, and only the newest waits. */
export class Lanes {
  readonly #lanes = new Map<string, Lane>();

  isBusy(messageId: string): boolean {
    return this.#lanes.has(messageId);
  }

  /** Takes the place of the job that is waiting, if any. Both callers get the one outcome. */
  queue(messageId: string, job: Job): Promise<Outcome> {
    const lane = this.#lanes.get(messageId) ?? { tail: Promise.resolve() };
    if (lane.waiting) {
      lane.waiting.job = job;
      return lane.waiting.outcome;
    }
    const outcome = lane.tail.then(() => {
      const newest = lane.waiting?.job ?? job;
      lane.waiting = undefined;
      return newest();
    });
    lane.waiting = { job, outcome };
    this.#extend(messageId, lane, outcome);
    return outcome;
  }

  /** Keeps the lane's later jobs behind a request that is already under way. */
  hold(messageId: string, request: Promise<unknown>): void {
    const lane = this.#lanes.get(messageId) ?? { tail: Promise.resolve() };
    this.#extend(messageId, lane, request);
  }

  #extend(messageId: string, lane: Lane, request: Promise<unknown>): void {
    const tail = Promise.allSettled([lane.tail, request]).then(() => {
      if (lane.tail === tail) this.#lanes.delete(messageId);
    });
    lane.tail = tail;
    this.#lanes.set(messageId, lane);
  }
}
