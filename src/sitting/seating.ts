// A seating lists everyone at the table, clockwise from the dealer.
import { SEATS } from '../engine/seats.js';
import type { PlayerId } from '../util/ids.js';
import type { Outcome, Turn } from './turn.js';

export type Seating = readonly PlayerId[];

/** The same people in the same order, once the deal has moved on by `steps`. */
export function dealtOn<Player>(seating: readonly Player[], steps = 1): Player[] {
  return [...seating.slice(steps), ...seating.slice(0, steps)];
}

/** Unchanged if `dealer` is not at the table. */
export function dealtBy(seating: Seating, dealer: PlayerId): Seating {
  return dealtOn(seating, Math.max(0, seating.indexOf(dealer)));
}

/** Who gets cards, from forehand. Of five, the dealer sits out. */
export function holdersOf<Player>(seating: readonly Player[]): Player[] {
  return dealtOn(seating).slice(0, SEATS.length);
}

export function canDeal(seating: Seating): boolean {
  return seating.length >= SEATS.length;
}

export function haveSamePeople(a: Seating, b: Seating): boolean {
  return a.length === b.length && a.every((player) => b.includes(player));
}

export function sittingOut({ seating, holders }: Omit<Turn, 'outcome'>): PlayerId[] {
  return seating.filter((player) => !holders.includes(player));
}

export function turnAt(seating: Seating, outcome: Outcome): Turn {
  return { seating, holders: holdersOf(seating), outcome };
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
