const PER_TICK = 2;

/** Starts at most two redraws per tick of the event loop, so that clicks are answered first. */
export class RedrawThrottle {
  readonly #waiting: (() => void)[] = [];

  pass(): Promise<void> {
    return new Promise((resolve) => {
      if (this.#waiting.push(resolve) === 1) setImmediate(() => this.#tick());
    });
  }

  #tick(): void {
    for (const start of this.#waiting.splice(0, PER_TICK)) start();
    if (this.#waiting.length > 0) setImmediate(() => this.#tick());
  }
}
