// What the words beside a row's amounts say that it is.
import type { Role } from './choices.js';
import { type Amounts, isLikeAHand } from './shapes.js';
import { sumOf } from './sheet.js';
import {
  isCarryLabel,
  isPaymentLabel,
  isStakeLabel,
  isTotalsLabel,
  mentionsPayment,
  mentionsTotals,
} from './words.js';

export type Label = 'totals' | 'perhaps-totals' | 'carry' | 'payment' | 'stake' | 'substitute' | 'ignored';

export const CHOSEN_LABELS: Partial<Record<Role, Label>> = {
  total: 'totals',
  opening: 'carry',
  payment: 'payment',
  stake: 'stake',
  ignored: 'ignored',
};

/** A note beside a hand may speak of paying, too: the amounts have to bear the word out. */
export function labelOf(words: string[], amounts: Amounts, marked: boolean): Label | undefined {
  if (words.length === 0) return undefined;
  if (words.some(isTotalsLabel)) return 'totals';
  if (words.some(isCarryLabel)) return 'carry';
  if (words.some(mentionsPayment) && (marked || amounts.size <= 2)) return 'payment';
  if (words.some(isPaymentLabel) && !isLikeAHand(amounts)) return 'payment';
  const isOneSided = sumOf(amounts.values()) > 0 && [...amounts.values()].every((amount) => amount > 0);
  if (isOneSided && words.some(isStakeLabel)) return 'stake';
  return words.some(mentionsTotals) ? 'perhaps-totals' : undefined;
}
