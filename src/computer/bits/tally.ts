import { ALL_POINTS } from '../../engine/cards.js';
import { clamp } from '../../util/clamp.js';
import { CONTRACTS, isForPoints } from '../../engine/contracts.js';
import type { BitBoard, SeatSet } from './bit-board.js';

/**
 * How well the declarers end: their card points, or one beyond either end for Schwarz.
 * A Tout or a Bettel knows only the two extremes.
 */
export type Tally = number;

export const BEST: Tally = ALL_POINTS + 1;
export const WORST: Tally = -1;

/** The tally of a hand that is over. */
export function tallyOf(board: BitBoard, declarers: SeatSet): Tally {
  const { layout, contract } = board;
  const taken = board.takenBy(declarers);
  if (CONTRACTS[contract.kind].goal === 'noTrick') return taken === 0 ? BEST : WORST;
  if (taken === layout.all) return BEST;
  return taken === 0 || !isForPoints(contract) ? WORST : layout.pointsIn(taken);
}

export function pointsIn(tally: Tally): number {
  return clamp(tally, 0, ALL_POINTS);
}
