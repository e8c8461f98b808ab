import { and, eq, sql } from 'drizzle-orm';
import { type Db, prepared } from '../../db/open.js';
import { BOOKS, entries, postings } from '../../db/schema/entries.js';
import { players } from '../../db/schema/players.js';
import { totalsOf } from '../../sitting/fold.js';
import { bestFirst } from '../../sitting/shares.js';
import type { PlayerId } from '../../util/ids.js';
import { countsFor, type EveningRef } from '../journal/entries.js';
import type { Account, Total } from '../journal/entry.js';
import { runningBalances } from '../standings/running-balances.js';
import { sittingOf } from './sittings.js';

const totals = prepared((db) =>
  db
    .select({
      player: countsFor,
      amount: sql<number>`sum(${postings.amount})`,
      hands: sql<number>`sum(${postings.hands})`,
      points: sql<number>`sum(${postings.points})`,
      solos: sql<number>`sum(${postings.solos})`,
    })
    .from(entries)
    .crossJoin(postings)
    .crossJoin(players)
    .where(
      and(
        eq(entries.eveningId, sql.placeholder('id')),
        eq(postings.entryId, entries.id),
        eq(players.id, postings.playerId),
        sql`instr(${sql.placeholder('books')}, ${postings.account})`,
      ),
    )
    .groupBy(countsFor)
    .prepare(),
);

/** An evening as a leaderboard counts it, best first. */
export function eveningTotals(db: Db, { id }: EveningRef, books: readonly Account[] = BOOKS): Total[] {
  return bestFirst(totals(db).all({ id, books: books.join() }));
}

/** By player, their balance after each hand that they had a part in. */
export function eveningBalances(
  db: Db,
  evening: EveningRef,
  books: readonly Account[] = BOOKS,
): Map<PlayerId, [number, number][]> {
  let at = 0;
  const lines = sittingOf(db, evening).lines.filter(({ turn }) => books.includes(turn.book));
  return runningBalances(
    lines.flatMap((line) => {
      at = line.turn.number ?? at;
      return totalsOf([line]).map((share) => ({ at, ...share }));
    }),
  );
}
