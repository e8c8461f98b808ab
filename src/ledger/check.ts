import { and, eq, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../db/open.js';
import { evenings, postings } from '../db/schema/entries.js';
import { players } from '../db/schema/players.js';
import { servers } from '../db/schema/servers.js';
import { tallies } from '../db/schema/tallies.js';
import { priceOf } from '../engine/price.js';
import { recordSchema } from '../engine/record.js';
import { badRecord } from '../engine/replay.js';
import type { Result } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { fairReplay } from './journal/fair-deal.js';
import { differenceOf } from './evenings/difference.js';
import { sittingOf } from './evenings/sittings.js';
import { type EntryKind, isOfTurn, stands } from './journal/entry.js';
import { entryOf, eveningEntries, type EveningRef } from './journal/entries.js';
import { entryIds } from './export/line.js';
import { SPANS } from './journal/tallies/blocks.js';
import type { EntryId, PlayerId } from '../util/ids.js';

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

function entryFault(db: Db, serverId: string, id: EntryId): string | undefined {
  try {
    const entry = entryOf(db, serverId, id);
    const sum = entry.postings.reduce((total, { amount }) => total + amount, entry.pot);
    return sum === 0 ? mismatchIn(entry) : `it sums to ${sum}`;
  } catch {
    return 'it cannot be read';
  }
}

/** The leaderboard is read from sums that are kept beside the postings, so the two must agree. */
function talliesFault(db: Db, player: PlayerId): boolean {
  const sumOf = (table: typeof postings | typeof tallies, condition?: SQL): string =>
    JSON.stringify(
      db
        .select({ amount: sql`total(${table.amount})`, hands: sql`total(${table.hands})` })
        .from(table)
        .where(and(eq(table.playerId, player), condition))
        .get(),
    );
  const posted = sumOf(postings);
  return SPANS.some((_, span) => sumOf(tallies, eq(tallies.span, span)) !== posted);
}

/** An evening's entries must be what its turns come to. */
function eveningFault(db: Db, evening: EveningRef): string | undefined {
  try {
    const standing = eveningEntries(db, evening).filter(isOfTurn).filter(stands);
    const { surplus, missing } = differenceOf(standing, sittingOf(db, evening).lines);
    return surplus.length + missing.length > 0 ? 'its entries differ from what its hands come to' : undefined;
  } catch {
    return 'it cannot be read';
  }
}

/** Reads the whole file, and names all that is wrong in it. Returns how many entries it has read. */
export function checkLedgers(db: Db, report: (fault: string) => void): number {
  const damage = z
    .array(z.object({ integrity_check: z.string() }))
    .parse(db.$client.pragma('integrity_check'));
  for (const { integrity_check: fault } of damage) if (fault !== 'ok') report(`File: ${fault}`);
  if (db.$client.prepare('pragma foreign_key_check').get())
    report('File: a row refers to one that is missing');

  let count = 0;
  for (const { id: serverId } of db.select().from(servers).all()) {
    for (const id of entryIds(db, serverId)) {
      const fault = entryFault(db, serverId, id);
      if (fault) report(`Server ${serverId}, entry ${id}: ${fault}`);
      count += 1;
    }
  }
  for (const evening of db.select().from(evenings).all()) {
    const fault = eveningFault(db, evening);
    if (fault) report(`Server ${evening.serverId}, evening ${evening.id}: ${fault}`);
  }
  for (const { id, serverId } of db.select().from(players).all())
    if (talliesFault(db, id))
      report(`Server ${serverId}, player ${id}: the leaderboard differs from the entries`);
  return count;
}
