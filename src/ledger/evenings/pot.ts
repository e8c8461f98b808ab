import { eq, sql } from 'drizzle-orm';
import { type Db, prepared, transaction } from '../../db/open.js';
import { entries } from '../../db/schema/entries.js';
import { potPayout } from '../../engine/stock.js';
import { appendEntry, type NewEntry, reverse } from '../journal/append.js';
import {
  type Book,
  type Entry,
  eveningEntries,
  type EveningRef,
  isPlay,
  lastTurn,
  potEntries,
  type Share,
  type Stamp,
  stands,
} from '../journal/entries.js';

/** What lies in the pot, by who paid it in. */
export interface Stakes {
  readonly book: Book;
  readonly shares: readonly Share[];
}

type PotEntry = Pick<NewEntry, 'book' | 'kind' | 'postings'> & { readonly pot: number };

const EMPTY: Stakes = { book: 'real', shares: [] };

const sumOf = (shares: readonly Share[]): number => shares.reduce((sum, { amount }) => sum + amount, 0);

const balance = prepared((db) =>
  db
    .select({ pot: sql<number>`coalesce(sum(${entries.pot}), 0)` })
    .from(entries)
    .where(eq(entries.eveningId, sql.placeholder('id')))
    .prepare(),
);

export function potOf(db: Db, { id }: EveningRef): number {
  return balance(db).get({ id })?.pot ?? 0;
}

function stakesAfter(stakes: Stakes, entry: PotEntry): Stakes {
  if (entry.pot === 0) return stakes;
  const paid = new Map(stakes.shares.map(({ player, amount }) => [player, amount]));
  if (entry.pot > 0)
    for (const { player, amount } of entry.postings) paid.set(player, (paid.get(player) ?? 0) - amount);

  // What a win leaves behind belongs to those who paid first.
  let left = sumOf(stakes.shares) + entry.pot;
  const shares = [...paid].map(([player, stake]) => {
    const amount = Math.min(stake, left);
    left -= amount;
    return { player, amount };
  });
  return { book: entry.book, shares: shares.filter(({ amount }) => amount > 0) };
}

const turnOf = (entry: Entry): number => entry.turn ?? 0;
const isReturn = (entry: Entry): boolean => entry.kind === 'pot-returned';

export function stakesOf(db: Db, evening: EveningRef, beforeTurn = Infinity): Stakes {
  return potEntries(db, evening)
    .filter((entry) => stands(entry) && turnOf(entry) < beforeTurn)
    .sort((a, b) => turnOf(a) - turnOf(b) || Number(isReturn(a)) - Number(isReturn(b)))
    .reduce(stakesAfter, EMPTY);
}

/** What a hand does to a pot of that size, if anything. */
export function potEntryFor({ book, result, rules, postings }: Entry, pot: number): PotEntry | undefined {
  if (!result || !rules) return undefined;
  const payout = potPayout(result, pot, rules);
  const shares = postings
    .map(({ player }, seat) => ({ player, amount: payout[seat] ?? 0 }))
    .filter(({ amount }) => amount !== 0);
  const taken = sumOf(shares);
  if (taken === 0) return undefined;
  return { book, kind: taken > 0 ? 'pot-won' : 'pot-doubled', postings: shares, pot: -taken };
}

function returnOf({ book, shares }: Stakes): PotEntry | undefined {
  return shares.length > 0
    ? { book, kind: 'pot-returned', postings: shares, pot: -sumOf(shares) }
    : undefined;
}

/** Hands the pot back to those who paid it in. Nothing if it is empty. */
export function returnPot(db: Db, evening: EveningRef, { at, by }: Stamp): Entry | undefined {
  return transaction(db, () => {
    const due = potOf(db, evening) === 0 ? undefined : returnOf(stakesOf(db, evening));
    const place = { eveningId: evening.id, turn: lastTurn(db, evening), at, by };
    return due && appendEntry(db, evening.serverId, { ...due, ...place });
  });
}

function isSame(booked: Entry, due: PotEntry): boolean {
  const amounts = ({ postings }: PotEntry): string =>
    postings
      .map(({ player, amount }) => `${player}:${amount}`)
      .sort()
      .join();
  return booked.kind === due.kind && booked.book === due.book && amounts(booked) === amounts(due);
}

function byTurn(all: readonly Entry[]): Entry[][] {
  const turns = new Map<number, Entry[]>();
  for (const entry of all) turns.set(turnOf(entry), [...(turns.get(turnOf(entry)) ?? []), entry]);
  return [...turns].sort(([a], [b]) => a - b).map(([, booked]) => booked);
}

/**
 * After a turn has been undone or corrected, plays the pot again from there: who won it, doubled it or got it
 * back. Each pot entry that comes out differently is reversed and booked anew. Returns what was booked.
 */
export function putPotRight(
  db: Db,
  evening: EveningRef,
  from: number,
  isOver: boolean,
  stamp: Stamp,
): Entry[] {
  const turns = byTurn(eveningEntries(db, evening, from));
  const changes: Entry[] = [];
  let stakes = stakesOf(db, evening, from);

  const settle = (booked: readonly Entry[], due: PotEntry | undefined, { turn, countsAt }: Entry): void => {
    const standing = booked.find(stands);
    if (due) stakes = stakesAfter(stakes, due);
    if (standing && due && isSame(standing, due)) return;
    if (standing) changes.push(reverse(db, standing, stamp));
    const place = { eveningId: evening.id, turn, countsAt, corrects: standing?.id };
    if (due)
      changes.push(appendEntry(db, evening.serverId, { ...due, ...place, at: stamp.at, by: stamp.by }));
  };

  for (const [index, booked] of turns.entries()) {
    const [first] = booked;
    if (!first) continue;
    const play = booked.find((entry) => isPlay(entry) && stands(entry));
    const atStake = booked.filter(({ kind }) => kind === 'pot-won' || kind === 'pot-doubled');
    if (play) stakes = stakesAfter(stakes, play);
    settle(atStake, play && potEntryFor(play, sumOf(stakes.shares)), first);

    const returns = booked.filter(isReturn);
    const next = turns[index + 1]?.[0];
    const goesBack = returns.length > 0 || (next ? next.book !== first.book : isOver);
    settle(returns, goesBack ? returnOf(stakes) : undefined, returns[0] ?? first);
  }
  return changes;
}
