import { refuseLine } from '../problems.js';
import { amountReader } from './amounts.js';
import { type Block, readHeading, statedUnit } from './blocks.js';
import type { Choices } from './choices.js';
import { balance, type Column, columnsOf } from './columns.js';
import { type Row, textOf } from './grid.js';
import { checkNames, type Sheet, sumOf } from './sheet.js';
import {
  isAsideHeading,
  isBalanceHeading,
  isNameHeading,
  isStatisticLabel,
  isTotalsLabel,
  mentionsTotals,
} from './words.js';

/** The column of names, if the sheet has a row for each player rather than a column. */
export function namesColumn({ rows }: Block, columns: Column[], players: Column[]): Column | undefined {
  if (balance(rows.slice(0, 60), players) > 0.5) return undefined;
  const texts = columns.filter(({ holds }) => holds === 'text');
  const named = texts.find(({ name }) => isNameHeading(name));
  if (players.length <= 1) return named ?? texts.find(({ name }) => !isAsideHeading(name));
  // A sheet of hands may name each declarer under "Spieler", but then the names recur.
  const distinct = new Set(named?.cells.map(({ text }) => text)).size;
  return distinct > 3 && distinct === named?.cells.length ? named : undefined;
}

function amountsColumn({ headings }: Block, columns: Column[]): Column {
  const numbers = columns.filter(({ holds }) => holds === 'numbers');
  const signed = numbers.filter(({ cells }) => cells.some(({ figure }) => figure && figure.value < 0));
  const candidates = signed.length > 0 ? signed : numbers;
  const headed = candidates.filter(({ name }) => isBalanceHeading(name));
  const [column, another] = headed.length > 0 ? headed : candidates;
  if (!column || another) refuseLine('several-balances', Math.max(1, headings.line), textOf(headings));
  return column;
}

/** Reads a list of players and their balances as one opening entry. */
export function readBalances(titles: Row[], block: Block, names: Column, choices: Choices): Sheet {
  const columns = columnsOf(block);
  const column = amountsColumn(block, columns);
  const amountOf = amountReader(column.cells, column.unit ?? statedUnit(titles, block), choices);
  const skippedLines: number[] = [];

  const balances = block.rows.flatMap((row) => {
    const { line, cells } = row;
    const cell = cells.get(column.index);
    if (!cell) return [];
    const { name } = readHeading(cells.get(names.index));
    const isSummary = isTotalsLabel(name) || isStatisticLabel(name);
    if (isSummary || (cell.figure?.value === 0 && (name === '' || mentionsTotals(name)))) {
      skippedLines.push(line);
      return [];
    }
    if (name === '' && !cell.figure) return [];
    if (name === '') refuseLine('stray-amounts', line, textOf(row));
    return [{ line, name, amount: amountOf(cell) }];
  });

  checkNames(balances);
  const line = balances.at(-1)?.line ?? block.headings.line;
  const excess = sumOf(balances.map(({ amount }) => amount));
  if (excess !== 0) refuseLine('balances-do-not-add-up', line, excess);
  const amounts = new Map(balances.map(({ name, amount }) => [name, amount]));
  return {
    layout: 'balances',
    entries: balances.some(({ amount }) => amount !== 0) ? [{ line, kind: 'opening', amounts }] : [],
    skippedLines,
    skippedColumns: columns
      .filter((one) => one.holds === 'numbers' && one !== column)
      .map(({ name }) => name),
  };
}
