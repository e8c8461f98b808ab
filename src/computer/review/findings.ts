import type { Card } from '../../engine/cards.js';
import { CONTRACTS } from '../../engine/contracts.js';
import type { HandRecord } from '../../engine/record.js';
import type { Result } from '../../engine/result.js';
import type { BySeat, Seat } from '../../engine/seats.js';

/** How the hand would end from some point on, with all cards open and no further mistake. */
export interface Prospect {
  readonly result: Result;
  readonly payout: BySeat<number>;
}

/** A card that changed the outcome. */
export interface TurningPoint {
  /** Into the record's `plays`, from 0. */
  readonly index: number;
  readonly seat: Seat;
  readonly card: Card;
  readonly better: Card;
  /** The card points that it cost the seat's side; 0 where only tricks were at stake. */
  readonly points: number;
  /** What it cost the seat, in the rules' amounts. */
  readonly cost: number;
  readonly played: Prospect;
  readonly best: Prospect;
}

export interface Review {
  /**
   * `perfectPlay`: two sides, solved exactly. `escape`: a Ramsch, which has no perfect play; the one turning
   * point, if any, is the last card in the closing tricks with which the loser could have made sure of not losing.
   * `unplayed`: a Sie.
   */
  readonly method: 'perfectPlay' | 'escape' | 'unplayed';
  /** The deal under perfect play from the first lead, if the analysis got that far. */
  readonly fromStart?: Prospect;
  /** In the order played. */
  readonly turningPoints: readonly TurningPoint[];
  /** The analysis runs backwards. When it was cut short, plays before `checkedFrom` were not looked at. */
  readonly cutShort: boolean;
  readonly checkedFrom: number;
}

/** The review of a hand before any card has been looked at. */
export function unreviewed({ contract, plays }: HandRecord): Review {
  const { goal } = CONTRACTS[contract.kind];
  const method = goal === 'laidDown' ? 'unplayed' : goal === 'fewestPoints' ? 'escape' : 'perfectPlay';
  return { method, turningPoints: [], cutShort: plays.length > 0, checkedFrom: plays.length };
}
