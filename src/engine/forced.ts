// Muss and Kreuz: the partner games that have to be played when all pass.
import { type Card, cardOf, type Deck, rankOf, suitOf } from './cards.js';
import type { Contract, Game } from './contracts.js';
import type { Deal } from './deal.js';
import { callableSuits } from './eligibility.js';
import { must } from '../util/must.js';
import type { Rules } from './rules.js';
import { FOREHAND, type Seat, seatOpposite, SEATS } from './seats.js';

export const EICHEL_OBER: Card = 'EO';

const PLAIN_SUITS = ['E', 'G', 'S'] as const;

export function isForced({ kind }: Game): boolean {
  return kind === 'muss' || kind === 'kreuz';
}

export function eichelOberIn(hands: Deal): Seat {
  return must(
    SEATS.find((seat) => hands[seat].includes(EICHEL_OBER)),
    'the Eichel-Ober',
  );
}

/** An ace as in a Rufspiel. If gesperrt, any ace that one lacks; failing that a ten, and then a king. */
export function mussCalls(cards: readonly Card[], deck: Deck): Card[] {
  const usual = callableSuits(cards, deck).map((suit) => cardOf(suit, 'A'));
  const lacking = (['A', 'T', 'K'] as const).map((rank) =>
    PLAIN_SUITS.map((suit) => cardOf(suit, rank)).filter((card) => !cards.includes(card)),
  );
  return [usual, ...lacking].find(({ length }) => length > 0) ?? [];
}

export function mussWith(called: Card): Game {
  const rank = rankOf(called);
  return { kind: 'muss', suit: suitOf(called), ...((rank === 'T' || rank === 'K') && { rank }) };
}

/** The cards that a Muss's declarer shows to hold by having to play, and by calling below the ace. */
export function shownByMuss({ rank }: Game): Card[] {
  const above = rank === 'K' ? (['A', 'T'] as const) : rank === 'T' ? (['A'] as const) : [];
  return [EICHEL_OBER, ...above.flatMap((each) => PLAIN_SUITS.map((suit) => cardOf(suit, each)))];
}

/**
 * The declaring side is public from the start, since only the other may say Contra. Which of its two holds the
 * Eichel-Ober is not, so the earlier seat always stands as the declarer.
 */
export function kreuzOf({ kreuzDeclarer }: Rules, eichelOber: Seat): Contract {
  const seat = kreuzDeclarer === 'forehand' ? FOREHAND : eichelOber;
  const other = seatOpposite(seat);
  return { kind: 'kreuz', declarer: seat < other ? seat : other, partner: seat < other ? other : seat };
}
