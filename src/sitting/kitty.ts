import type { Rules } from '../engine/rules.js';
import { sumOf, summed } from './shares.js';
import type { Share } from './turn.js';

/** Money that a turn passes on to the kitty: from the players in `shares`, or else from the pot. */
export interface KittyBooking {
  readonly kind: 'gains-to-kitty' | 'pot-to-kitty';
  readonly shares: readonly Share[];
  readonly kitty: number;
}

/** Where the kitty takes the losses, each winner passes on all that the turn brought them, the pot included. */
export function gainsToKitty(ofTurn: readonly Share[], { kittyTakes }: Rules): KittyBooking[] {
  const gains = summed(ofTurn).filter(({ amount }) => amount > 0);
  if (kittyTakes !== 'losses' || gains.length === 0) return [];
  const shares = gains.map(({ player, amount }) => ({ player, amount: -amount }));
  return [{ kind: 'gains-to-kitty', shares, kitty: sumOf(gains) }];
}
