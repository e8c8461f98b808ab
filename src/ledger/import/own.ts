// Reads our own exports.
import { isUtf8 } from 'node:buffer';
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
import type { Lines } from './again/due.js';
import { attempt, refuseFile, refuseLine } from './problems.js';
import { sumOf } from './sheet/sheet.js';
import { decodeText } from './text.js';

function checked(json: unknown, line: number): EntryLine {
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
  return entry;
}

/** Returns a check to make on each entry of a file. */
function reversedOnce(): (entry: EntryLine, line: number) => EntryLine {
  const reversed = new Set<number | undefined>();
  return (entry, line) => {
    if (entry.reverses !== undefined && reversed.has(entry.reverses))
      refuseLine('bad-entry', line, 'reverses');
    reversed.add(entry.reverses);
    return entry;
  };
}

function* valuesIn(utf8: Buffer): Generator<{ json: unknown; line: number }> {
  for (let line = 1, from = 0; from < utf8.length; line++) {
    const end = utf8.indexOf('\n', from);
    const text = utf8.toString('utf8', from, end < 0 ? undefined : end).trim();
    from = end < 0 ? utf8.length : end + 1;
    if (text === '') continue;
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch {
      refuseLine('bad-entry', line, 'JSON');
    }
    yield { json, line };
  }
}

/** Checks every line, and keeps only the bytes. */
function readJsonLines(utf8: Buffer, mostRows: number): Lines {
  const once = reversedOnce();
  let length = 0;
  for (const { json, line } of valuesIn(utf8)) {
    if (++length > mostRows) refuseFile('too-many-rows');
    once(checked(json, line), line);
  }
  return {
    length,
    *[Symbol.iterator]() {
      for (const { json } of valuesIn(utf8)) yield lineSchema.parse(json);
    },
  };
}

type CsvRow = Partial<Record<string, string>>;
const rowSchema = z.record(z.string(), z.string());

function eachCsvRow(text: string, delimiter: string, read: (row: CsvRow, line: number) => void): void {
  try {
    parse(text, {
      ...{ delimiter, columns: true, skip_empty_lines: true, skip_records_with_empty_values: true },
      on_record(record: unknown, { lines }) {
        read(
          Object.fromEntries(Object.entries(rowSchema.parse(record)).filter(([, cell]) => cell !== '')),
          lines,
        );
        return null;
      },
    });
  } catch (error) {
    if (error instanceof CsvError) refuseLine('bad-entry', Number(error.lines), 'CSV');
    throw error;
  }
}

function readCsv(text: string, delimiter: string, mostRows: number): Lines {
  const number = (cell: string | undefined): number | undefined =>
    cell === undefined ? undefined : Number(cell);
  const byEntry = new Map<string | undefined, { line: number; postings: object[] }>();
  let rows = 0;
  eachCsvRow(text, delimiter, (row, line) => {
    if (++rows > mostRows) refuseFile('too-many-rows');
    const { at, book, kind, player, type, note } = row;
    const entry = byEntry.get(row.entry) ?? {
      ...{ id: number(row.entry), at, countsAt: row.counts_at, book, kind, reverses: number(row.reverses) },
      ...{ note: note && fromText(note), line, postings: Array<object>() },
    };
    entry.postings.push({
      ...{ player, type, book, name: fromText(row.name ?? ''), userId: mentionedId(row.discord ?? '') },
      ...{ amount: number(row.amount), hands: number(row.hands) },
      ...{ points: number(row.points), solos: number(row.solos) },
    });
    byEntry.set(row.entry, entry);
  });
  const once = reversedOnce();
  // A spreadsheet may have sorted the rows, and a reversal has to follow what it reverses.
  return Array.from(byEntry, ([key, entry]) => {
    byEntry.delete(key);
    return once(checked(entry, entry.line), entry.line);
  }).sort((a, b) => (a.id ?? 0) - (b.id ?? 0));
}

const JSON_START = /^\s*\{/;
/** A CSV that a spreadsheet has saved anew may have another separator. */
const CSV_START = /^"?entry"?([\t,;])"?at"?\1"?counts_at/;

const filled = (lines: Lines): Lines => (lines.length > 0 ? lines : refuseFile('nothing-to-book'));

/** Nothing if the text is not one of ours. */
export function readOwn(text: string, mostRows: number): Lines | undefined {
  if (JSON_START.test(text)) return filled(readJsonLines(Buffer.from(text), mostRows));
  const [, delimiter] = CSV_START.exec(text) ?? [];
  return delimiter === undefined ? undefined : filled(readCsv(text, delimiter, mostRows));
}

/** For a file past the limit on size, which only an export may be. JSON Lines are not copied. */
export function readLargeOwn(bytes: Uint8Array): Lines {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (JSON_START.test(buffer.toString('utf8', 0, 10)) && isUtf8(buffer))
    return filled(readJsonLines(buffer, Infinity));
  const start = attempt(() => decodeText(buffer.subarray(0, 64)));
  const isOurs = start.ok && [JSON_START, CSV_START].some((each) => each.test(start.value));
  return (isOurs ? readOwn(decodeText(buffer), Infinity) : undefined) ?? refuseFile('too-large');
}
