import { z } from 'zod';
import { type Card, CARDS, type Suit, SUITS } from './cards.js';
import { type Bid, BIDS, gameOf, takesSuit } from './contracts.js';
import { type Seat, SEATS } from './seats.js';

const WORDS = [
  'lay', // Legen, or
  'keep', // not
  'pass',
  'volunteer', // "I would play"
  'yield',
  'offer', // a Hochzeit, and the answers to it
  'accept',
  'decline',
  'stock', // the last speaker's choice when all pass
  'ramsch',
] as const;

/** Contra, Re, Supra, Resupra. */
export const DOUBLINGS = [1, 2, 3, 4] as const;
export type Doubling = (typeof DOUBLINGS)[number];

export type Move =
  | { readonly type: (typeof WORDS)[number] }
  | { readonly type: 'bid'; readonly bid: Bid }
  | { readonly type: 'declare'; readonly bid: Bid; readonly suit?: Suit }
  | { readonly type: 'call'; readonly card: Card }
  | { readonly type: 'return'; readonly card: Card }
  | { readonly type: 'double'; readonly level: Doubling }
  | { readonly type: 'play'; readonly card: Card };

export interface Action {
  readonly seat: Seat;
  readonly move: Move;
}

/** `pass`, `bid.wenz`, `declare.solo-tout.H`, `call.GA` (in a Muss), `return.S7`, `double.1`, `EO`. Stored and in buttons, so permanent. */
export function makeMove(move: Move): string {
  switch (move.type) {
    case 'bid':
      return `bid.${move.bid}`;
    case 'declare':
      return `declare.${move.bid}${move.suit ? `.${move.suit}` : ''}`;
    case 'call':
    case 'return':
      return `${move.type}.${move.card}`;
    case 'double':
      return `double.${move.level}`;
    case 'play':
      return move.card;
    default:
      return move.type;
  }
}

/** `2:pass`: the seat, then its move. */
export function makeAction({ seat, move }: Action): string {
  return `${seat}:${makeMove(move)}`;
}

function declarations(bid: Bid): Move[] {
  if (!takesSuit(gameOf(bid).kind)) return [{ type: 'declare', bid }];
  return SUITS.map((suit) => ({ type: 'declare', bid, suit }));
}

const MOVES: readonly Move[] = [
  ...WORDS.map((type): Move => ({ type })),
  ...BIDS.map((bid): Move => ({ type: 'bid', bid })),
  ...BIDS.flatMap(declarations),
  ...CARDS.map((card): Move => ({ type: 'call', card })),
  ...CARDS.map((card): Move => ({ type: 'return', card })),
  ...DOUBLINGS.map((level): Move => ({ type: 'double', level })),
  ...CARDS.map((card): Move => ({ type: 'play', card })),
];

/** There are few enough moves to read one by looking it up. */
function notationSchema<T>(all: readonly T[], make: (value: T) => string): z.ZodType<T, string> {
  const known = new Map(all.map((value) => [make(value), value]));
  return z.string().transform((text, context) => {
    const value = known.get(text);
    if (value) return value;
    context.addIssue({ code: 'custom', message: `${JSON.stringify(text)} is not a move` });
    return z.NEVER;
  });
}

export const moveSchema = notationSchema(MOVES, makeMove);
export const actionSchema = notationSchema<Action>(
  SEATS.flatMap((seat) => MOVES.map((move) => ({ seat, move }))),
  makeAction,
);

export function isSameMove(a: Move, b: Move): boolean {
  return makeMove(a) === makeMove(b);
}
