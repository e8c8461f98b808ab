// Databases of format 2 hold an evening's entries but not its turns. The entries tell who held cards and the
// outcome, and for an evening under way the migration kept the last seating. Who else was there is inferred.
import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../db/open.js';
import { turns as turnRows } from '../../db/schema/turns.js';
import { dealtBy, dealtOn, holdersOf, type Seating, turnAt } from '../../sitting/seating.js';
import type { Outcome } from '../../sitting/turn.js';
import type { PlayerId } from '../../util/ids.js';
import { eveningEntries } from '../journal/entries.js';
import { type Entry, isOfTurn, isPlay, stands, type TurnEntry } from '../journal/entry.js';
import { type Evening, updateEvening } from './evenings.js';
import { readTurns, type StoredTurn, writeTurns } from './turn-store.js';

const playersIn = (entry: Entry | undefined): PlayerId[] => entry?.postings.map(({ player }) => player) ?? [];

function outcomeIn(play: TurnEntry, standing: readonly TurnEntry[]): Outcome {
  if (play.kind === 'stock' || play.kind === 'thrown-in') return { kind: play.kind };
  if (play.kind !== 'hand')
    return { kind: 'amounts', shares: play.postings.map(({ player, amount }) => ({ player, amount })) };
  const claims = standing.flatMap((other) =>
    other.turn === play.turn && other.kind === 'runners' && other.result.kind !== 'ramsch'
      ? other.result.runners
      : [],
  );
  return { kind: 'hand', result: play.result, claims };
}

/** Of five, the dealer sits out, having been forehand in the deal before. They hold cards again in the next. */
function seatingBetween(previous: Seating, holders: Seating, next: Seating): Seating {
  const follows = (a: Seating, b: Seating): boolean => isDeepStrictEqual(a.slice(1), b.slice(0, -1));
  const fifth = follows(previous, holders) ? previous[0] : follows(holders, next) ? next.at(-1) : undefined;
  return fifth === undefined || holders.includes(fifth) ? dealtOn(holders, -1) : [fifth, ...holders];
}

interface LastSeating {
  readonly seating: Seating;
  /** The number of the turn after which it was given. */
  readonly after: number;
}

function seatingsOfDeals(deals: readonly TurnEntry[], last: LastSeating | undefined): Map<Entry, Seating> {
  return new Map(
    deals.map((deal, at) => {
      const holders = playersIn(deal);
      const [forehand] = holders;
      return last && deal.turn > last.after && forehand !== undefined && last.seating.includes(forehand)
        ? [deal, dealtOn(dealtBy(last.seating, forehand), -1)]
        : [deal, seatingBetween(playersIn(deals[at - 1]), holders, playersIn(deals[at + 1]))];
    }),
  );
}

function turnsIn(
  evening: Evening,
  booked: readonly TurnEntry[],
  last: LastSeating | undefined,
): StoredTurn[] {
  const standing = booked.filter(stands);
  const plays = new Map(standing.filter(isPlay).map((play) => [play.turn, play]));
  const deals = [...plays.values()].filter(({ kind }) => kind !== 'amounts').sort((a, b) => a.turn - b.turn);
  const seatings = seatingsOfDeals(deals, last);
  const firsts = new Map(booked.toReversed().map((entry) => [entry.turn, entry]));
  const returns = new Set(booked.filter(({ kind }) => kind === 'pot-returned').map(({ turn }) => turn));
  const highest = [...firsts.keys()].reduce((a, b) => Math.max(a, b), 0);

  const turns: StoredTurn[] = [];
  let seating: Seating = [];
  let serial = highest;
  for (let number = 0; number <= highest; number++) {
    const [first, next, play] = [firsts.get(number), firsts.get(number + 1), plays.get(number)];
    const place = { book: first?.book ?? evening.place, at: first?.countsAt ?? evening.openedAt };
    const add = (kind: 'seated' | 'pot-returned', at: number): void =>
      void turns.push({ ...turnAt(seating, { kind }), ...place, at, serial: ++serial, number: null });

    if (play) {
      const dealt = seatings.get(play);
      const named = playersIn(play);
      // Plain amounts move no deal, so they were booked at the seating of the next one.
      const later = deals.find(({ turn }) => turn > number);
      const guesses = [seating, later && seatings.get(later), last?.seating];
      const there = dealt ?? guesses.find((guess) => named.every((id) => guess?.includes(id))) ?? named;
      const facts = {
        seating: there,
        holders: dealt ? named : holdersOf(there),
        outcome: outcomeIn(play, standing),
      };
      turns.push({ ...facts, ...place, serial: number, number });
      if (dealt) seating = dealtOn(dealt);
    }
    if (last?.after === number) {
      seating = last.seating;
      add('seated', place.at);
    }
    const isBreak = next ? next.book !== first?.book : evening.endedAt !== null;
    if (first && (returns.has(number) || isBreak))
      add('pot-returned', next?.at ?? evening.endedAt ?? place.at);
  }
  return turns;
}

/** Stores the turns that an evening's entries stand for. It books nothing. */
export function storeTurnsFromEntries(db: Db, evening: Evening): void {
  const kept = readTurns(db, evening);
  const row = db
    .select()
    .from(turnRows)
    .where(and(eq(turnRows.eveningId, evening.id), eq(turnRows.serial, 0)))
    .get();
  const last = row && kept[0] && { seating: kept[0].seating, after: row.position };
  const booked = eveningEntries(db, evening).filter(isOfTurn);
  const turns = turnsIn(evening, booked, last);
  writeTurns(db, evening, kept, turns);
  const serials = [...booked.map(({ turn }) => turn), ...turns.map(({ serial }) => serial)];
  updateEvening(db, evening, { revision: serials.reduce((a, b) => Math.max(a, b), 0) + 1 });
}
