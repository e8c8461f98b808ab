import { attempt, refuseFile, refuseLine, type Problem } from '../problems.js';
import { turned } from './across.js';
import { namesColumn, readBalances } from './balances.js';
import { outline } from './blocks.js';
import { type Choices, type Doubt, explore } from './choices.js';
import { columnsOf, playerColumns } from './columns.js';
import { type Calendar, dateReader } from './dates.js';
import { figuresOf, looksBalanced, readGrid, type Row, textOf } from './grid.js';
import { readHands } from './hands.js';
import { readLines } from './lines.js';
import { type Sheet, sumOf } from './sheet.js';
import { isPotHeading } from './words.js';
import { type Attempt, ok, refusedWith } from '../../../util/attempt.js';

export interface SheetReading {
  reading: Sheet;
  doubts: Doubt[];
  /** Whether hands run from left to right, so that every `line` is a column. */
  across: boolean;
}

/** Reads a score sheet as people keep them: with a column for each player, or a row for each. */
export function readSheet(
  text: string,
  calendar: Calendar,
  choices: Choices = {},
): Attempt<SheetReading, Problem> {
  const grid = attempt(() => readGrid(text));
  if (!grid.ok) return grid;
  const columns = turned(grid.value);
  const across = columns !== undefined;
  const reader = attempt(() => readerFor(columns ?? grid.value, calendar));
  if (!reader.ok) return refusedWith({ ...reader.refusal, across });

  const read = (chosen: Choices): Sheet => finished(reader.value(chosen));
  const outcome = explore(read, choices);
  if (outcome.ok) return ok({ ...outcome.value, across });
  // A hand with an amount left out can look just like a standing, so this is only ever a hint.
  const worksAsStandings = !choices.running && explore(read, { ...choices, running: true }).ok;
  return refusedWith({ ...outcome.refusal, across, worksAsStandings });
}

/** A column called Stock is the pot if it ends empty. Otherwise it holds money, and stays a name. */
function finished(sheet: Sheet): Sheet {
  const { entries } = sheet;
  if (entries.length === 0) refuseFile('nothing-to-book');
  const pot = [...new Set(entries.flatMap(({ amounts }) => [...amounts.keys()]))].find(isPotHeading);
  if (!pot || sumOf(entries.map(({ amounts }) => amounts.get(pot) ?? 0)) !== 0) return sheet;
  return {
    ...sheet,
    entries: entries.map(({ amounts, ...entry }) => ({
      ...entry,
      pot: amounts.get(pot),
      amounts: new Map([...amounts].filter(([name]) => name !== pot)),
    })),
  };
}

/** Does the work that is the same under all choices once, and returns a reader for the rest. */
function readerFor(grid: Row[], calendar: Calendar): (choices: Choices) => Sheet {
  const { titles, blocks } = outline(grid);
  const whole = { headings: blocks[0].headings, rows: blocks.flatMap(({ rows }) => rows) };
  if (whole.headings.line === 0) {
    const hand = whole.rows.find((row) => figuresOf(row).length > 2 && looksBalanced(figuresOf(row)));
    if (hand) refuseLine('no-names', hand.line, textOf(hand));
  }

  const tables = blocks.map((block) => {
    const columns = columnsOf(block);
    return { ...block, columns, players: block.headings.line > 0 ? playerColumns(block, columns) : [] };
  });
  const [first] = tables;
  const names = first && namesColumn(first, first.columns, first.players);
  if (names) return (choices) => readBalances(titles, whole, names, choices);
  if (tables.every(({ players }) => players.length < 2)) {
    const row = whole.rows.find((one) => figuresOf(one).length > 0) ?? refuseFile('nothing-to-book');
    refuseLine('no-names', row.line, textOf(row));
  }

  const title = titles.map(textOf).join(' ');
  const skippedColumns = tables.flatMap(({ columns, players }) =>
    columns.filter((one) => one.holds === 'numbers' && !players.includes(one)).map(({ name }) => name),
  );
  return (choices) => ({
    ...readHands(readLines(titles, tables, dateReader(title, calendar, choices), choices), choices),
    skippedColumns: [...new Set(skippedColumns)],
  });
}
