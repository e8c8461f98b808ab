import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../db/open.js';
import { BOOKS, entries, postings } from '../../db/schema/entries.js';
import { players } from '../../db/schema/players.js';
import { courseOf } from '../standings/running-balances.js';
import {
  type Account,
  countsFor,
  type Entry,
  eveningEntries,
  type EveningRef,
  isPlay,
  stands,
} from '../journal/entries.js';

/** One line of a score sheet: a hand as it stands, with its claims and what it did to the pot. */
export interface Turn {
  readonly number: number;
  readonly play: Entry;
  readonly amounts: ReadonlyMap<number, number>;
}

/** The turns that stand, from a number on. */
export function turnsOf(db: Db, evening: EveningRef, from = 1): Turn[] {
  const standing = eveningEntries(db, evening, from).filter(stands);
  const amounts = new Map<number, Map<number, number>>();
  for (const { turn = 0, postings } of standing) {
    const line = amounts.get(turn) ?? new Map<number, number>();
    for (const { player, amount } of postings) line.set(player, (line.get(player) ?? 0) + amount);
    amounts.set(turn, line);
  }
  return standing
    .filter(isPlay)
    .map((play) => ({
      number: play.turn ?? 0,
      play,
      amounts: amounts.get(play.turn ?? 0) ?? new Map<number, number>(),
    }))
    .sort((a, b) => a.number - b.number);
}

/** By player, their balance after each turn that they had a part in. */
export function eveningCourse(
  db: Db,
  evening: EveningRef,
  books: readonly Account[] = BOOKS,
): Map<number, [number, number][]> {
  const rows = db
    .select({ player: countsFor, turn: entries.turn, amount: sql<number>`sum(${postings.amount})` })
    .from(entries)
    .innerJoin(postings, eq(postings.entryId, entries.id))
    .innerJoin(players, eq(players.id, postings.playerId))
    .where(and(eq(entries.eveningId, evening.id), inArray(postings.account, books)))
    .groupBy(entries.turn, countsFor)
    .orderBy(entries.turn)
    .all();
  return courseOf(rows.map(({ player, turn, amount }) => ({ player, at: turn ?? 0, amount })));
}
