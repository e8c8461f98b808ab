// A seating lists everyone at the table, clockwise from the dealer.
import { FEWEST_PLAYERS, SEATS } from '../engine/seats.js';
import type { PlayerId } from '../util/ids.js';
import type { Outcome, Turn } from './turn.js';

export type Seating = readonly PlayerId[];

/** Who is at the table for one hand, and who of them holds cards. */
export type Places = Omit<Turn, 'outcome'>;

/** By the number at the table, the places after the dealer's (0) that sit out. */
const SITTING_OUT: Readonly<Record<number, readonly number[]>> = { 5: [0], 6: [0, 3], 7: [0, 2, 4] };

/** The same people in the same order, once the deal has moved on by `steps`. */
export function dealtOn<Player>(seating: readonly Player[], steps = 1): Player[] {
  return [...seating.slice(steps), ...seating.slice(0, steps)];
}

/** Unchanged if `dealer` is not at the table. */
export function dealtBy(seating: Seating, dealer: PlayerId): Seating {
  return dealtOn(seating, Math.max(0, seating.indexOf(dealer)));
}

/**
 * Who gets cards, from forehand. For each who is `skipping` the hand, one who would have sat out plays, the
 * dealer last of all. With nobody to step in, three play.
 */
export function holdersOf<Player>(seating: readonly Player[], skipping: readonly Player[] = []): Player[] {
  const out = seating.filter((_, place) => SITTING_OUT[seating.length]?.includes(place));
  const willing = dealtOn(seating).filter((player) => !skipping.includes(player));
  const playing = willing
    .toSorted((a, b) => Number(out.includes(a)) - Number(out.includes(b)))
    .slice(0, SEATS.length);
  return willing.filter((player) => playing.includes(player));
}

export function placesAt(seating: Seating, skipping: Seating = []): Places {
  return { seating, holders: holdersOf(seating, skipping) };
}

export function canDeal(holders: Seating): boolean {
  return holders.length >= FEWEST_PLAYERS;
}

export function haveSamePeople(a: Seating, b: Seating): boolean {
  return a.length === b.length && a.every((player) => b.includes(player));
}

export function sittingOut({ seating, holders }: Places): PlayerId[] {
  return seating.filter((player) => !holders.includes(player));
}

/** Those who sit out although it is not their turn to. */
export function skippers(places: Places): PlayerId[] {
  return sittingOut(places).filter((player) => holdersOf(places.seating).includes(player));
}

export function turnAt(seating: Seating, outcome: Outcome): Turn {
  return { ...placesAt(seating), outcome };
}

/**
 * Seats `people`, given clockwise from anyone, and leaves the deal where it was: with whoever was to deal
 * next, or else with whoever now sits to the left of the last dealer.
 */
export function reseated(before: Seating, people: Seating): Seating {
  const [due, last] = [before[0], before.at(-1)];
  if (due !== undefined && people.includes(due)) return dealtBy(people, due);
  if (last !== undefined && people.includes(last)) return dealtOn(dealtBy(people, last));
  const stayer = before.find((player) => people.includes(player));
  return stayer === undefined ? people : dealtBy(people, stayer);
}
