import type { Move } from '../engine/moves.js';
import type { HandRecord } from '../engine/record.js';
import type { SeatView } from '../engine/view.js';
import type { Effort, Level } from './levels.js';
import type { Review } from './review/findings.js';
import { reviewOf } from './review/review.js';
import { chooseMove } from './sampling/move.js';

export interface MoveJob {
  readonly view: SeatView;
  readonly level: Level;
  readonly effort: Effort;
  readonly seed: number;
  /** An instant. Unlike `effort`, it includes the time spent waiting for a thread. */
  readonly deadline: number;
}

export interface ReviewJob {
  readonly record: HandRecord;
  readonly deadline: number;
}

export function move({ view, level, effort, seed, deadline }: MoveJob): { move: Move | undefined } {
  return { move: chooseMove(view, level, effort, seed, deadline) };
}

export function review({ record, deadline }: ReviewJob): Review {
  return reviewOf(record, deadline);
}
