import type { Layout } from '../../engine/layout.js';
import { type CardSet, type Place, placesOf } from '../../engine/card-sets.js';
import { most } from '../choose.js';
import { surplusOf } from './strength.js';

/** The card that a taker misses least, out of a hand that includes the trump offered. */
export function cardToReturn(layout: Layout, hand: CardSet): Place {
  // Of equals the richer: the partner has no trumps to follow with, and so can smear it.
  return most(
    placesOf(hand),
    (card) => surplusOf(layout, hand & ~(1 << card)) + layout.pointsAt(card) / 1000,
  );
}

export function takerSurplus(layout: Layout, hand: CardSet): number {
  return surplusOf(layout, hand & ~(1 << cardToReturn(layout, hand)));
}
