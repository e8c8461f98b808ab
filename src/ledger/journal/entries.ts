import { and, eq, gte, type SQL, sql } from 'drizzle-orm';
import { alias, type AnySQLiteColumn } from 'drizzle-orm/sqlite-core';
import { type Db, prepared } from '../../db/open.js';
import { type BOOKS, entries, type ENTRY_KINDS, postings } from '../../db/schema/entries.js';
import { imports } from '../../db/schema/imports.js';
import { players } from '../../db/schema/players.js';
import { type Result, resultSchema } from '../../engine/result.js';
import type { Rules } from '../../engine/rules.js';
import { readRules } from './stored-rules.js';

export type Book = (typeof BOOKS)[number];
export type EntryKind = (typeof ENTRY_KINDS)[number];
/** Payments are kept beside the books, because they change debts and nothing else. */
export type Account = Book | 'payments';

/** The two books that count: towards debts, and on the leaderboard unless another is asked for. */
export const AMONG_PEOPLE = ['real', 'online'] as const satisfies Book[];

export interface Share {
  readonly player: number;
  readonly amount: number;
}

/** What is summed for a leaderboard. */
export interface Sums {
  readonly amount: number;
  readonly hands: number;
  /** Tournament points. */
  readonly points: number;
  /** Solos won. */
  readonly solos: number;
}

export interface Posting extends Share, Sums {
  readonly account: Account;
}

/** Who did something, and when. `by` is a player's id, and absent for the bot itself. */
export interface Stamp {
  readonly at: number;
  readonly by?: number | undefined;
}

/** The fields are explained in `db/schema/entries.ts`. */
export interface Entry extends Stamp {
  readonly id: number;
  readonly serverId: string;
  readonly book: Book;
  readonly kind: EntryKind;
  readonly countsAt: number;
  readonly eveningId: number | undefined;
  readonly turn: number | undefined;
  readonly importId: number | undefined;
  readonly reverses: number | undefined;
  readonly corrects: number | undefined;
  readonly pot: number;
  readonly note: string | undefined;
  readonly rules: Rules | undefined;
  readonly result: Result | undefined;
  /** An online hand's record, as JSON for `recordSchema`. */
  readonly record: unknown;
  /** In a hand, by seat. A guest who has since been linked appears as the member. */
  readonly postings: readonly Posting[];
  /** The reversal that took it back. */
  readonly undone: (Stamp & { readonly id: number }) | undefined;
}

/** An import's rows count only while it is booked: not before its last row is in, and not once it is undone. */
export function counts(importId: AnySQLiteColumn, serverId: unknown): SQL {
  const booked = sql`select ${imports.id} from ${imports} where ${imports.serverId} = ${serverId} and ${imports.state} = 'booked'`;
  return sql`(coalesce(${importId}, 0) = 0 or ${importId} in (${booked}))`;
}

/** The player whom a row of `players` counts for. */
export const countsFor = sql<number>`coalesce(${players.linkedTo}, ${players.id})`;

const reversals = alias(entries, 'reversals');
const server = sql.placeholder('serverId');

const postingsOf = prepared((db) => {
  const { amount, hands, points, solos, account } = postings;
  return db
    .select({ player: countsFor, amount, hands, points, solos, account })
    .from(postings)
    .innerJoin(players, eq(players.id, postings.playerId))
    .where(eq(postings.entryId, sql.placeholder('id')))
    .orderBy(postings.seat)
    .prepare();
});

type Query = (db: Db, values: { serverId: string; [name: string]: unknown }) => Entry[];

/** Reads the server's entries that meet a condition with placeholders, in the order booked. */
function query(condition: SQL | undefined): Query {
  const statement = prepared((db) =>
    db
      .select({ row: entries, undone: { id: reversals.id, at: reversals.at, by: reversals.bookedBy } })
      .from(entries)
      .leftJoin(reversals, eq(reversals.reverses, entries.id))
      .where(condition)
      .prepare(),
  );
  return (db, values) =>
    statement(db)
      .all(values)
      .sort((a, b) => a.row.id - b.row.id)
      .map(({ row: { key, bookedBy, ...row }, undone }) => ({
        ...row,
        by: bookedBy ?? undefined,
        eveningId: row.eveningId ?? undefined,
        turn: row.turn ?? undefined,
        importId: row.importId ?? undefined,
        reverses: row.reverses ?? undefined,
        corrects: row.corrects ?? undefined,
        note: row.note ?? undefined,
        rules: row.rules === null ? undefined : readRules(row.rules),
        result: row.result === null ? undefined : resultSchema.parse(JSON.parse(row.result)),
        record: row.record === null ? undefined : readJson(row.record),
        postings: postingsOf(db).all({ id: row.id }),
        undone: undone ? { ...undone, by: undone.by ?? undefined } : undefined,
      }));
}

const readJson = (json: string): unknown => JSON.parse(json);

const ofServer = eq(entries.serverId, server);
// The plus keeps SQLite from walking all of the server's entries in place of the evening's.
const ofEvening = and(sql`+${ofServer}`, eq(entries.eveningId, sql.placeholder('eveningId')));

const byId = query(and(ofServer, eq(entries.id, sql.placeholder('id'))));
const byKey = query(and(ofServer, eq(entries.key, sql.placeholder('key'))));
const fromTurn = query(and(ofEvening, gte(entries.turn, sql.placeholder('turn'))));
const atTurn = query(and(ofEvening, eq(entries.turn, sql.placeholder('turn'))));
const withPot = query(and(ofEvening, sql`${entries.pot} <> 0`));

export function findEntry(db: Db, serverId: string, id: number): Entry | undefined {
  return byId(db, { serverId, id })[0];
}

/** For an id that we stored ourselves. */
export function entryOf(db: Db, serverId: string, id: number): Entry {
  const entry = findEntry(db, serverId, id);
  if (!entry) throw new Error(`Server ${serverId} has no entry ${id}.`);
  return entry;
}

export function findByKey(db: Db, serverId: string, key: string): Entry | undefined {
  return byKey(db, { serverId, key })[0];
}

/** Enough of an evening to find its entries. */
export interface EveningRef {
  readonly id: number;
  readonly serverId: string;
}

/** All that was booked in an evening from a turn on, reversals and what they reversed included. */
export function eveningEntries(db: Db, { id, serverId }: EveningRef, turn = 1): Entry[] {
  return fromTurn(db, { serverId, eveningId: id, turn });
}

/** One hand with its pot entries, claims, reversals and corrections. */
export function turnEntries(db: Db, { id, serverId }: EveningRef, turn: number): Entry[] {
  return atTurn(db, { serverId, eveningId: id, turn });
}

export function potEntries(db: Db, { id, serverId }: EveningRef): Entry[] {
  return withPot(db, { serverId, eveningId: id });
}

const turns = prepared((db) =>
  db
    .select({ last: sql<number | null>`max(${entries.turn})` })
    .from(entries)
    .where(eq(entries.eveningId, sql.placeholder('id')))
    .prepare(),
);

/** The number of the evening's latest turn, undone or not; 0 before the first. */
export function lastTurn(db: Db, { id }: EveningRef): number {
  return turns(db).get({ id })?.last ?? 0;
}

/** Neither a reversal nor reversed. */
export const stands = (entry: Entry): boolean => entry.kind !== 'reversal' && !entry.undone;

const PLAYS: readonly EntryKind[] = ['hand', 'stock', 'thrown-in', 'amounts'];

/** Whether it is what a turn is about, and not something that follows from it. */
export const isPlay = (entry: Entry): boolean => PLAYS.includes(entry.kind);
