import type { Check } from './checks.js';

export type Topic = 'token' | 'endpoint' | 'logins' | 'api' | 'commands' | `shard ${number}`;

/** The latest word on each part of the connection, for the start-up, the log and `/health`. */
export class Findings {
  readonly #checks = new Map<Topic, Check>();
  readonly #tell: (check: Check) => void;

  /** `tell` hears only what is new. */
  constructor(tell: (check: Check) => void) {
    this.#tell = tell;
  }

  get all(): Check[] {
    return [...this.#checks.values()];
  }

  note(topic: Topic, check: Check): void {
    if (this.#checks.get(topic)?.line === check.line) return;
    this.#checks.set(topic, check);
    this.#tell(check);
  }
}
