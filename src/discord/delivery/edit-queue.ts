import type { Outcome } from './outcome.js';

type Job = () => Promise<Outcome>;

interface Queue {
  /** Settles when all that is queued has been sent. */
  tail: Promise<unknown>;
  waiting?: { job: Job; readonly outcome: Promise<Outcome> };
}

/** One request at a time for each message, so that none overtakes another, and only the newest waits. */
export class EditQueue {
  readonly #queues = new Map<string, Queue>();

  isBusy(messageId: string): boolean {
    return this.#queues.has(messageId);
  }

  /** Takes the place of the job that is waiting, if any. Both callers get the one outcome. */
  queue(messageId: string, job: Job): Promise<Outcome> {
    const queue = this.#queues.get(messageId) ?? { tail: Promise.resolve() };
    if (queue.waiting) {
      queue.waiting.job = job;
      return queue.waiting.outcome;
    }
    const outcome = queue.tail.then(() => {
      const newest = queue.waiting?.job ?? job;
      queue.waiting = undefined;
      return newest();
    });
    queue.waiting = { job, outcome };
    this.#extend(messageId, queue, outcome);
    return outcome;
  }

  /** Keeps the queue's later jobs behind a request that is already under way. */
  hold(messageId: string, request: Promise<unknown>): void {
    const queue = this.#queues.get(messageId) ?? { tail: Promise.resolve() };
    this.#extend(messageId, queue, request);
  }

  #extend(messageId: string, queue: Queue, request: Promise<unknown>): void {
    const tail = Promise.allSettled([queue.tail, request]).then(() => {
      if (queue.tail === tail) this.#queues.delete(messageId);
    });
    queue.tail = tail;
    this.#queues.set(messageId, queue);
  }
}
