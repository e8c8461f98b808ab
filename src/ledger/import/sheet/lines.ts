import { refuseLine } from '../problems.js';
import { amountReader } from './amounts.js';
import { type Block, statedUnit } from './blocks.js';
import type { Choices } from './choices.js';
import type { Column } from './columns.js';
import { looksLikeDate } from './dates.js';
import { figuresOf, looksBalanced, type Row, textOf } from './grid.js';
import { checkNames } from './sheet.js';
import { isCarryLabel, isStatisticLabel, isTotalsLabel, mentionsTotals } from './words.js';
import type { Cell } from './amounts.js';

export interface Table extends Block {
  columns: Column[];
  players: Column[];
}

/** A row with amounts, read but not yet understood: it may be a hand, a standing or a total. */
export interface Line {
  line: number;
  text: string;
  amounts: Map<string, number>;
  label?: 'totals' | 'perhaps-totals' | 'carry' | 'statistic';
  at?: number;
  /** Whether the row has a date or a number of its own, as a total does not. */
  counted: boolean;
  /** The first number beside the amounts, which is usually that of the hand. */
  number?: number;
  /** Whether a blank row, a remark or headings stand before it. */
  setOff: boolean;
  note?: string;
}

const MAX_NOTE_LENGTH = 100;

function labelOf(words: string[], counted: boolean): Line['label'] {
  if (words.some(isTotalsLabel)) return 'totals';
  if (words.some(isCarryLabel)) return 'carry';
  if (!counted && words.some(isStatisticLabel)) return 'statistic';
  return words.some(mentionsTotals) ? 'perhaps-totals' : undefined;
}

/** The rows with amounts in a sheet that has a column for each player. A date holds until the next. */
export function readLines(
  titles: Row[],
  tables: Table[],
  dateOf: (cell: Cell) => number,
  choices: Choices,
): Line[] {
  const everyone = tables.flatMap(({ players }) => players);
  const unit = everyone.find((player) => player.unit)?.unit ?? (tables[0] && statedUnit(titles, tables[0]));
  const amountOf = amountReader(
    everyone.flatMap(({ cells }) => cells),
    unit,
    choices,
  );
  const loneDate = (row: Row): Cell | undefined =>
    [...row.cells.values()].find(({ text }) => looksLikeDate(text));
  const lines: Line[] = [];
  const spellings = new Map(everyone.toReversed().map(({ name }) => [name.toLowerCase(), name]));

  // A title's date is for a sheet without dates; otherwise it is the day of printing.
  const isDated = tables.some(({ columns }) => columns.some(({ holds }) => holds === 'dates'));
  let day = isDated ? undefined : titles.map(loneDate).findLast(Boolean);

  for (const { headings, rows, columns, players } of tables) {
    checkNames(players.map(({ name }) => ({ name, line: headings.line })));
    const asides = columns.filter((column) => !players.includes(column));
    const cellsUnder = (row: Row, holds: Column['holds']): Cell[] =>
      asides.flatMap((column) => (column.holds === holds && row.cells.get(column.index)) || []);
    day = loneDate(headings) ?? day;

    for (const row of rows) {
      const entered = players.flatMap(({ name, index }) => {
        const cell = row.cells.get(index);
        return cell ? [{ name: spellings.get(name.toLowerCase()) ?? name, cell }] : [];
      });
      if (isRemark(entered.map(({ cell }) => cell))) {
        if (looksBalanced(figuresOf(row))) refuseLine('stray-amounts', row.line, textOf(row));
        day = loneDate(row) ?? day;
        continue;
      }

      const words = asides.flatMap(({ index }) => row.cells.get(index) ?? []).filter(({ figure }) => !figure);
      const [date] = cellsUnder(row, 'dates').filter(({ text }) => /\d/.test(text) && !mentionsTotals(text));
      const [time] = cellsUnder(row, 'times');
      const number = cellsUnder(row, 'numbers').find(({ figure }) => figure?.value)?.figure?.value;
      const counted = date !== undefined || number !== undefined;
      const label = labelOf(
        words.map(({ text }) => text),
        date !== undefined,
      );
      if (!label || label === 'perhaps-totals' || (date && looksLikeDate(date.text))) day = date ?? day;

      const read = label === 'statistic' ? [] : entered;
      const note = cellsUnder(row, 'text')
        .map(({ text }) => text)
        .join(', ');
      lines.push({
        line: row.line,
        text: textOf(row),
        amounts: new Map(read.map(({ name, cell }) => [name, amountOf(cell)])),
        label,
        at:
          day && dateOf(time && !day.text.includes(':') ? { ...day, text: `${day.text} ${time.text}` } : day),
        counted,
        number,
        setOff: lines.at(-1)?.line !== row.line - 1,
        note: Array.from(note).slice(0, MAX_NOTE_LENGTH).join('') || undefined,
      });
    }
  }
  return lines;
}

/** A remark may reach into the players' columns, but amounts that we cannot read are no remark. */
function isRemark(cells: Cell[]): boolean {
  if (cells.some(({ figure }) => figure)) return false;
  return (
    cells.length < 2 ||
    (!cells.some(({ text }) => /[\d#]/.test(text)) &&
      (cells.length < 4 || new Set(cells.map(({ text }) => text)).size === 1))
  );
}
