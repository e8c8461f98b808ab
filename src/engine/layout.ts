import { type Card, CARDS, type Deck, pointsOf, rankOf, SUITS } from './cards.js';
import { CONTRACTS, type Game } from './contracts.js';
import { must } from '../util/must.js';
import { type Ranking, rankingOf } from './ranking.js';
import { calledCard } from './tricks.js';
import { type CardSet, firstOf, type Place, placesOf } from './card-sets.js';

/** A game's ranking as bits, for the code that looks at millions of cards a second. */
export class Layout {
  readonly game: Game;
  readonly deck: Deck;
  readonly all: CardSet;
  readonly trumps: CardSet;
  /** The Ober and Unter among the trumps. */
  readonly officers: CardSet;
  /** The suits that are not trumps. */
  readonly suits: readonly CardSet[];
  /** Empty, like `calledSuit`, where no card is called. */
  readonly calledCard: CardSet;
  readonly calledSuit: CardSet;
  readonly #cards: readonly Card[];
  readonly #points: Int32Array;
  readonly #colours: Int32Array;
  readonly #beaters: Int32Array;
  /** Each place's index in `CARDS`, and the reverse. */
  readonly #indices: Int32Array;
  readonly #places: Int32Array;

  constructor(game: Game, deck: Deck) {
    const { order, trumps, colourOf, beats }: Ranking = rankingOf(game, deck);
    const where = (test: (card: Card) => boolean): CardSet => this.setOf(order.filter(test));
    const called = calledCard(game);
    this.game = game;
    this.deck = deck;
    this.#cards = order;
    this.all = this.setOf(order);
    this.trumps = this.setOf(trumps);
    this.officers = where((card) => CONTRACTS[game.kind].trumpRanks.includes(rankOf(card)));
    this.suits = SUITS.map((suit) => where((card) => colourOf(card) === suit)).filter((suit) => suit !== 0);
    this.calledCard = where((card) => card === called);
    this.calledSuit = this.suits.find((suit) => suit & this.calledCard) ?? 0;
    this.#points = Int32Array.from(order, (card) => pointsOf([card]));
    this.#colours = Int32Array.from(order, (card) => where((other) => colourOf(other) === colourOf(card)));
    this.#beaters = Int32Array.from(order, (card) => where((other) => beats(other, card)));
    this.#indices = Int32Array.from(order, (card) => CARDS.indexOf(card));
    this.#places = Int32Array.from(CARDS, (card) => order.indexOf(card));
  }

  cardAt(place: Place): Card {
    return must(this.#cards[place], 'a card');
  }

  placeOf(card: Card): Place {
    return this.#cards.indexOf(card);
  }

  setOf(cards: readonly Card[]): CardSet {
    return cards.reduce((set, card) => set | (1 << this.placeOf(card)), 0);
  }

  cardsIn(set: CardSet): Card[] {
    return placesOf(set).map((place) => this.cardAt(place));
  }

  /** The same cards as a set of another layout's. */
  from(other: Layout, set: CardSet): CardSet {
    let own = 0;
    for (let rest = set; rest !== 0; rest &= rest - 1)
      own |= 1 << (this.#places[other.#indices[firstOf(rest)] ?? 0] ?? 0);
    return own;
  }

  pointsAt(place: Place): number {
    return this.#points[place] ?? 0;
  }

  pointsIn(set: CardSet): number {
    let points = 0;
    for (let rest = set; rest !== 0; rest &= rest - 1) points += this.pointsAt(firstOf(rest));
    return points;
  }

  /** The cards that follow this one. */
  colourAt(place: Place): CardSet {
    return this.#colours[place] ?? 0;
  }

  /** The cards that take a trick from this one. */
  beatersOf(place: Place): CardSet {
    return this.#beaters[place] ?? 0;
  }
}

const layouts = new Map<string, Layout>();

export function layoutOf({ kind, suit, rank, tout = false }: Game, deck: Deck): Layout {
  const key = `${kind} ${suit ?? ''}${rank ?? ''} ${String(tout)} ${deck}`;
  const layout = layouts.get(key) ?? new Layout({ kind, suit, rank, tout }, deck);
  layouts.set(key, layout);
  return layout;
}

/** Ober, Unter and Herz, with no ace called: the bits of a hand until a contract is named. */
export function usualLayout(deck: Deck): Layout {
  return layoutOf({ kind: 'hochzeit' }, deck);
}
