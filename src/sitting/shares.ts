import type { PlayerId } from '../util/ids.js';
import type { Share } from './turn.js';

export function sumOf(shares: readonly Share[]): number {
  return shares.reduce((sum, { amount }) => sum + amount, 0);
}

/** Each player's amount, by their place in `players`. */
export function sharesOf(players: readonly PlayerId[], amounts: readonly number[]): Share[] {
  return players.map((player, at) => ({ player, amount: amounts[at] ?? 0 }));
}

/** One share for each player, in the order in which they first appear. */
export function summed(shares: readonly Share[]): Share[] {
  const sums = new Map<PlayerId, number>();
  for (const { player, amount } of shares) sums.set(player, (sums.get(player) ?? 0) + amount);
  return Array.from(sums, ([player, amount]) => ({ player, amount }));
}

export function withoutZeros(shares: readonly Share[]): Share[] {
  return shares.filter(({ amount }) => amount !== 0);
}

export function bestFirst<Total extends Share>(totals: readonly Total[]): Total[] {
  return totals.toSorted((a, b) => b.amount - a.amount || a.player - b.player);
}
