// Changes the order of contracts by taps.
import type { Bid } from '../../../engine/contracts.js';
import { DEFAULT_RULES } from '../../../engine/rules.js';

/** Those that stay keep their order. A new one goes above the nearest that is usually below it. */
export function withContracts(order: readonly Bid[], picked: readonly string[]): Bid[] {
  const kept = order.filter((bid) => picked.includes(bid));
  let below: Bid | undefined;
  for (const bid of DEFAULT_RULES.contracts.filter((each) => picked.includes(each))) {
    if (!kept.includes(bid)) kept.splice(below ? kept.indexOf(below) + 1 : 0, 0, bid);
    below = bid;
  }
  return kept;
}

/** The neighbours that can change places. Rufspiel stays lowest and Sie highest. */
export function neighbours(order: readonly Bid[]): { lower: Bid; higher: Bid }[] {
  return order.flatMap((lower, at) => {
    const higher = order[at + 1];
    return higher && higher !== 'sie' && lower !== 'rufspiel' ? { lower, higher } : [];
  });
}

export function raised(order: readonly Bid[], bid: string | undefined): readonly Bid[] {
  const pair = neighbours(order).find(({ lower }) => lower === bid);
  return pair ? order.toSpliced(order.indexOf(pair.lower), 2, pair.higher, pair.lower) : order;
}
