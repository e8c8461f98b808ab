import { priceOf } from './price.js';
import type { Result } from './result.js';
import type { Rules } from './rules.js';
import { SEATS } from './seats.js';

/**
 * What a table reports, typed or by the form. Players are known by their position: first those who hold
 * cards, from forehand, then the others.
 */
export type Report =
  | { readonly kind: 'hand'; readonly result: Result }
  | { readonly kind: 'stock' | 'thrown-in' | 'bock-round' | 'ramsch-round' }
  | { readonly kind: 'amounts'; readonly amounts: readonly number[] };

/** What each of `count` players gets, apart from a pot that the hand wins. */
export function payoutOf(report: Report, rules: Rules, count: number): number[] {
  if (report.kind === 'amounts') return [...report.amounts];
  const paid = report.kind === 'stock' ? 0 - rules.stock : 0;
  const payout = report.kind === 'hand' ? priceOf(report.result, rules).payout : SEATS.map(() => paid);
  return Array.from({ length: count }, (_, position) => payout[position] ?? 0);
}
