import type { Card } from '../../engine/cards.js';
import { CONTRACTS } from '../../engine/contracts.js';
import type { SeatView } from '../../engine/view.js';
import { bettelCard, ramschCard } from './ducking.js';
import { Sight } from './sight.js';
import { takingCard } from './taking.js';

export function playableCards({ legal }: SeatView): Card[] {
  return legal.flatMap((move) => (move.type === 'play' ? move.card : []));
}

/** The card that custom asks for, out of all legal ones or out of those that a search finds equal. */
export function ruleCard(view: SeatView, among: readonly Card[] = playableCards(view)): Card {
  const sight = new Sight(view);
  const { goal } = CONTRACTS[sight.contract.kind];
  if (goal === 'fewestPoints') return ramschCard(sight, among);
  return goal === 'noTrick' ? bettelCard(sight, among) : takingCard(sight, among);
}
