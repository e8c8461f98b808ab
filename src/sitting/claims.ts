// Runners that are claimed at a real table after the hand has been told.
import { CONTRACTS } from '../engine/contracts.js';
import { mostRunners } from '../engine/impossible.js';
import { priceOf } from '../engine/price.js';
import type { DeclaredResult } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import type { HandOutcome, Outcome } from './turn.js';

export interface PricedClaim {
  /** The hand with that many runners. */
  readonly result: DeclaredResult;
  /** By seat, on top of what had been paid. */
  readonly payout: readonly number[];
}

/** For more runners than were paid, the losers pay the rest. For fewer, they get twice the excess back. */
export function pricedClaims({ result: told, claims }: HandOutcome, rules: Rules): PricedClaim[] {
  if (told.kind === 'ramsch') return [];
  return claims.map((runners, at) => {
    const before = claims[at - 1] ?? told.runners;
    const result = { ...told, runners };
    const paid = priceOf({ ...told, runners: before }, rules).payout;
    const times = runners < before ? 2 : 1;
    return {
      result,
      payout: priceOf(result, rules).payout.map((due, seat) => times * (due - (paid[seat] ?? 0))),
    };
  });
}

/** The numbers of runners that would change the price. */
export interface OpenClaims {
  readonly more: readonly number[];
  readonly fewer: readonly number[];
}

export const NO_CLAIMS: OpenClaims = { more: [], fewer: [] };

/** Nothing more can be claimed once an excess has been paid back. */
export function openClaims({ result, claims }: HandOutcome, rules: Rules): OpenClaims {
  if (result.kind === 'ramsch' || CONTRACTS[result.kind].runners === 'all') return NO_CLAIMS;
  const [paid = 0, before = 0] = [result.runners, ...claims].reverse();
  if (paid < before) return NO_CLAIMS;
  const priceWith = (runners: number): number => priceOf({ ...result, runners }, rules).each;
  const counts = Array.from({ length: mostRunners(result.kind, rules) + 1 }, (_, count) => count).filter(
    (count) => priceWith(count) !== priceWith(paid),
  );
  return { more: counts.filter((count) => count > paid), fewer: counts.filter((count) => count < paid) };
}

/**
 * A correction keeps the claims, with the runners that they were made against. It drops them by naming other
 * runners than were first told, by saying that there were none, or with a contract that cannot have so many.
 */
export function keepingClaims(old: Outcome, told: Outcome, statesRunners: boolean, rules: Rules): Outcome {
  if (old.kind !== 'hand' || told.kind !== 'hand' || old.claims.length === 0) return told;
  const [{ result: before, claims }, { result }] = [old, told];
  if (before.kind === 'ramsch' || result.kind === 'ramsch') return told;
  const saysOtherwise = statesRunners && (result.runners === 0 || result.runners !== before.runners);
  const canHaveThem =
    CONTRACTS[result.kind].runners !== 'all' &&
    Math.max(before.runners, ...claims) <= mostRunners(result.kind, rules);
  return saysOtherwise || !canHaveThem
    ? told
    : { kind: 'hand', result: { ...result, runners: before.runners }, claims };
}
