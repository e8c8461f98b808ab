import { type Result, sideOf } from './result.js';
import type { Rules } from './rules.js';
import { type BySeat, bySeat } from './seats.js';

/**
 * What each seat takes from a pot of `pot` after a hand; negative where declarers who lost have to double it.
 * A Pfennig that does not divide stays in the pot.
 */
export function potPayout(result: Result, pot: number, rules: Rules): BySeat<number> {
  const { seats, won } = sideOf(result);
  const onlyRufspiel = rules.stockRule === 'rufspiel';
  const isAtStake = onlyRufspiel ? result.kind === 'rufspiel' : result.kind !== 'ramsch' && won;
  const share = isAtStake ? Math.floor(pot / seats.length) : 0;
  return bySeat((seat) => (seats.includes(seat) ? (won ? share : 0 - share) : 0));
}
