import type { Move } from '../engine/moves.js';
import type { HandRecord } from '../engine/record.js';
import type { SeatView } from '../engine/view.js';
import type { Effort, Level } from './levels.js';
import { type Review, unreviewed } from './review/findings.js';
import { ruleMove } from './rules/move.js';

export interface MoveJob {
  readonly view: SeatView;
  readonly level: Level;
  readonly effort: Effort;
  readonly seed: number;
  /** Counts the wait for a thread, which `effort` does not. */
  readonly deadline: number;
}

export interface ReviewJob {
  readonly record: HandRecord;
  readonly deadline: number;
}

export function move({ view }: MoveJob): { move: Move | undefined } {
  return { move: ruleMove(view) };
}

export function review({ record }: ReviewJob): Review {
  return unreviewed(record);
}

// Piscina loads a default export when a thread starts.
export default move;
