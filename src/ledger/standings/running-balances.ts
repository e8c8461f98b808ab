import type { Share } from '../../sitting/turn.js';
import type { PlayerId } from '../../util/ids.js';

/** Changes in their order become each player's running balance. */
export function runningBalances(
  changes: readonly (Share & { at: number })[],
): Map<PlayerId, [number, number][]> {
  const balances = new Map<PlayerId, [number, number][]>();
  for (const { player, at, amount } of changes) {
    const points = balances.get(player) ?? [];
    points.push([at, (points.at(-1)?.[1] ?? 0) + amount]);
    balances.set(player, points);
  }
  return balances;
}
