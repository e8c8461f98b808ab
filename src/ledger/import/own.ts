// Reads our own exports.
import { CsvError, parse } from 'csv-parse/sync';
import { z } from 'zod';
import { BOOKS } from '../../db/schema/entries.js';
import { rulesSchema } from '../../engine/rules.js';
import { seatsIn } from '../../engine/result.js';
import { MAX_POSTING } from '../journal/append.js';
import { mismatchIn } from '../checks/entries.js';
import { fromText } from '../export/formats.js';
import { type EntryLine, lineSchema, POT } from '../export/line.js';
import { mentionedId } from '../../util/mentions.js';
import { MAX_ROWS, refuseFile, refuseLine } from './problems.js';
import { sumOf } from './sheet/sheet.js';

/** An entry, and the line of the file that it starts on. */
export type Numbered = EntryLine & { readonly line: number };

function checked(json: unknown, line: number): Numbered {
  const parsed = lineSchema.safeParse(json);
  if (!parsed.success) refuseLine('bad-entry', line, parsed.error.issues[0]?.path.join('.'));
  const entry = parsed.data;
  const sum = sumOf(entry.postings.map(({ amount }) => amount));
  if (sum !== 0) refuseLine('does-not-add-up', line, sum);
  const seats = entry.postings.filter(({ type }) => type !== POT);
  if (Math.abs(sumOf(seats.map(({ amount }) => amount))) > MAX_POSTING) refuseLine('amount-too-large', line);
  if (entry.result && seats.length !== seatsIn(entry.result).length) refuseLine('bad-entry', line, 'result');
  const isKittyRanked = seats.some(
    ({ type, book = entry.book }) =>
      type === 'kitty' && (entry.result !== undefined || BOOKS.some((each) => each === book)),
  );
  if (isKittyRanked) refuseLine('bad-entry', line, 'book');
  if (entry.reverses !== undefined && entry.kind !== 'reversal') refuseLine('bad-entry', line, 'reverses');
  const rules = rulesSchema.optional().safeParse(entry.rules);
  if (!rules.success) refuseLine('bad-entry', line, 'rules');
  if (mismatchIn({ ...entry, rules: rules.data, postings: seats })) refuseLine('bad-entry', line, 'amount');
  return { ...entry, line };
}

function readJsonLines(text: string): Numbered[] {
  const lines = text.split('\n').flatMap((json, at) => (json.trim() === '' ? [] : { json, line: at + 1 }));
  if (lines.length > MAX_ROWS) refuseFile('too-many-rows');
  const parsed = (json: string, line: number): unknown => {
    try {
      return JSON.parse(json);
    } catch {
      return refuseLine('bad-entry', line, 'JSON');
    }
  };
  return lines.map(({ json, line }) => checked(parsed(json, line), line));
}

function csvRows(text: string, delimiter: string): { line: number; row: Partial<Record<string, string>> }[] {
  const schema = z.array(
    z.object({ record: z.record(z.string(), z.string()), info: z.object({ lines: z.int() }) }),
  );
  try {
    const options = {
      delimiter,
      columns: true,
      info: true,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
    };
    return schema.parse(parse(text, { ...options, to: MAX_ROWS + 1 })).map(({ record, info }) => ({
      line: info.lines,
      row: Object.fromEntries(Object.entries(record).filter(([, cell]) => cell !== '')),
    }));
  } catch (error) {
    if (error instanceof CsvError) refuseLine('bad-entry', Number(error.lines), 'CSV');
    throw error;
  }
}

function readCsv(text: string, delimiter: string): Numbered[] {
  const rows = csvRows(text, delimiter);
  if (rows.length > MAX_ROWS) refuseFile('too-many-rows');
  const number = (cell: string | undefined): number | undefined =>
    cell === undefined ? undefined : Number(cell);
  const byEntry = new Map<string | undefined, { line: number; postings: object[] }>();
  for (const { line, row } of rows) {
    const { at, book, kind, player, type, note } = row;
    const about = {
      id: number(row.entry),
      at,
      countsAt: row.counts_at,
      book,
      kind,
      reverses: number(row.reverses),
    };
    const entry = byEntry.get(row.entry) ?? {
      ...about,
      note: note && fromText(note),
      line,
      postings: Array<object>(),
    };
    entry.postings.push({
      ...{ player, type, book, name: fromText(row.name ?? ''), userId: mentionedId(row.discord ?? '') },
      ...{
        amount: number(row.amount),
        hands: number(row.hands),
        points: number(row.points),
        solos: number(row.solos),
      },
    });
    byEntry.set(row.entry, entry);
  }
  // A spreadsheet may have sorted the rows, and a reversal has to follow what it reverses.
  return Array.from(byEntry.values(), (entry) => checked(entry, entry.line)).sort(
    (a, b) => (a.id ?? 0) - (b.id ?? 0),
  );
}

/** Nothing if the text is not one of ours. A CSV that a spreadsheet has saved anew may have another separator. */
export function readOwn(text: string): Numbered[] | undefined {
  const [, delimiter] = /^"?entry"?([\t,;])"?at"?\1"?counts_at/.exec(text) ?? [];
  const lines = /^\s*\{/.test(text) ? readJsonLines(text) : delimiter && readCsv(text, delimiter);
  if (!lines) return undefined;
  if (lines.length === 0) refuseFile('nothing-to-book');
  const reversed = new Set<number>();
  for (const { reverses, line } of lines) {
    if (reverses === undefined) continue;
    if (reversed.has(reverses)) refuseLine('bad-entry', line, 'reverses');
    reversed.add(reverses);
  }
  return lines;
}
