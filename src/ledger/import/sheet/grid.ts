import { CsvError, parse } from 'csv-parse/sync';
import { MAX_COLUMNS, refuseLine } from '../problems.js';
import { type Cell, type Figure, readFigure } from './amounts.js';
import { isEmpty } from './words.js';

/** A row has only the cells that say something, by column. */
export interface Row {
  line: number;
  cells: Map<number, Cell>;
}

/** In order of preference: a decimal comma makes the comma look likelier than it is. */
const SEPARATORS = [';', '\t', '|', ': ', ',', ' '];

/** Hands each record of separated text to `take`, with the line on which it starts. */
function forEachRecord(
  text: string,
  separator: string,
  take: (fields: string[], line: number) => void,
): void {
  let line = 1;
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      on_record(fields, { lines }) {
        if (fields.slice(MAX_COLUMNS).some(Boolean)) refuseLine('too-wide', line);
        take(fields, line);
        line = lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (error instanceof CsvError) refuseLine('open-quote', line);
    throw error;
  }
}

/** The rows that are not blank, split by whichever separator yields the most amounts. */
export function readGrid(text: string): Row[] {
  const start = text.trimStart().slice(0, 10_000).split('\n');
  const scores = SEPARATORS.map((separator) => {
    const amounts = start.flatMap((line) => amountsIn(line, separator));
    // An amount cut at its decimal comma loses its sign, and spaces are everywhere.
    return (amounts.length + amounts.filter(({ value }) => value < 0).length) * (separator === ' ' ? 0.8 : 1);
  });
  const separator = SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ';';

  const rows: Row[] = [];
  forEachRecord(unpadded(text, separator), separator, (fields, line) => {
    const cells = new Map<number, Cell>();
    fields.forEach((field, column) => {
      const tidy = field.replace(/[\s\p{Cc}\u200b]+/gu, ' ').trim();
      if (!isEmpty(tidy)) cells.set(column, { line, text: tidy, figure: readFigure(tidy) });
    });
    if (cells.size > 0) rows.push({ line, cells });
  });
  return rows;
}

function amountsIn(line: string, separator: string): Figure[] {
  const fields = line.replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(separator, '')).split(separator);
  return fields.length > 1 ? fields.flatMap((field) => readFigure(field.trim()) ?? []) : [];
}

/** Whether one cell holds what should be a whole row, typed with another separator. */
export function hidesAmounts({ text }: Cell): boolean {
  return SEPARATORS.some((separator) => looksBalanced(amountsIn(text, separator)));
}

export function looksBalanced(figures: Figure[]): boolean {
  return figures.some(({ value }) => value > 0) && figures.some(({ value }) => value < 0);
}

/** A quote opens a field only straight after the separator, so spaces that line up columns have to go. */
function unpadded(text: string, separator: string): string {
  const single = text.replace(/ +/g, ' ');
  return separator === ' '
    ? single.replace(/^ /gm, '')
    : single.replaceAll(`${separator} "`, `${separator}"`).replaceAll(`" ${separator}`, `"${separator}`);
}

export function figuresOf(row: Row): Figure[] {
  return [...row.cells.values()].flatMap(({ figure }) => figure ?? []);
}

export function textOf(row: Row): string {
  return [...row.cells.values()].map(({ text }) => text).join(' | ');
}
