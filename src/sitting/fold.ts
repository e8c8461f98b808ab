import { priceOf } from '../engine/price.js';
import type { Result } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { pricedClaims } from './claims.js';
import { potShares, type Stakes, stakesAfter } from './pot.js';
import { dealtOn, type Seating } from './seating.js';
import { bestFirst, sharesOf, sumOf, summed } from './shares.js';
import { type HandOutcome, isDeal, type Share, type Turn } from './turn.js';

/** Money that a turn moves. Whatever the shares do not sum to goes into the pot, or comes out of it. */
export type Booking = { readonly shares: readonly Share[] } & (
  | { readonly kind: 'hand' | 'runners'; readonly rules: Rules; readonly result: Result }
  | { readonly kind: 'stock' | 'thrown-in'; readonly rules: Rules }
  | { readonly kind: 'amounts' | 'pot-won' | 'pot-doubled' | 'pot-returned' }
);

export interface Line<Kept extends Turn = Turn> {
  readonly turn: Kept;
  /** What the turn is about comes first, then claims, then the pot. */
  readonly bookings: readonly Booking[];
}

/** Where a run of hands stands. */
export interface Standing {
  readonly rules: Rules;
  /** Clockwise from whoever deals next. */
  readonly seating: Seating;
  readonly stakes: Stakes;
}

export interface Sitting<Kept extends Turn = Turn> extends Standing {
  readonly lines: readonly Line<Kept>[];
}

export const potOf = ({ stakes }: Standing): number => sumOf(stakes);

function handBookings(standing: Standing, { holders }: Turn, outcome: HandOutcome): Booking[] {
  const { rules } = standing;
  const { result } = outcome;
  const bookings = [
    { kind: 'hand' as const, result, payout: priceOf(result, rules).payout },
    ...pricedClaims(outcome, rules).map((claim) => ({ kind: 'runners' as const, ...claim })),
  ].map(({ payout, ...about }) => ({ rules, shares: sharesOf(holders, payout), ...about }));
  const shares = potShares(result, holders, potOf(standing), rules);
  if (shares.length === 0) return bookings;
  return [...bookings, { kind: sumOf(shares) > 0 ? 'pot-won' : 'pot-doubled', shares }];
}

function bookingsOf(standing: Standing, turn: Turn): Booking[] {
  const { rules, stakes } = standing;
  const { outcome, holders } = turn;
  switch (outcome.kind) {
    case 'hand':
      return handBookings(standing, turn, outcome);
    case 'stock':
    case 'thrown-in': {
      const amount = outcome.kind === 'stock' ? 0 - rules.stock : 0;
      return [{ kind: outcome.kind, rules, shares: holders.map((player) => ({ player, amount })) }];
    }
    case 'amounts':
      return [outcome];
    case 'pot-returned':
      return stakes.length > 0 ? [{ kind: 'pot-returned', shares: stakes }] : [];
    case 'seated':
      return [];
  }
}

function seatingAfter({ seating }: Standing, turn: Turn): Seating {
  if (isDeal(turn)) return dealtOn(turn.seating);
  return turn.outcome.kind === 'seated' ? turn.seating : seating;
}

/** All that follows from a list of turns. To correct a sitting is to change the list and fold it again. */
export function fold<Kept extends Turn>(rules: Rules, turns: readonly Kept[]): Sitting<Kept> {
  let standing: Standing = { rules, seating: [], stakes: [] };
  const lines = turns.map((turn) => {
    const bookings = bookingsOf(standing, turn);
    standing = {
      rules: standing.rules,
      seating: seatingAfter(standing, turn),
      stakes: bookings.reduce((stakes, { shares }) => stakesAfter(stakes, shares), standing.stakes),
    };
    return { turn, bookings };
  });
  return { lines, ...standing };
}

/** Everyone with a share in these lines, best first. With the pot, the amounts sum to zero. */
export function totalsOf(lines: readonly Line[]): Share[] {
  return bestFirst(summed(lines.flatMap(({ bookings }) => bookings.flatMap(({ shares }) => shares))));
}
