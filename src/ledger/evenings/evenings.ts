import { and, desc, eq, isNull, type SQL, sql } from 'drizzle-orm';
import { type Db, prepared, transaction } from '../../db/open.js';
import { entries, evenings, postings } from '../../db/schema/entries.js';
import { players } from '../../db/schema/players.js';
import type { Rules } from '../../engine/rules.js';
import {
  type Account,
  countsFor,
  type Entry,
  type EveningRef,
  type Stamp,
  type Sums,
} from '../journal/entries.js';
import { returnPot } from './pot.js';
import { ensureServer } from '../settings.js';
import { readRules, storedRules } from '../journal/stored-rules.js';

type Row = typeof evenings.$inferSelect;

/** An evening at a real table, or one sitting of an online table. It keeps the rules that it started with. */
export type Evening = Readonly<Omit<Row, 'rules'> & { rules: Rules }>;

const eveningOf = (row: Row): Evening => ({ ...row, rules: readRules(row.rules) });

export function openEvening(
  db: Db,
  opening: Pick<Evening, 'serverId' | 'channelId' | 'place' | 'rules' | 'language'> & Stamp,
): Evening {
  const { serverId, channelId, place, rules, language, at, by } = opening;
  const row = { serverId, channelId, place, language, rules: storedRules(rules), openedAt: at, openedBy: by };
  return transaction(db, () => {
    ensureServer(db, serverId);
    return eveningOf(db.insert(evenings).values(row).returning().get());
  });
}

const byId = prepared((db) =>
  db
    .select()
    .from(evenings)
    .where(and(eq(evenings.serverId, sql.placeholder('serverId')), eq(evenings.id, sql.placeholder('id'))))
    .prepare(),
);

export function findEvening(db: Db, serverId: string, id: number): Evening | undefined {
  const row = byId(db).get({ serverId, id });
  return row && eveningOf(row);
}

function newest(db: Db, serverId: string, ...conditions: (SQL | undefined)[]): Evening | undefined {
  const row = db
    .select()
    .from(evenings)
    .where(and(eq(evenings.serverId, serverId), ...conditions))
    .orderBy(desc(evenings.id))
    .limit(1)
    .get();
  return row && eveningOf(row);
}

export function eveningUnderWay(
  db: Db,
  serverId: string,
  channelId: string,
  place: Evening['place'],
): Evening | undefined {
  return newest(
    db,
    serverId,
    eq(evenings.channelId, channelId),
    eq(evenings.place, place),
    isNull(evenings.endedAt),
  );
}

export function eveningsUnderWay(db: Db, serverId: string): Evening[] {
  const underWay = and(eq(evenings.serverId, serverId), isNull(evenings.endedAt));
  return db.select().from(evenings).where(underWay).all().map(eveningOf);
}

/** The newest evening with something in one of these books: in that channel if it has one, else anywhere. */
export function latestEvening(
  db: Db,
  serverId: string,
  channelId: string,
  books: readonly Account[],
): Evening | undefined {
  const isBooked = sql`exists (select 1 from ${entries} where ${entries.eveningId} = ${evenings}.id and ${entries.book} in ${books})`;
  return newest(db, serverId, eq(evenings.channelId, channelId), isBooked) ?? newest(db, serverId, isBooked);
}

/** Hands the pot back, and returns that entry if there was a pot. Ending it again does nothing. */
export function endEvening(db: Db, evening: EveningRef, stamp: Stamp): Entry | undefined {
  const underWay = and(
    eq(evenings.serverId, evening.serverId),
    eq(evenings.id, evening.id),
    isNull(evenings.endedAt),
  );
  return transaction(db, () => {
    db.update(evenings).set({ endedAt: stamp.at }).where(underWay).run();
    return returnPot(db, evening, stamp);
  });
}

export interface Total extends Sums {
  readonly player: number;
}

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
        sql`instr(${sql.placeholder('books')}, ${entries.book})`,
      ),
    )
    .groupBy(countsFor)
    .prepare(),
);

/** Everyone with a posting in the evening, best first. With the pot, the amounts sum to zero. */
export function eveningTotals(
  db: Db,
  { id }: EveningRef,
  books: readonly Account[] = ['real', 'online', 'practice'],
): Total[] {
  return totals(db)
    .all({ id, books: books.join() })
    .sort((a, b) => b.amount - a.amount || a.player - b.player);
}
