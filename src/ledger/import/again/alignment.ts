import { groupBy } from '../../../util/group-by.js';

/** What a row is compared by. A row without a key takes no part. */
export type Keys = readonly (string | undefined)[];

/** Longer runs are matched first, because they are less likely to be chance. */
const RUN_LENGTHS = [16, 4, 2];

/** Which row of a file is which booked row, each by its place in its list. Every step takes linear time. */
export class Alignment {
  readonly #booked = new Map<number, number>();
  readonly #inFile = new Map<number, number>();

  /** Each a place in the file and a place in the books. */
  get pairs(): [number, number][] {
    return [...this.#booked];
  }

  bookedFor(row: number): number | undefined {
    return this.#booked.get(row);
  }

  rowFor(booked: number): number | undefined {
    return this.#inFile.get(booked);
  }

  areFree(row: number, booked: number): boolean {
    return !this.#booked.has(row) && !this.#inFile.has(booked);
  }

  /** Whether their neighbours on both sides are pairs. */
  isEnclosed(row: number, booked: number): boolean {
    return [-1, 1].every((step) => this.#booked.get(row + step) === booked + step);
  }

  /** Whatever the two were paired with becomes free. */
  pair(row: number, booked: number): void {
    this.#inFile.delete(this.#booked.get(row) ?? -1);
    this.#booked.delete(this.#inFile.get(booked) ?? -1);
    this.#booked.set(row, booked);
    this.#inFile.set(booked, row);
  }

  /** Pairs as many free rows with equal keys as there can be, and keeps neighbours together. */
  match(file: Keys, books: Keys): void {
    const fits = (row: number, booked: number): boolean =>
      file[row] !== undefined && file[row] === books[booked] && this.areFree(row, booked);

    const runs = (length: number): void => {
      const runAt = (keys: Keys, at: number): string => keys.slice(at, at + length).join('\n');
      const starts = groupBy([...books.keys()].filter(this.#isFreeInBooks).reverse(), (at) =>
        runAt(books, at),
      );
      for (const row of file.keys()) {
        if (this.#booked.has(row) || file[row] === undefined) continue;
        const candidates = starts.get(runAt(file, row)) ?? [];
        let start = candidates.pop();
        while (start !== undefined && !this.#isFreeInBooks(start)) start = candidates.pop();
        for (let step = 0; start !== undefined && fits(row + step, start + step); step++)
          this.pair(row + step, start + step);
      }
    };

    RUN_LENGTHS.forEach(runs);
    for (const offset of [0, books.length - file.length])
      for (const row of file.keys()) if (fits(row, row + offset)) this.pair(row, row + offset);
    runs(1);
  }

  /** Pairs free rows that follow, or else precede, the two rows of a pair or the ends of the lists. */
  extend(rows: number, booked: number, fits: (row: number, booked: number) => boolean): void {
    const walk = (from: number, to: number, step: number, skips: boolean): void => {
      for (let row = from + step, at = to + step; this.#isFreeInBooks(at); row += step, at += step) {
        // Rows that were put in between have been booked later.
        while (skips && (this.#booked.get(row) ?? -1) > Math.max(at, to)) row += step;
        if (row < 0 || row >= rows || at < 0 || at >= booked) return;
        if (this.#booked.has(row) || !fits(row, at)) return;
        this.pair(row, at);
      }
    };
    const { pairs } = this;
    for (const step of [1, -1]) for (const [row, at] of pairs) walk(row, at, step, false);
    walk(-1, -1, 1, false);
    walk(rows, booked, -1, false);
    for (const step of [1, -1]) for (const [row, at] of pairs) walk(row, at, step, true);
  }

  readonly #isFreeInBooks = (booked: number): boolean => !this.#inFile.has(booked);
}
