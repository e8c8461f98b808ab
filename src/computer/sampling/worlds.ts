import { handSize } from '../../engine/cards.js';
import { type Random, shuffled } from '../../engine/deal.js';
import { type Seat, SEATS } from '../../engine/seats.js';
import { ALL_SEATS, type Hands } from '../bits/bit-board.js';
import { type CardSet, has, type Place, placesOf, sizeOf } from '../../engine/card-sets.js';
import type { Clues } from './clues.js';

const SWAPS = 200;
const MOST_SWAPS = 5000;
const FINE = 2 ** 30;

/** Hall's condition: no group of seats has more cards that only it can hold than it has room for. */
function canBeDealt(cards: CardSet, room: readonly number[], barred: readonly CardSet[]): boolean {
  for (let group = 0; group < ALL_SEATS; group++) {
    let theirs = cards;
    let space = 0;
    for (const seat of SEATS) {
      if (has(group, seat)) space += room[seat] ?? 0;
      else if (room[seat]) theirs &= barred[seat] ?? 0;
    }
    if (sizeOf(theirs) > space) return false;
  }
  return true;
}

function anyDeal(
  { layout, known, barred }: Clues,
  hidden: readonly Place[],
  random: Random,
): Hands | undefined {
  const hands = Int32Array.from(known);
  const room = known.map((cards) => handSize(layout.deck) - sizeOf(cards));
  let left = hidden.reduce((cards, card) => cards | (1 << card), 0);
  for (const card of hidden) {
    left &= ~(1 << card);
    const first = random(SEATS.length);
    const seat = SEATS.map((step) => (first + step) & 3).find(
      (each) =>
        room[each] &&
        !has(barred[each] ?? 0, card) &&
        canBeDealt(left, room.with(each, (room[each] ?? 0) - 1), barred),
    );
    if (seat === undefined) return undefined;
    hands[seat] = (hands[seat] ?? 0) | (1 << card);
    room[seat] = (room[seat] ?? 0) - 1;
  }
  return hands;
}

/**
 * Deals that fit the clues, each as often as it is likely. One starts as any deal that fits, and then swaps
 * hidden cards by the Metropolis rule. It ends only if the clues contradict each other.
 */
export function* worldsOf(clues: Clues, random: Random): Generator<Hands> {
  const { layout, known, barred } = clues;
  const hidden = placesOf(known.reduce((cards, own) => cards & ~own, layout.all));
  for (;;) {
    const hands = anyDeal(clues, shuffled(hidden, random), random);
    if (!hands) return;
    const odds = SEATS.map((seat) => clues.likelihood(seat, hands[seat] ?? 0));
    const holderOf = (card: Place): Seat => SEATS.find((seat) => has(hands[seat] ?? 0, card)) ?? 0;
    for (let swaps = 0; swaps < SWAPS || odds.includes(0); swaps++) {
      if (swaps > MOST_SWAPS) return;
      const [one = 0, other = 0] = [hidden[random(hidden.length)], hidden[random(hidden.length)]];
      const [a, b] = [holderOf(one), holderOf(other)];
      if (a === b || has(barred[a] ?? 0, other) || has(barred[b] ?? 0, one)) continue;
      const both = (1 << one) | (1 << other);
      const [handA, handB] = [(hands[a] ?? 0) ^ both, (hands[b] ?? 0) ^ both];
      const [oddsA, oddsB] = [clues.likelihood(a, handA), clues.likelihood(b, handB)];
      if (oddsA * oddsB * FINE < (odds[a] ?? 0) * (odds[b] ?? 0) * (1 + random(FINE))) continue;
      [hands[a], hands[b], odds[a], odds[b]] = [handA, handB, oddsA, oddsB];
    }
    yield hands;
  }
}
