export type Key = Readonly<Record<string, string | number | boolean>>;
type Figures = Record<string, number>;

/** Adds up rows of the same key in memory, so that a thousand entries update each row once. */
export class RunningSums {
  readonly #rows = new Map<string, { key: Key; figures: Figures }>();
  readonly #write: (row: Key) => unknown;
  readonly #sign: number;

  /** With a `sign` of -1 it takes off whatever is added. */
  constructor(write: (row: Key) => unknown, sign = 1) {
    this.#write = write;
    this.#sign = sign;
  }

  add(key: Key, figures: Figures, times = 1): void {
    const name = Object.values(key).join();
    const row = this.#rows.get(name) ?? { key, figures: {} };
    for (const figure in figures)
      row.figures[figure] = (row.figures[figure] ?? 0) + this.#sign * times * (figures[figure] ?? 0);
    this.#rows.set(name, row);
  }

  flush(): void {
    for (const { key, figures } of this.#rows.values()) this.#write({ ...key, ...figures });
    this.#rows.clear();
  }
}
