import { eq, sql } from 'drizzle-orm';
import { type Db, prepared } from '../../db/open.js';
import { postings } from '../../db/schema/entries.js';
import { priceOf } from '../../engine/price.js';
import { recordSchema } from '../../engine/record.js';
import { badRecord } from '../../engine/replay.js';
import type { Result } from '../../engine/result.js';
import type { Rules } from '../../engine/rules.js';
import type { EntryId } from '../../util/ids.js';
import { postingsOf } from '../journal/append.js';
import { entryOf } from '../journal/entries.js';
import type { Content, Entry, EntryKind, Posting } from '../journal/entry.js';
import { fairReplay } from '../journal/fair-deal.js';

interface Priced {
  readonly kind: EntryKind;
  readonly rules?: Rules | undefined;
  readonly result?: Result | undefined;
  readonly record?: unknown;
  readonly postings: readonly { amount: number }[];
}

/** Where a hand's cards or result do not come to what was booked for it. */
export function mismatchIn({ kind, rules, result, record, postings }: Priced): string | undefined {
  const booked = postings.map(({ amount }) => amount).join(' ');
  const differs = (what: string, payout: readonly number[]): string | undefined =>
    payout.join(' ') === booked
      ? undefined
      : `its ${what} comes to ${payout.join(' ')}, but ${booked} was booked`;
  if (record !== undefined) {
    const read = recordSchema.safeParse(record).data;
    const replayed = read ? fairReplay(read) : badRecord('it cannot be read');
    return replayed.ok
      ? differs('record', replayed.value.price.payout)
      : `its record does not replay: ${replayed.refusal.reason}`;
  }
  return kind === 'hand' && result && rules
    ? differs('result', priceOf(result, rules).payout.slice(0, result.players))
    : undefined;
}

export type PostingRow = typeof postings.$inferSelect;

const rowsOf = prepared((db) =>
  db
    .select()
    .from(postings)
    .where(eq(postings.entryId, sql.placeholder('id')))
    .orderBy(postings.seat)
    .prepare(),
);

/** As they are stored: a guest who has since been linked is still the guest. */
export const postingRows = (db: Db, id: EntryId): PostingRow[] => rowsOf(db).all({ id });

export interface Recomputed {
  readonly entry: Entry;
  readonly reversed: Recomputed | undefined;
  readonly stored: readonly PostingRow[];
  /** The stored players and amounts, with all else as it follows from the entry. */
  readonly due: readonly Posting[];
}

function recomputed(db: Db, serverId: string, id: EntryId): Recomputed {
  const entry = entryOf(db, serverId, id);
  const { reverses }: Content = entry;
  const reversed = reverses === undefined ? undefined : recomputed(db, serverId, reverses);
  const stored = postingRows(db, id);
  // A file says itself what its postings add, and to which account.
  const given = stored.map(({ playerId: player, amount, hands, points, solos, account }) =>
    entry.importId === undefined ? { player, amount } : { player, amount, hands, points, solos, account },
  );
  return { entry, reversed, stored, due: postingsOf({ ...entry, postings: given }, reversed?.due) };
}

/** Nothing if the entry cannot be read. */
export function recompute(db: Db, serverId: string, id: EntryId): Recomputed | undefined {
  try {
    return recomputed(db, serverId, id);
  } catch {
    return undefined;
  }
}

/** The entry's postings as they should be stored. */
export function dueRows({ entry, due }: Recomputed): PostingRow[] {
  const { id: entryId, countsAt, importId = 0 } = entry;
  return due.map(({ player: playerId, ...sums }, seat) => ({
    entryId,
    seat,
    playerId,
    countsAt,
    importId,
    ...sums,
  }));
}

const DERIVED = ['seat', 'hands', 'points', 'solos', 'account', 'countsAt', 'importId'] as const;

/** What is wrong in the postings and can be rebuilt. */
export function postingsFault(read: Recomputed): string | undefined {
  const due = dueRows(read);
  const wrong = DERIVED.filter((column) => read.stored.some((row, at) => row[column] !== due[at]?.[column]));
  return wrong.length > 0 ? `its postings have wrong values in ${wrong.join(', ')}` : undefined;
}

function amountsFault({ entry, reversed }: Recomputed): string | undefined {
  const sum = entry.postings.reduce((total, { amount }) => total + amount, entry.pot);
  if (sum !== 0) return `it sums to ${sum}`;
  if (!reversed || entry.importId !== undefined) return mismatchIn(entry);
  const amounts = ({ postings: all }: Entry, sign: number): string =>
    all.map(({ amount }) => sign * amount).join();
  return amounts(entry, 1) === amounts(reversed.entry, -1)
    ? undefined
    : 'it is not the opposite of the entry that it reverses';
}

export function entryFault(read: Recomputed | undefined): string | undefined {
  try {
    return read ? (amountsFault(read) ?? postingsFault(read)) : 'it cannot be read';
  } catch {
    return 'it cannot be priced';
  }
}
