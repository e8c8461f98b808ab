import { refuseLine, refuseLines } from '../problems.js';
import type { Choices, Part } from './choices.js';

const MAX_NAME_LENGTH = 32;

/** What one line of a sheet books, in Pfennig by name. With the pot and the kitty it comes to zero. */
export interface SheetEntry {
  /** Entries that stand side by side share a line. */
  line: number;
  /** In a payment, whoever hands over money has the positive amount: it adds to what they are owed. */
  kind: 'hand' | 'opening' | 'payment';
  at?: number;
  note?: string;
  amounts: Map<string, number>;
  /** What goes into the pot. A sheet may end with money in it. */
  pot?: number;
  /** What the line lacks to come to zero, where a person chose to book that to the kitty. */
  kitty?: number;
}

export interface Sheet {
  layout: 'hands' | 'standings' | 'balances' | 'results';
  entries: SheetEntry[];
  /** Every column, and each row that is no ordinary hand. */
  parts: Part[];
}

/** Refuses the entries that do not come to zero, unless the kitty is to make up the difference. */
export function balanced(
  entries: SheetEntry[],
  fault: 'does-not-add-up' | 'balances-do-not-add-up',
  { kitty }: Choices,
): SheetEntry[] {
  const excessOf = ({ amounts }: SheetEntry): number => sumOf(amounts.values());
  const [first, ...others] = entries.filter((entry) => excessOf(entry) !== 0);
  if (!first) return entries;
  if (!kitty)
    refuseLines(
      fault,
      first.line,
      excessOf(first),
      others.map(({ line }) => line),
    );
  return entries.map((entry) => (excessOf(entry) === 0 ? entry : { ...entry, kitty: -excessOf(entry) }));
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
