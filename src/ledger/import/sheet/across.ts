import { MAX_COLUMNS } from '../problems.js';
import type { Figure } from './amounts.js';
import { isWord } from './blocks.js';
import { figuresOf, looksBalanced, type Row } from './grid.js';
import { sumOf } from './sheet.js';
import { isAsideHeading, isDateHeading, isNameHeading } from './words.js';

/** The name stands before the amounts, or after a rank. */
const nameIn = ({ cells }: Row): string | undefined => [...cells.values()].slice(0, 2).find(isWord)?.text;

function isAPlayers(row: Row): boolean {
  const name = nameIn(row);
  const isHeading = name === undefined || isNameHeading(name) || isAsideHeading(name) || isDateHeading(name);
  return !isHeading && figuresOf(row).length > 0;
}

const columnsIn = (rows: Row[]): number[] =>
  [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))].sort((a, b) => a - b);

/**
 * A sheet with a row for each player and a column for each hand or evening, turned the usual way round, so
 * that `line` counts its columns. Nothing for any other sheet: here it is the columns that come to zero.
 */
export function turned(rows: Row[]): Row[] | undefined {
  if (rows.length > MAX_COLUMNS) return undefined;
  const players = rows.filter(isAPlayers);
  if (new Set(players.map(nameIn)).size < players.length) return undefined;
  const figuresIn = (column: number): Figure[] =>
    players.flatMap(({ cells }) => cells.get(column)?.figure ?? []);
  const signed = columnsIn(players).filter((column) => looksBalanced(figuresIn(column)));
  const isZero = (values: number[]): boolean => Math.abs(sumOf(values)) < 1e-6;
  const down = signed.filter((column) => isZero(figuresIn(column).map(({ value }) => value)));
  const along = players.filter(({ cells }) => isZero(signed.map((at) => cells.get(at)?.figure?.value ?? 0)));
  if (down.length < 2 || down.length / signed.length <= along.length / players.length) return undefined;

  const table = rows.filter(({ cells }) => cells.size > 1);
  const titles = rows.filter(({ cells }) => cells.size === 1).map((row) => ({ ...row, line: 0 }));
  const columns = columnsIn(table).map((column): Row => {
    const line = column + 1;
    const cells = table.flatMap((row) => {
      const cell = row.cells.get(column);
      return cell ? [[row.line - 1, { ...cell, line }] as const] : [];
    });
    return { line, cells: new Map(cells) };
  });
  return [...titles, ...columns];
}
