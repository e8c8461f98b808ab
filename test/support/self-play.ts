import { seededRandom } from '../../src/computer/random.js';
import { heuristicMove } from '../../src/computer/heuristic/move.js';
import { deal } from '../../src/engine/deal.js';
import {
  act,
  type Hand,
  handResult,
  legalMoves,
  phaseOf,
  startHand,
  waitingFor,
} from '../../src/engine/hand.js';
import type { Move } from '../../src/engine/moves.js';
import { priceOf } from '../../src/engine/price.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { SEATS } from '../../src/engine/seats.js';
import { type SeatView, seatView } from '../../src/engine/view.js';

export type Chooser = (view: SeatView) => Move | undefined;

/** Plays a hand on through the engine. As at a table, those who may double or offer are asked first. */
export function selfPlay(
  start: Hand,
  choosers: readonly Chooser[],
  until: (hand: Hand) => boolean = () => false,
) {
  let hand = start;
  while (phaseOf(hand) !== 'over' && !until(hand)) {
    const waited = waitingFor(hand);
    const before = hand;
    const mayInterrupt = hand.play ? hand.play.trick.cards.length === 1 : hand.actions.length < 9;
    const others = mayInterrupt
      ? SEATS.filter((seat) => !waited.includes(seat) && legalMoves(before, seat).length > 0)
      : [];
    for (const seat of [...others, waited[0]!]) {
      const move = choosers[seat]!(seatView(hand, seat));
      if (!move) continue;
      hand = act(hand, { seat, move });
      break;
    }
    if (hand === before) throw new Error('Nobody moves.');
  }
  return hand;
}

export const BEGINNERS: Chooser[] = [heuristicMove, heuristicMove, heuristicMove, heuristicMove];

export const dealtHand = (seed: number, rules = DEFAULT_RULES) =>
  startHand(rules, deal(rules.deck, seededRandom(seed)));

export function payoutOfHand(hand: Hand) {
  const result = handResult(hand);
  return result ? priceOf(result, hand.rules).payout : [0, 0, 0, 0];
}
