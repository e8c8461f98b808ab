import type { Telling } from '../../../ledger/score-sheet/hands.js';
import { positionsOf, type Slot, type Target } from '../../../ledger/score-sheet/slots.js';
import type { Reading } from '../../../phrases/interpret.js';
import { outcomeOf, reportOf } from '../../../sitting/reports.js';
import { haveSamePeople, type Places } from '../../../sitting/seating.js';
import type { Outcome } from '../../../sitting/turn.js';

/** The likely readings of a phrase, and the hand that it was typed for. */
export interface Offer {
  readonly target: Target;
  readonly number: number;
  readonly places: Places;
  readonly isReseated: boolean;
  /** All readings share the key of the phrase, so only one of them is ever booked. */
  readonly key: string;
  readonly readings: readonly { readonly outcome: Outcome; readonly statesRunners: boolean }[];
}

export function offerOf(slot: Slot, target: Target, likely: readonly Reading[], key: string): Offer {
  const { number, seating, holders, isReseated = false } = slot;
  const readings = likely.map(({ report, statesRunners }) => ({
    outcome: outcomeOf(report, positionsOf(slot)),
    statesRunners,
  }));
  return { target, number, places: { seating, holders }, isReseated, key, readings };
}

/** Where others hold the cards by now, the hand goes in where it was played. */
export function targetNow(offer: Offer, slot: Slot): Target {
  const hasMovedOn = slot.kind === 'next' && !haveSamePeople(slot.holders, offer.places.holders);
  return hasMovedOn ? { ...offer.target, forgotten: offer.number } : offer.target;
}

/** One reading, told among those who held cards when it was typed. Nothing if that can no longer be done. */
export function accepted(offer: Offer, choice: number, found: Slot): [Slot, Telling] | undefined {
  const { places, isReseated, key } = offer;
  const fits = (slot: Slot): boolean => haveSamePeople(slot.holders, places.holders);
  const slot =
    isReseated || (found.kind === 'insert' && !fits(found))
      ? { ...found, ...places, isReseated: true }
      : found;
  const reading = offer.readings[choice];
  const report =
    reading && fits(slot) && reportOf({ ...places, outcome: reading.outcome }, positionsOf(slot));
  return report ? [slot, { report, statesRunners: reading.statesRunners, key }] : undefined;
}
