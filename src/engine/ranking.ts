import { type Card, cardOf, type Deck, DECKS, type Suit, suitOf, SUITS } from './cards.js';
import { CONTRACTS, type Game } from './contracts.js';
import { must } from '../util/must.js';

/** What a card must be followed with: all trumps together count as one suit. */
export type Colour = Suit | 'trump';

export interface Ranking {
  /** Highest first. */
  readonly trumps: readonly Card[];
  /** The whole deck as a player holds it: trumps, then suit by suit, highest first. */
  readonly order: readonly Card[];
  readonly colourOf: (card: Card) => Colour;
  /** Whether `card` takes the trick from `best`, the card winning it so far. */
  readonly beats: (card: Card, best: Card) => boolean;
  readonly sorted: (cards: readonly Card[]) => Card[];
}

function rank(game: Game, deck: Deck): Ranking {
  const { trumpRanks, trumpSuit, suitRuns } = CONTRACTS[game.kind];
  const named = { H: 'H' as const, named: game.suit, none: undefined }[trumpSuit];
  const run = (suit: Suit): Card[] =>
    suitRuns
      .filter((rank) => !trumpRanks.includes(rank))
      .map((rank) => cardOf(suit, rank))
      .filter((card) => DECKS[deck].includes(card));

  const trumps = [
    ...trumpRanks.flatMap((rank) => SUITS.map((suit) => cardOf(suit, rank))),
    ...(named ? run(named) : []),
  ];
  const order = [...trumps, ...SUITS.filter((suit) => suit !== named).flatMap(run)];
  const places = new Map(order.map((card, place) => [card, place]));
  const placeOf = (card: Card): number => must(places.get(card), `${card} in the ${deck} deck`);
  const colourOf = (card: Card): Colour => (placeOf(card) < trumps.length ? 'trump' : suitOf(card));

  return {
    trumps,
    order,
    colourOf,
    beats: (card, best) =>
      colourOf(card) === colourOf(best) ? placeOf(card) < placeOf(best) : colourOf(card) === 'trump',
    sorted: (cards) => cards.toSorted((a, b) => placeOf(a) - placeOf(b)),
  };
}

const rankings = new Map<string, Ranking>();

export function rankingOf(game: Game, deck: Deck): Ranking {
  const key = `${game.kind} ${game.suit ?? ''} ${deck}`;
  const ranking = rankings.get(key) ?? rank(game, deck);
  rankings.set(key, ranking);
  return ranking;
}

/** Ober, Unter and Herz: how a hand is held until a contract is named. */
export function usualRanking(deck: Deck): Ranking {
  return rankingOf({ kind: 'rufspiel' }, deck);
}

export function trumpsIn(cards: readonly Card[], ranking: Ranking): Card[] {
  return cards.filter((card) => ranking.colourOf(card) === 'trump');
}
