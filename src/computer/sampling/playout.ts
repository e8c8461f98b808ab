import { type CardSet, firstOf } from '../../engine/card-sets.js';
import type { Random } from '../../engine/deal.js';
import type { BitBoard, Hands } from '../bits/bit-board.js';
import type { Policy, Noise } from '../policy/policy.js';

/** How much less predictable an opponent is taken to be than the model is sure. */
export const OPPONENTS_TEMPERATURE = 2;
const FINE = 2 ** 20;

/** Gumbel noise for these cards: with it, the card with the highest score is one drawn by the model's chances. */
export function noiseFor(cards: CardSet, random: Random): Noise {
  const noise = new Float64Array(32);
  for (let rest = cards; rest !== 0; rest &= rest - 1)
    noise[firstOf(rest)] = -OPPONENTS_TEMPERATURE * Math.log(-Math.log((random(FINE) + 0.5) / FINE));
  return noise;
}

/** Plays `board` to its end in place, each seat seeing only its own cards. */
export function playOut(board: BitBoard, hands: Hands, policy: Policy, noise?: Noise): BitBoard {
  while (!board.isOver) board.play(policy.cardOf(board, hands[board.turn] ?? 0, noise));
  return board;
}
