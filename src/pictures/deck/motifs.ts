import { type Card, CARDS, type Suit, SUITS } from '../../engine/cards.js';

/** What there is an emoji of: a face, a suit's sign, the back of a card, or the place for one. */
export type Motif = Card | Suit | 'back' | 'place';

export const MOTIFS: readonly Motif[] = [...CARDS, 'place', 'back', ...SUITS];

export function isSuit(motif: Motif): motif is Suit {
  return SUITS.some((suit) => suit === motif);
}
