import { refuseLine } from '../problems.js';
import type { Unit } from './amounts.js';
import { type Block, readHeading } from './blocks.js';
import { isTimeOfDay, looksLikeDate } from './dates.js';
import { figuresOf, type Row } from './grid.js';
import { isAsideHeading, isDateHeading, isSummaryLabel } from './words.js';
import type { Cell } from './amounts.js';

export interface Column {
  index: number;
  name: string;
  unit?: Unit;
  holds: 'dates' | 'times' | 'numbers' | 'text';
  cells: Cell[];
}

/** A slip of the finger, such as `1O` or `--10`, is still meant as a number. */
const isMeantAsNumber = ({ figure, text }: Cell): boolean =>
  figure !== undefined || /^[^\p{L}\d]{0,4}\d[^\p{L}]{0,20}\p{L}{0,3}\P{L}{0,4}$/u.test(text);

/** What each column holds, by its heading and most of its cells. Remarks and totals have no say. */
export function columnsOf({ headings, rows }: Block): Column[] {
  const byIndex = new Map<number, Cell[]>();
  const figured = rows.filter((row) => figuresOf(row).length > 0);
  const sumsUp = ({ cells }: Row): boolean =>
    [...cells.values()].some(({ text, figure }) => !figure && isSummaryLabel(text));
  const summaries = new Set(figured.filter(sumsUp).map(({ line }) => line));
  for (const row of figured) {
    for (const [index, cell] of row.cells) {
      if (!byIndex.has(index)) byIndex.set(index, []);
      byIndex.get(index)?.push(cell);
    }
  }
  return [...byIndex]
    .sort(([a], [b]) => a - b)
    .map(([index, all]) => {
      const plain = all.filter(({ line }) => !summaries.has(line));
      const cells = plain.length > 0 ? plain : all;
      const heading = readHeading(headings.cells.get(index));
      return { index, cells, ...heading, holds: contentOf(heading.name, cells.slice(0, 200)) };
    });
}

function contentOf(name: string, cells: Cell[]): Column['holds'] {
  const mostly = (test: (cell: Cell) => boolean): boolean => cells.filter(test).length * 2 >= cells.length;
  if (mostly(({ text }) => looksLikeDate(text))) return 'dates';
  if (mostly(({ text }) => isTimeOfDay(text))) return 'times';
  // "Spieltag 3" counts evenings, but a date in a spelling that we do not know must not be dropped.
  if (isDateHeading(name) && mostly(({ text }) => /\d.{2,}\d/.test(text))) return 'dates';
  return mostly(isMeantAsNumber) ? 'numbers' : 'text';
}

const valueAt = (row: Row, { index }: Column): number => row.cells.get(index)?.figure?.value ?? 0;

/** The share of rows in which these columns come to zero, among those that have an amount in any. */
export function balance(rows: Row[], columns: Column[]): number {
  const sums = rows
    .filter((row) => columns.some((column) => valueAt(row, column) !== 0))
    .map((row) => columns.reduce((sum, column) => sum + valueAt(row, column), 0));
  return sums.filter((sum) => Math.abs(sum) < 1e-6).length / Math.max(1, sums.length);
}

/**
 * The columns that are somebody's winnings. Headings give the first guess, and arithmetic the last word:
 * a column of row numbers or prices spoils every sum, and a player called "Tag" is missing from them.
 */
export function playerColumns({ headings, rows }: Block, columns: Column[]): Column[] {
  const sample = rows.slice(0, 60);
  const numbers = columns.filter(({ holds }) => holds === 'numbers');
  const isAside = ({ name }: Column): boolean =>
    !/[\p{L}\p{N}\p{So}]/u.test(name) || isAsideHeading(name) || isDateHeading(name);
  const guess = numbers.filter((column) => !isAside(column));
  if (balance(sample, guess) > 0.5 && numbers.length === guess.length) return guess;

  // Fewer rows could add up by chance, once a column with a slip in it is left out.
  const isBusy = (column: Column): boolean => sample.filter((row) => valueAt(row, column) !== 0).length >= 3;
  const loses = (column: Column): boolean => column.cells.some(({ figure }) => figure && figure.value < 0);
  const others = [
    ...numbers.filter(isAside).map((added) => numbers.filter((one) => one === added || !isAside(one))),
    ...guess.filter(isBusy).map((dropped) => guess.filter((column) => column !== dropped)),
    guess.filter((column) => loses(column) || !isBusy(column)),
    numbers.filter((column) => loses(column) || !isAside(column)),
  ];
  const bar = balance(sample, guess) + 0.5;
  const players = others.slice(-40).find((other) => balance(sample, other) > bar) ?? guess;
  const nameless = players.find(({ name }) => name === '');
  if (nameless) refuseLine('nameless-column', headings.line, nameless.index + 1);
  return players;
}
