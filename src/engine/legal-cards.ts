import { type CardSet, has, sizeOf } from './card-sets.js';
import type { Card } from './cards.js';
import { type Layout, layoutOf } from './layout.js';
import type { Rules } from './rules.js';
import { type Board, boundCard } from './tricks.js';

export const CARDS_TO_RUN_AWAY = 4;

export type CardRefusal =
  | 'notHeld'
  | 'mustFollowSuit'
  | 'mustFollowTrump'
  | 'mustPlayCalledAce'
  | 'cannotRunAway'
  | 'cannotDiscardCalledAce';

/**
 * The cards of `hand` that may be played: the only statement of the rules of following, and on bits so that
 * the solver can use it. `led` is the colour led, and empty before a lead. `bound` is the called ace while its
 * duties hold, and otherwise empty.
 */
export function playable(layout: Layout, rules: Rules, hand: CardSet, led: CardSet, bound: CardSet): CardSet {
  const following = hand & led;
  if ((hand & bound) === 0) return following === 0 ? hand : following;
  // Its holder leads the called suit only with the ace, unless long enough in it to run away.
  if (led === 0)
    return sizeOf(hand & layout.calledSuit) < CARDS_TO_RUN_AWAY ? (hand & ~layout.calledSuit) | bound : hand;
  if (following !== 0) return led === layout.calledSuit ? bound : following;
  // The ace is not discarded before the last trick.
  return hand === bound || rules.discardCalledAce ? hand : hand & ~bound;
}

function asBits(board: Board, cards: readonly Card[]): { layout: Layout; led: CardSet; legal: CardSet } {
  const layout = layoutOf(board.contract, board.rules.deck);
  const [lead] = board.trick.cards;
  const led = lead ? layout.colourAt(layout.placeOf(lead)) : 0;
  const bound = boundCard(board) ? layout.calledCard : 0;
  return { layout, led, legal: playable(layout, board.rules, layout.setOf(cards), led, bound) };
}

/** What the seat on turn may play out of `cards`, in their order. */
export function legalCards(board: Board, cards: readonly Card[]): Card[] {
  const { layout, legal } = asBits(board, cards);
  return cards.filter((card) => has(legal, layout.placeOf(card)));
}

/** The rule, if any, that keeps the seat on turn from playing `card` out of `cards`. */
export function cardRefusal(board: Board, cards: readonly Card[], card: Card): CardRefusal | undefined {
  if (!cards.includes(card)) return 'notHeld';
  const { layout, led, legal } = asBits(board, cards);
  const place = layout.placeOf(card);
  if (has(legal, place)) return undefined;
  if (led === 0) return 'cannotRunAway';
  if (has(led, place)) return 'mustPlayCalledAce';
  if ((legal & led) === 0) return 'cannotDiscardCalledAce';
  return led === layout.trumps ? 'mustFollowTrump' : 'mustFollowSuit';
}
