// What the cards played so far say about the cards still held.
import { type CardSet, has, type Place } from '../../engine/card-sets.js';
import { playedCards } from '../../engine/tricks.js';
import type { SeatView } from '../../engine/view.js';
import { must } from '../../util/must.js';
import { BitBoard } from '../bits/bit-board.js';
import { policyFor } from '../policy/policy.js';

/** Any card keeps this chance whatever the model thinks of it, so one odd card cannot outweigh all others. */
const ODD_CARD = 0.03;
/** Players are less predictable than the model is sure. Both numbers are fitted to games of the computer players. */
const TEMPERATURE = 1.3;

/** How likely a seat was to play as it did, if this was its hand at the first lead. */
export type Reading = (seat: number, hand: CardSet) => number;

function revealDoublers(board: BitBoard, { doubled, partner }: SeatView): void {
  for (const [nth, seat] of doubled.entries())
    if (seat === partner) board.reveal(seat, true);
    else if (nth % 2 === 0 && !has(board.declaring, seat)) board.reveal(seat, false);
}

/** The board as it is now, with what doublings have told of the sides. */
export function boardOf(view: SeatView): BitBoard {
  const board = BitBoard.of({ ...view, contract: must(view.contract, 'the contract') });
  revealDoublers(board, view);
  return board;
}

export function readingOf(view: SeatView): Reading {
  if (!view.contract) return () => 1;
  const policy = policyFor(view.contract);
  const board = new BitBoard(view.rules, view.contract);
  const seats = Array.from({ length: 4 }, () => ({
    turns: new Array<{ before: BitBoard; card: Place }>(),
    known: new Map<CardSet, number>(),
  }));
  for (const [nth, played] of playedCards(view).entries()) {
    const card = board.layout.placeOf(played);
    // A view does not tell when a doubling was said, and the first lead mostly comes before it.
    if (nth === 1) revealDoublers(board, view);
    seats[board.turn]?.turns.push({ before: board.copy(), card });
    board.play(card);
  }
  return (seat, hand) => {
    const { turns, known } = must(seats[seat], 'a seat');
    if (turns.length === 0) return 1;
    let chance = known.get(hand);
    if (chance !== undefined) return chance;
    chance = 1;
    for (const { before, card } of turns)
      chance *= ODD_CARD + policy.chanceOf(before, hand, card, TEMPERATURE);
    known.set(hand, chance);
    return chance;
  };
}
