import type { Random } from '../../engine/deal.js';
import type { Move } from '../../engine/moves.js';
import type { Doublings } from '../../engine/score.js';
import type { SeatView } from '../../engine/view.js';
import type { Level } from '../levels.js';
import type { Evidence } from '../reasons.js';

/** How hard a level tries. */
export interface Skill {
  /** The most deals that it samples for a card. */
  readonly worlds: number;
  /** With this many tricks left it solves each deal, besides playing it out. */
  readonly solvedTricks: number;
}

export const SKILLS: Record<Exclude<Level, 'beginner'>, Skill> = {
  regular: { worlds: 60, solvedTricks: 4 },
  expert: { worlds: 1500, solvedTricks: 5 },
};

export interface Thinking extends Skill {
  readonly view: SeatView;
  readonly random: Random;
  readonly isTimeUp: () => boolean;
}

/** A move, and what the sampling found that bears on it. */
export interface Decision {
  readonly move: Move;
  readonly evidence?: Evidence;
}

export const doublingsIn = ({ laid, doubled }: SeatView): Doublings => ({
  legen: laid.length,
  contra: doubled.length,
});
