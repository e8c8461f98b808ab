import type { Card } from '../../engine/cards.js';
import { CONTRACTS } from '../../engine/contracts.js';
import type { SeatView } from '../../engine/view.js';
import { bettelCard, ramschCard } from './ducking.js';
import { SeatKnowledge } from './seat-knowledge.js';
import { takingCard } from './taking.js';

export function playableCards({ legal }: SeatView): Card[] {
  return legal.flatMap((move) => (move.type === 'play' ? move.card : []));
}

/** The card that players' rules of thumb choose, out of all legal ones or out of those that a search finds equal. */
export function heuristicCard(view: SeatView, among: readonly Card[] = playableCards(view)): Card {
  const knowledge = new SeatKnowledge(view);
  const { goal } = CONTRACTS[knowledge.contract.kind];
  if (goal === 'fewestPoints') return ramschCard(knowledge, among);
  return goal === 'noTrick' ? bettelCard(knowledge, among) : takingCard(knowledge, among);
}
