/** Lets any number of callers wait for the next time that something happens. */
export class Latch {
  #next: Promise<void> | undefined;
  #release: (() => void) | undefined;

  wait(): Promise<void> {
    return (this.#next ??= new Promise((resolve) => (this.#release = resolve)));
  }

  release(): void {
    this.#release?.();
    this.#next = this.#release = undefined;
  }
}
