const TO_A_TURN = 2;

/**
 * Lets a few through in each turn of the event loop. Clicks are read between turns, so however many
 * wait here, a click is never far from its answer.
 */
export class Turnstile {
  readonly #waiting: (() => void)[] = [];

  pass(): Promise<void> {
    return new Promise((resolve) => {
      if (this.#waiting.push(resolve) === 1) setImmediate(() => this.#turn());
    });
  }

  #turn(): void {
    for (const letThrough of this.#waiting.splice(0, TO_A_TURN)) letThrough();
    if (this.#waiting.length > 0) setImmediate(() => this.#turn());
  }
}
