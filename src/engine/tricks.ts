import { type Card, cardOf, suitOf } from './cards.js';
import { type Contract, CONTRACTS, type Game } from './contracts.js';
import { must } from '../util/must.js';
import { type Ranking, rankingOf } from './ranking.js';
import type { Rules } from './rules.js';
import { type Seat, seatAfter } from './seats.js';

export interface Trick {
  readonly leader: Seat;
  /** In the order played. */
  readonly cards: readonly Card[];
}

export interface TakenTrick extends Trick {
  readonly winner: Seat;
}

/** What all four have seen of the card play. */
export interface Board {
  readonly rules: Rules;
  readonly contract: Contract;
  readonly tricks: readonly TakenTrick[];
  /** The trick on the table; empty before a lead. */
  readonly trick: Trick;
}

export function seatOnTurn(trick: Trick): Seat {
  return seatAfter(trick.leader, trick.cards.length);
}

export function cardsBySeat(trick: Trick): { seat: Seat; card: Card }[] {
  return trick.cards.map((card, index) => ({ seat: seatAfter(trick.leader, index), card }));
}

/** Who is winning a trick that has at least its lead. */
export function winnerOf(trick: Trick, ranking: Ranking): Seat {
  const best = trick.cards.reduce((best, card) => (ranking.beats(card, best) ? card : best));
  return seatAfter(trick.leader, trick.cards.indexOf(best));
}

/** An ace, or in a Muss perhaps a ten or a king, which is bound as an ace is. */
export function calledCard(game: Game): Card | undefined {
  return CONTRACTS[game.kind].sides === 'called'
    ? cardOf(must(game.suit, 'the called suit'), game.rank ?? 'A')
    : undefined;
}

/** The called card while its duties hold, which is until its suit has been led once. */
export function boundCard({ contract, rules, tricks }: Board): Card | undefined {
  const called = calledCard(contract);
  if (!called) return undefined;
  const { colourOf } = rankingOf(contract, rules.deck);
  return tricks.some(({ cards: [lead] }) => lead && colourOf(lead) === suitOf(called)) ? undefined : called;
}

/** The board after a legal card. */
export function layCard(board: Board, card: Card): Board {
  const { rules, contract, tricks } = board;
  const trick = { leader: board.trick.leader, cards: [...board.trick.cards, card] };
  if (trick.cards.length < 4) return { rules, contract, tricks, trick };
  const winner = winnerOf(trick, rankingOf(contract, rules.deck));
  return { rules, contract, tricks: [...tricks, { ...trick, winner }], trick: { leader: winner, cards: [] } };
}

export function playedCards({ tricks, trick }: Pick<Board, 'tricks' | 'trick'>): Card[] {
  return [...tricks, trick].flatMap(({ cards }) => cards);
}
