import type { Clock } from '../../util/clock.js';

const MOST_ENTRIES = 50_000;

/**
 * A map that forgets. An entry stays for at least `lifetime`, unless a flood of others pushes it out.
 * Two generations take turns, so there is nothing to sweep.
 */
export class Recent<Value> {
  readonly #clock: Clock;
  readonly #lifetime: number;
  #young = new Map<string, Value>();
  #old = new Map<string, Value>();
  #since: number;

  constructor(clock: Clock, lifetime: number) {
    this.#clock = clock;
    this.#lifetime = lifetime;
    this.#since = clock.now();
  }

  get(key: string): Value | undefined {
    return this.#young.get(key) ?? this.#old.get(key);
  }

  set(key: string, value: Value): void {
    if (this.#clock.now() - this.#since >= this.#lifetime || this.#young.size >= MOST_ENTRIES) {
      this.#old = this.#young;
      this.#young = new Map();
      this.#since = this.#clock.now();
    }
    this.#young.set(key, value);
  }

  delete(key: string): void {
    this.#young.delete(key);
    this.#old.delete(key);
  }
}
