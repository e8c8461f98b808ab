import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import type { Clock } from '../util/clock.js';

/** Everything that the bot has under way, so that a stop can wait for it and no failure goes unlogged. */
export class Work {
  readonly #clock: Clock;
  readonly #log: Logger;
  readonly #running = new Set<Promise<unknown>>();
  readonly #timers = new Set<() => void>();
  readonly #stop = new AbortController();

  constructor(clock: Clock, log: Logger) {
    this.#clock = clock;
    this.#log = log;
    // Every request under way listens for the stop.
    setMaxListeners(0, this.#stop.signal);
  }

  get stopping(): AbortSignal {
    return this.#stop.signal;
  }

  get busy(): boolean {
    return this.#running.size > 0;
  }

  /** Starts `task` at once. If it fails, `what` goes into the log, so the promise never rejects. */
  run(what: string, task: () => unknown): Promise<unknown> {
    const running = new Promise((resolve) => resolve(task()))
      .catch((err: unknown) => this.#log.error({ err }, `${what} failed`))
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
    return running;
  }

  /** Runs `task` later, unless the bot stops first or the function returned is called. */
  after(ms: number, what: string, task: () => unknown): () => void {
    if (this.stopping.aborted) return () => undefined;
    const cancel = this.#clock.after(ms, () => {
      this.#timers.delete(cancel);
      void this.run(what, task);
    });
    this.#timers.add(cancel);
    return () => {
      this.#timers.delete(cancel);
      cancel();
    };
  }

  async quiet(): Promise<void> {
    while (this.busy) await Promise.all(this.#running);
  }

  /** Calls off what has not begun. */
  stop(): void {
    this.#stop.abort();
    for (const cancel of this.#timers) cancel();
    this.#timers.clear();
  }
}
