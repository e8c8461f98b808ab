import { ALL_POINTS, type Card } from '../../engine/cards.js';
import { clamp } from '../../util/clamp.js';
import { CONTRACTS, isForPoints } from '../../engine/contracts.js';
import type { Play } from '../../engine/play.js';
import { type Hands, handsOf, BitBoard } from '../bits/bit-board.js';
import { placesOf, sizeOf } from '../../engine/card-sets.js';
import { BEST, type Tally, tallyOf, WORST } from '../bits/tally.js';
import { Search } from './search.js';

/** Probes halve the range, but stay this close to the last bound, where the answer mostly lies. */
const STRIDE = 8;

/** The declarers' final card points under perfect play. A good `guess` only saves time. */
function perfectPoints(board: BitBoard, hands: Hands, guess: number, deadline: number): number {
  const search = new Search(board, hands, 'points', deadline);
  let [lower, upper] = [0, ALL_POINTS];
  for (let target = clamp(guess, 1, ALL_POINTS); lower < upper;) {
    const bound = search.probe(target);
    if (bound >= target) lower = bound;
    else upper = bound;
    target = clamp(Math.ceil((lower + upper) / 2), bound - STRIDE, bound + STRIDE);
  }
  return lower;
}

/** How a two-sided hand ends under perfect play, given the hands at the first lead. Throws `OutOfTime`. */
export function perfectTally(board: BitBoard, hands: Hands, guess: Tally = 60, deadline = Infinity): Tally {
  if (board.isOver) return tallyOf(board, board.declarersIn(hands));
  const all = sizeOf(board.layout.all);
  const takes = (cards: number): boolean => new Search(board, hands, 'cards', deadline).probe(cards) >= cards;
  if (CONTRACTS[board.contract.kind].goal === 'noTrick') return takes(1) ? WORST : BEST;
  if (!isForPoints(board.contract)) return takes(all) ? BEST : WORST;

  const points = perfectPoints(board, hands, guess, deadline);
  if (points === ALL_POINTS && takes(all)) return BEST;
  return points === 0 && !takes(1) ? WORST : points;
}

/** For each legal card of an unfinished hand, how it ends if all four go on perfectly. Not for a Ramsch. */
export function solve(play: Play): Map<Card, Tally> {
  const board = BitBoard.of(play);
  const hands = handsOf(board.layout, play.atFirstLead);
  const tallies = new Map<Card, Tally>();
  let last: Tally | undefined;
  for (const card of placesOf(board.legal(hands[board.turn] ?? 0))) {
    last = perfectTally(board.after(card), hands, last);
    tallies.set(board.layout.cardAt(card), last);
  }
  return tallies;
}
