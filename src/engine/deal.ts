import { type Card, type Deck, DECKS, handSize } from './cards.js';
import { type BySeat, bySeat } from './seats.js';

/** Each seat's cards in the order dealt; Legen is decided on the first half. */
export type Deal = BySeat<readonly Card[]>;

/** A whole number from 0 to `bound` - 1, each as likely as any other. */
export type Random = (bound: number) => number;

/** Draws one at a time from what is left, so every order is equally likely. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

export function deal(deck: Deck, random: Random): Deal {
  const cards = shuffled(DECKS[deck], random);
  const size = handSize(deck);
  return bySeat((seat) => cards.slice(seat * size, (seat + 1) * size));
}
