import { and, eq, inArray, isNotNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../db/open.js';
import { entries, postings } from '../../db/schema/entries.js';
import { parts } from '../../db/schema/tallies.js';
import { SEATS } from '../../engine/seats.js';
import type { Book } from '../journal/entry.js';
import { counts } from '../journal/entries.js';
import { findPlayer, idsOf } from '../players/players.js';
import type { Total } from '../journal/entry.js';
import { totalOf } from './standings.js';
import { type PlayerId, playerIdSchema } from '../../util/ids.js';

export interface Tally {
  readonly hands: number;
  readonly won: number;
  readonly amount: number;
}

export interface Statistics {
  /** Of all that was booked. Nothing if they have not played. */
  readonly total: Total | undefined;
  /** Hands whose result is known: not those from a score sheet. */
  readonly all: Tally;
  readonly declared: readonly (Tally & { contract: string })[];
  /** Hands that their side doubled with Contra, and hands in which it was doubled. */
  readonly contraGiven: Tally;
  readonly contraTaken: Tally;
  /** By what they made together, best first. */
  readonly partners: readonly (Tally & { player: PlayerId })[];
  readonly biggestWin: number;
  /** Hands in a row with a gain or a loss. `now` is negative in a run of losses. */
  readonly streaks: { readonly won: number; readonly lost: number; readonly now: number };
  /** Ober, Unter and Herz dealt online, and what chance would give. */
  readonly trumps: { readonly hands: number; readonly dealt: number; readonly expected: number };
}

type Part = typeof parts.$inferSelect;

function tallyOf(rows: readonly Part[]): Tally {
  return { hands: sum(rows, 'hands'), won: sum(rows, 'won'), amount: sum(rows, 'amount') };
}

function sum(
  rows: readonly Part[],
  figure: 'hands' | 'won' | 'amount' | 'dealt' | 'trumps' | 'deckTrumps',
): number {
  return rows.reduce((total, row) => total + row[figure], 0);
}

function grouped<Key>(rows: readonly Part[], keyOf: (row: Part) => Key): (Tally & { key: Key })[] {
  const groups = new Map<Key, Part[]>();
  for (const row of rows) if (!groups.get(keyOf(row))?.push(row)) groups.set(keyOf(row), [row]);
  return Array.from(groups, ([key, group]) => ({ key, ...tallyOf(group) })).filter(({ hands }) => hands > 0);
}

const runSchema = z.object({ best: z.number().nullable(), signs: z.string().nullable() });

/** SQLite spells the years out as one string of + and -, which is far quicker than handing over each row. */
function runsOf(
  db: Db,
  serverId: string,
  ids: PlayerId[],
  books: readonly Book[],
): Pick<Statistics, 'biggestWin' | 'streaks'> {
  const reversed = db
    .select({ id: entries.reverses })
    .from(entries)
    .where(
      and(eq(entries.serverId, serverId), isNotNull(entries.reverses), counts(entries.importId, serverId)),
    );
  const hands = db
    .select({ amount: postings.amount })
    .from(postings)
    .where(
      and(
        inArray(postings.playerId, ids),
        eq(postings.hands, 1),
        inArray(postings.account, books),
        counts(postings.importId, serverId),
        sql`${postings.entryId} not in ${reversed}`,
      ),
    )
    .orderBy(postings.countsAt, postings.entryId);
  const row = runSchema.parse(
    db.get(
      sql`select max(amount) best, group_concat(substr('-0+', sign(amount) + 2, 1), '') signs from ${hands}`,
    ),
  );
  const signs = (row.signs ?? '').replaceAll('0', '');
  const longest = (other: string): number =>
    signs.split(other).reduce((most, run) => Math.max(most, run.length), 0);
  const now = signs.lastIndexOf('+') - signs.lastIndexOf('-');
  return { biggestWin: Math.max(0, row.best ?? 0), streaks: { won: longest('-'), lost: longest('+'), now } };
}

export function statisticsOf(db: Db, serverId: string, player: PlayerId, books: readonly Book[]): Statistics {
  const ids = idsOf(db, player);
  const rows = db
    .select()
    .from(parts)
    .where(and(inArray(parts.playerId, ids), inArray(parts.book, books), counts(parts.importId, serverId)))
    .all();
  const declared = rows.filter(({ role }) => role === 'declarer');
  const doubled = rows.filter(({ contra }) => contra);
  const partners = new Map(
    Array.from(new Set(rows.map(({ partnerId }) => partnerId)), (id) => [
      id,
      findPlayer(db, serverId, playerIdSchema.parse(id))?.id,
    ]),
  );
  return {
    total: totalOf(db, serverId, player, books),
    all: tallyOf(rows),
    declared: grouped(declared, ({ contract }) => contract)
      .map(({ key, ...tally }) => ({ ...tally, contract: key }))
      .sort((a, b) => b.hands - a.hands),
    contraGiven: tallyOf(doubled.filter(({ role }) => role === 'defender')),
    contraTaken: tallyOf(doubled.filter(({ role }) => role !== 'defender')),
    partners: grouped(rows, ({ partnerId }) => partners.get(partnerId))
      .flatMap(({ key, ...tally }) => (key === undefined ? [] : { ...tally, player: key }))
      .sort((a, b) => b.amount - a.amount),
    trumps: {
      hands: sum(rows, 'dealt'),
      dealt: sum(rows, 'trumps'),
      expected: sum(rows, 'deckTrumps') / SEATS.length,
    },
    ...runsOf(db, serverId, ids, books),
  };
}
