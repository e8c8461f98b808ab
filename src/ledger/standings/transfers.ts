import type { Share } from '../../sitting/turn.js';
import type { PlayerId } from '../../util/ids.js';

export interface Transfer {
  readonly from: PlayerId;
  readonly to: PlayerId;
  readonly amount: number;
}

/**
 * Who pays whom, in at most one transfer fewer than there are players. Debtors and creditors queue by their
 * ids and never by their amounts, so making one transfer, or part of it, leaves the others as they were.
 */
export function transfersFor(balances: readonly Share[]): Transfer[] {
  const queue = (sign: number): { player: PlayerId; left: number }[] =>
    balances
      .filter(({ amount }) => Math.sign(amount) === sign)
      .map(({ player, amount }) => ({ player, left: Math.abs(amount) }))
      .sort((a, b) => a.player - b.player);
  const creditors = queue(1).reverse();
  const transfers: Transfer[] = [];

  for (const debtor of queue(-1)) {
    for (let creditor = creditors.at(-1); creditor && debtor.left > 0; creditor = creditors.at(-1)) {
      const amount = Math.min(debtor.left, creditor.left);
      transfers.push({ from: debtor.player, to: creditor.player, amount });
      debtor.left -= amount;
      creditor.left -= amount;
      if (creditor.left === 0) creditors.pop();
    }
  }
  return transfers;
}
