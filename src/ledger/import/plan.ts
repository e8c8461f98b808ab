import { createHash } from 'node:crypto';
import type { Db } from '../../db/open.js';
import { BOOKS } from '../../db/schema/entries.js';
import { findEntry } from '../journal/entries.js';
import { type EntryLine, POT } from '../export/line.js';
import { settingsOf } from '../settings.js';
import { bookedImports } from './imports.js';
import { readOwn } from './own.js';
import { attempt, MAX_BYTES } from './problems.js';
import type { Choices } from './sheet/choices.js';
import type { Calendar } from './sheet/dates.js';
import { AN_EXPORT, describe, type Description } from './sheet/description.js';
import { type Problem, readSheet } from './sheet/read.js';
import type { Sheet } from './sheet/sheet.js';
import { openFile } from './file.js';
import { type Attempt, ok, refusedWith } from '../../util/attempt.js';
import { entryIdSchema } from '../../util/ids.js';

/** What a person should know before a file is booked. */
export interface Preview extends Description {
  readonly entries: number;
  /** How many entries at the file's start an earlier import has booked. */
  readonly known: number;
  /** Each player's sum in the file, best first and without payments or the kitty. */
  readonly balances: readonly { name: string; amount: number }[];
}

export interface Plan {
  readonly preview: Preview;
  /** The entries that are still to be booked. */
  readonly lines: readonly EntryLine[];
  readonly checksum: string;
  readonly fingerprint: string;
}

const sha256 = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex');

function linesOf({ entries }: Sheet): EntryLine[] {
  return entries.map(({ kind, at, note, amounts, pot, kitty }) => ({
    kind: kind === 'hand' ? 'imported' : kind,
    book: kind === 'payment' ? 'payments' : 'real',
    at: at === undefined ? undefined : new Date(at).toISOString(),
    note,
    postings: [
      ...Array.from(
        amounts,
        ([name, amount]) => ({ player: name.toLowerCase(), name, type: 'guest', amount }) as const,
      ),
      ...(pot ? [{ player: POT, name: '', type: POT, amount: pot } as const] : []),
      ...(kitty
        ? [{ player: 'kitty', name: '', type: 'kitty', book: 'kitty', hands: 0, amount: kitty } as const]
        : []),
    ],
  }));
}

async function readFile(
  bytes: Uint8Array,
  calendar: Calendar,
  choices: Choices,
): Promise<Attempt<Description & { lines: EntryLine[] }, Problem>> {
  if (bytes.length > MAX_BYTES) return refusedWith({ code: 'too-large' });
  const file = await openFile(bytes, choices.sheet);
  if (!file.ok) return file;
  const { text, sheets } = file.value;
  const own = attempt(() => readOwn(text));
  if (!own.ok) return own;
  if (own.value) return ok({ ...AN_EXPORT, lines: own.value });
  const sheet = readSheet(text, calendar, choices);
  if (!sheet.ok) return refusedWith({ ...sheet.refusal, sheets });
  return ok({ ...describe(sheet.value, sheets), lines: linesOf(sheet.value.reading) });
}

function fingerprintOf(lines: readonly EntryLine[]): string {
  const gist = ({ id, at, postings }: EntryLine): unknown[] => [
    id,
    at && Date.parse(at),
    postings
      .filter(({ amount }) => amount !== 0)
      .map(({ player, amount }) => `${player} ${amount}`)
      .sort(),
  ];
  return sha256(JSON.stringify(lines.map(gist)));
}

function balancesOf(lines: readonly EntryLine[]): Preview['balances'] {
  const balances = new Map<string, { name: string; amount: number }>();
  for (const { player, name, type, amount } of lines.flatMap(({ book, postings }) =>
    BOOKS.some((each) => each === book) ? postings : [],
  ))
    if (type !== POT) balances.set(player, { name, amount: amount + (balances.get(player)?.amount ?? 0) });
  return [...balances.values()].sort((a, b) => b.amount - a.amount);
}

/** Reads a file for a server, and changes nothing. Of a sheet that has grown since it was imported, only the rest is new. */
export async function planImport(
  db: Db,
  serverId: string,
  bytes: Uint8Array,
  choices: Choices,
  now: number,
): Promise<Attempt<Plan, Problem>> {
  const read = await readFile(bytes, { zone: settingsOf(db, serverId).timeZone, now }, choices);
  if (!read.ok) return read;
  const { lines: all, ...about } = read.value;
  const checksum = sha256(bytes);
  const overlaps = bookedImports(db, serverId).map((earlier) => {
    if (earlier.checksum === checksum) return all.length;
    return earlier.entries <= all.length && earlier.sheet === fingerprintOf(all.slice(0, earlier.entries))
      ? earlier.entries
      : 0;
  });
  const known = Math.max(0, ...overlaps);
  const lines = all.slice(known);
  const isOurs = ({ id, at }: EntryLine): boolean => {
    const own = entryIdSchema.safeParse(id).data;
    const entry = own === undefined ? undefined : findEntry(db, serverId, own);
    return entry !== undefined && entry.importId === undefined && entry.at === Date.parse(at ?? '');
  };
  if (lines.some(isOurs)) return refusedWith({ code: 'own-ledger' });
  const preview = { ...about, known, entries: lines.length, balances: balancesOf(lines) };
  return ok({ preview, lines, checksum, fingerprint: fingerprintOf(all) });
}
