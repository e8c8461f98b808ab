import { refuseLine } from '../problems.js';

const MAX_NAME_LENGTH = 32;

/** What one line of a sheet books, in Pfennig by name. */
export interface SheetEntry {
  line: number;
  kind: 'hand' | 'opening';
  at?: number;
  note?: string;
  amounts: Map<string, number>;
  pot?: number;
}

export interface Sheet {
  layout: 'hands' | 'standings' | 'balances';
  entries: SheetEntry[];
  /** Lines with figures that book nothing, such as totals. */
  skippedLines: number[];
  /** Headings of columns with figures that are nobody's winnings. */
  skippedColumns: string[];
}

export function checkNames(names: { name: string; line: number }[]): void {
  const seen = new Set<string>();
  for (const { name, line } of names) {
    if (Array.from(name).length > MAX_NAME_LENGTH) refuseLine('name-too-long', line, name);
    if (seen.has(name.toLowerCase())) refuseLine('name-twice', line, name);
    seen.add(name.toLowerCase());
  }
}

export function sumOf(amounts: Iterable<number>): number {
  let sum = 0;
  for (const amount of amounts) sum += amount;
  return sum;
}
