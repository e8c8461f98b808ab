import { refuseLine } from '../problems.js';
import { ask, type Choices } from './choices.js';
import type { Line } from './lines.js';
import { type Sheet, type SheetEntry, sumOf } from './sheet.js';

type Amounts = Map<string, number>;

function withoutZeros(amounts: Iterable<[string, number]>): Amounts {
  return new Map([...amounts].filter(([, amount]) => amount !== 0));
}

/** What changed from `before`, for those who have an amount in `after`. */
function change(before: Amounts, after: Amounts): Amounts {
  return withoutZeros([...after].map(([name, amount]) => [name, amount - (before.get(name) ?? 0)]));
}

function add(totals: Amounts, amounts: Amounts): void {
  for (const [name, amount] of amounts) totals.set(name, (totals.get(name) ?? 0) + amount);
}

const agrees = (stated: Amounts, totals: Amounts): boolean => change(totals, stated).size === 0;

/** Two pay two, or one settles with three. */
function isLikeAHand(amounts: Amounts): boolean {
  const values = [...withoutZeros(amounts).values()];
  return values.length === 4 && new Set(values).size === 2 && sumOf(values) === 0;
}

/** In standings it is the steps from row to row that look like hands, or at least are small. */
function looksLikeStandings(lines: Line[]): boolean {
  const rows = lines.slice(1).map(({ amounts }) => amounts);
  const steps = rows.map((row, index) => change(lines[index]?.amounts ?? row, row));
  const hands = (all: Amounts[]): number => all.filter(isLikeAHand).length;
  const size = (all: Amounts[]): number => sumOf(all.map((row) => sumOf([...row.values()].map(Math.abs))));
  if (hands(steps) > hands(rows)) return true;
  return rows.length >= 3 && hands(rows) < rows.length / 2 && size(steps) < 0.75 * size(rows);
}

function isNewestFirst(lines: Line[]): boolean {
  const falls = (values: (number | undefined)[]): boolean =>
    values.every((value, index) => value !== undefined && value <= (values[index - 1] ?? value)) &&
    values[0] !== values.at(-1);
  const numbers = lines.map(({ number }) => number);
  return falls(lines.map(({ at }) => at)) || (falls(numbers) && new Set(numbers).size === numbers.length);
}

/** Makes entries of a sheet's lines, and checks every total that the sheet states against them. */
export function readHands(lines: Line[], choices: Choices): Omit<Sheet, 'skippedColumns'> {
  const plain = lines.filter(({ label }) => !label || label === 'perhaps-totals');
  const [, second] = plain;
  if (
    choices.running === undefined &&
    second &&
    looksLikeStandings(plain.filter(({ amounts }) => withoutZeros(amounts).size > 0))
  ) {
    ask('running', [false, true], second.line, second.text);
  }
  const { running = false } = choices;
  const ordered = running && isNewestFirst(plain) ? lines.toReversed() : lines;

  const entries: SheetEntry[] = [];
  const totals: Amounts = new Map();
  const subtotals: Amounts = new Map();
  const statedAhead: Line[] = [];

  function isTotal(line: Line): boolean {
    const adds = entries.length > 0 && (agrees(line.amounts, totals) || agrees(line.amounts, subtotals));
    if (line.label === 'totals' && entries.length === 0) statedAhead.push(line);
    else if (line.label === 'totals' && !adds) refuseLine('totals-differ', line.line, line.text);
    if (line.label === 'totals' || (adds && line.label === 'carry')) return true;
    if (!adds || line.counted || withoutZeros(line.amounts).size === 0) return false;
    if (line.label === 'perhaps-totals' && !isLikeAHand(line.amounts)) return true;
    // A hand equals the one before it often enough, but seldom the sum of several.
    if (running || entries.length < 2 || (isLikeAHand(line.amounts) && line !== plain.at(-1))) return false;
    if (!isLikeAHand(line.amounts) && (line.setOff || plain[0]?.counted)) return true;
    const likely = line === plain.at(-1) && (line.setOff || !isLikeAHand(line.amounts));
    return choices.totals ?? ask('totals', [likely, !likely], line.line, line.text);
  }

  for (const line of ordered) {
    if (isTotal(line)) {
      subtotals.clear();
      continue;
    }
    const amounts = running ? change(totals, line.amounts) : withoutZeros(line.amounts);
    const excess = sumOf(amounts.values());
    if (excess !== 0) refuseLine('does-not-add-up', line.line, excess);
    const isNewEvening = line.setOff || line.at !== entries.at(-1)?.at;
    if (running && isNewEvening && amounts.size > 0 && isLikeAHand(line.amounts) && !isLikeAHand(amounts)) {
      refuseLine('standings-restart', line.line, line.text);
    }
    if (amounts.size === 0) continue;
    const kind = line.label === 'carry' && entries.length === 0 ? 'opening' : 'hand';
    entries.push({ line: line.line, kind, at: line.at, note: line.note, amounts });
    add(totals, amounts);
    add(subtotals, amounts);
  }

  // Above the first hand, "Stand" is either the sum of what follows or what was brought forward.
  for (const { line, text, amounts, at } of statedAhead) {
    if (entries.length > 0 && agrees(amounts, totals)) continue;
    if (withoutZeros(amounts).size === 0) continue;
    if (entries.length > 0) refuseLine('totals-differ', line, text);
    if (sumOf(amounts.values()) !== 0) refuseLine('does-not-add-up', line, sumOf(amounts.values()));
    entries.push({ line, kind: 'opening', at, amounts });
  }

  const booked = new Set(entries.map(({ line }) => line));
  const skippedLines = lines.map(({ line }) => line).filter((line) => !booked.has(line));
  return { layout: running ? 'standings' : 'hands', entries, skippedLines };
}
