import { CONTRACTS } from '../engine/contracts.js';
import { type Result, sideOf } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import type { PlayerId } from '../util/ids.js';
import { sumOf, summed, withoutZeros } from './shares.js';
import type { Share } from './turn.js';

/** What lies in the pot, by who paid it in. */
export type Stakes = readonly Share[];

/**
 * What the declarers take from the pot; negative where they lost and have to double it. A Pfennig that does
 * not divide stays in the pot.
 */
export function potShares(result: Result, holders: readonly PlayerId[], pot: number, rules: Rules): Share[] {
  const { seats, won } = sideOf(result);
  const isAtStake =
    rules.stockRule === 'rufspiel'
      ? CONTRACTS[result.kind].sides === 'called'
      : result.kind !== 'ramsch' && won;
  const amount = isAtStake ? Math.floor(pot / seats.length) * (won ? 1 : -1) : 0;
  const declarers = holders.filter((_, at) => seats.some((seat) => seat === at));
  return withoutZeros(declarers.map((player) => ({ player, amount })));
}

/** The stakes after players have paid in (negative shares) or taken out. */
export function stakesAfter(stakes: Stakes, shares: readonly Share[]): Stakes {
  const taken = sumOf(shares);
  if (taken < 0)
    return summed([...stakes, ...shares.map(({ player, amount }) => ({ player, amount: -amount }))]);
  // What a win leaves behind belongs to those who paid first.
  let left = sumOf(stakes) - taken;
  return withoutZeros(
    stakes.map(({ player, amount: stake }) => {
      const amount = Math.min(stake, left);
      left -= amount;
      return { player, amount };
    }),
  );
}
