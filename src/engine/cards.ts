import { z } from 'zod';
import { must } from '../util/must.js';

/** Eichel, Gras, Herz, Schellen: also the order among Ober and among Unter. */
export const SUITS = ['E', 'G', 'H', 'S'] as const;
export type Suit = (typeof SUITS)[number];

/** Sau, ten, König, Ober, Unter, 9, 8, 7. */
export const RANKS = ['A', 'T', 'K', 'O', 'U', '9', '8', '7'] as const;
export type Rank = (typeof RANKS)[number];

export type Card = `${Suit}${Rank}`;
export type Deck = 'long' | 'short';

const POINTS: Record<Rank, number> = { A: 11, T: 10, K: 4, O: 3, U: 2, 9: 0, 8: 0, 7: 0 };
export const ALL_POINTS = 120;

export function cardOf(suit: Suit, rank: Rank): Card {
  return `${suit}${rank}`;
}

const FACES = new Map(SUITS.flatMap((suit) => RANKS.map((rank) => [cardOf(suit, rank), { suit, rank }])));

export function suitOf(card: Card): Suit {
  return must(FACES.get(card), card).suit;
}

export function rankOf(card: Card): Rank {
  return must(FACES.get(card), card).rank;
}

export function pointsOf(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => sum + POINTS[rankOf(card)], 0);
}

export const CARDS: readonly Card[] = [...FACES.keys()];

export const DECKS: Record<Deck, readonly Card[]> = {
  long: CARDS,
  short: CARDS.filter((card) => rankOf(card) !== '7' && rankOf(card) !== '8'),
};

/** Cards to a player, and so tricks to a hand. */
export function handSize(deck: Deck): number {
  return DECKS[deck].length / 4;
}

export function without(cards: readonly Card[], card: Card): Card[] {
  return cards.filter((other) => other !== card);
}

export const suitSchema = z.enum(SUITS);
export const cardSchema = z.enum(CARDS, { error: (issue) => `${JSON.stringify(issue.input)} is not a card` });

/** Cards written as text: `EO HT S7`. */
export const cardsSchema = z
  .string()
  .max(200)
  .transform((text) => text.split(/\s+/).filter(Boolean))
  .pipe(z.array(cardSchema));

export function parseCards(text: string): Card[] {
  return cardsSchema.parse(text);
}

export function makeCards(cards: readonly Card[]): string {
  return cards.join(' ');
}
