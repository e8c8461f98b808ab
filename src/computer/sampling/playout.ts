import { type CardSet, firstOf } from '../../engine/card-sets.js';
import type { Random } from '../../engine/deal.js';
import type { BitBoard, Hands } from '../bits/bit-board.js';
import type { Policy, Whims } from '../policy/policy.js';

/** How much less predictable an opponent is taken to be than the model is sure. */
const TEMPERATURE = 2;
const FINE = 2 ** 20;

/** Gumbel noise for these cards: with it, the card with the highest score is one drawn by the model's chances. */
export function whimsFor(cards: CardSet, random: Random): Whims {
  const whims = new Float64Array(32);
  for (let rest = cards; rest !== 0; rest &= rest - 1)
    whims[firstOf(rest)] = -TEMPERATURE * Math.log(-Math.log((random(FINE) + 0.5) / FINE));
  return whims;
}

/** Plays `board` to its end in place, each seat seeing only its own cards. */
export function playOut(board: BitBoard, hands: Hands, policy: Policy, whims?: Whims): BitBoard {
  while (!board.isOver) board.play(policy.cardOf(board, hands[board.turn] ?? 0, whims));
  return board;
}
