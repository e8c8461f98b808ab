import { type Card, pointsOf } from '../../engine/cards.js';
import { must } from '../../util/must.js';
import { least, most, preferring } from '../choose.js';
import type { SeatKnowledge } from './seat-knowledge.js';

/** How likely a card is to be left with a trick: by the lower ones out, less the lower ones that guard it. */
function dangerOf(knowledge: SeatKnowledge, card: Card): number {
  const guards = knowledge.besides(card).filter((held) => knowledge.ranking.beats(card, held));
  return knowledge.outUnder(card) - guards.length / 2 + knowledge.heightOf(card);
}

/** A lead that somebody has to overtake. */
function lowLead(knowledge: SeatKnowledge, cards: readonly Card[]): Card {
  return least(
    preferring(cards, (card) => !knowledge.isTop(card)),
    (card) => knowledge.outUnder(card) + knowledge.besides(card).length / 10,
  );
}

function under(knowledge: SeatKnowledge, cards: readonly Card[], best: Card): Card[] {
  return cards.filter((card) => !knowledge.ranking.beats(card, best));
}

export function ramschCard(knowledge: SeatKnowledge, cards: readonly Card[]): Card {
  const lean = preferring(cards, (card) => pointsOf([card]) < 10);
  if (!knowledge.best) return lowLead(knowledge, lean);
  const ducks = under(knowledge, cards, knowledge.best.card);
  if (ducks.length > 0) return most(ducks, (card) => dangerOf(knowledge, card) + pointsOf([card]) / 2);
  // A trick that cannot be avoided is at least the moment to be rid of a high card.
  return (knowledge.behind.length === 0 ? most : least)(lean, (card) => knowledge.heightOf(card));
}

export function bettelCard(knowledge: SeatKnowledge, cards: readonly Card[]): Card {
  const { best, ranking } = knowledge;
  const declarer = must(knowledge.contract.declarer, 'the declarer');
  const mustFollow = (card: Card): boolean => !knowledge.isVoid(declarer, ranking.colourOf(card));
  if (!best) return lowLead(knowledge, knowledge.isDeclaring ? cards : preferring(cards, mustFollow));

  const ducks = under(knowledge, cards, best.card);
  const staysLow = knowledge.isDeclaring || best.seat === declarer || knowledge.behind.includes(declarer);
  if (staysLow && ducks.length === 0) return least(cards, (card) => knowledge.heightOf(card));
  return most(staysLow ? ducks : cards, (card) => dangerOf(knowledge, card));
}
