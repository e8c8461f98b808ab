import { type Card, cardOf, type Deck, type Suit, SUITS } from './cards.js';
import { type Bid, CONTRACTS, type Game, gameOf } from './contracts.js';
import { rankingOf, trumpsIn, usualRanking } from './ranking.js';
import type { Rules } from './rules.js';

/** An ace that one lacks, in a suit of which one holds a card that is no trump. None: gesperrt. */
export function callableSuits(cards: readonly Card[], deck: Deck): Suit[] {
  const { colourOf } = usualRanking(deck);
  return SUITS.filter(
    (suit) => !cards.includes(cardOf(suit, 'A')) && cards.some((card) => colourOf(card) === suit),
  );
}

/** The one trump of a hand that may offer a Hochzeit. */
export function loneTrump(cards: readonly Card[], deck: Deck): Card | undefined {
  const trumps = trumpsIn(cards, usualRanking(deck));
  return trumps.length === 1 ? trumps[0] : undefined;
}

/** Nothing but the highest trumps. */
export function holdsSie(cards: readonly Card[], deck: Deck): boolean {
  const highest = rankingOf({ kind: 'sie' }, deck).trumps.slice(0, cards.length);
  return highest.every((card) => cards.includes(card));
}

/** The ways in which a hand may play a bid: one for each suit that it may name. */
export function gamesFor(bid: Bid, cards: readonly Card[], deck: Deck): Game[] {
  const { sides, goal, trumpSuit } = CONTRACTS[gameOf(bid).kind];
  if (sides === 'called') return callableSuits(cards, deck).map((suit) => gameOf(bid, suit));
  if (goal === 'laidDown' && !holdsSie(cards, deck)) return [];
  return trumpSuit === 'named' ? SUITS.map((suit) => gameOf(bid, suit)) : [gameOf(bid)];
}

/** What the house rules and the hand allow, lowest first. */
export function bidsFor(cards: readonly Card[], rules: Rules): Bid[] {
  return rules.contracts.filter((bid) => gamesFor(bid, cards, rules.deck).length > 0);
}
