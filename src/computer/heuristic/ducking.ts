import { type Card, pointsOf } from '../../engine/cards.js';
import { must } from '../../util/must.js';
import { least, most, preferring } from '../choose.js';
import type { Sight } from './sight.js';

/** How likely a card is to be left with a trick: by the lower ones out, less the lower ones that guard it. */
function dangerOf(sight: Sight, card: Card): number {
  const guards = sight.besides(card).filter((held) => sight.ranking.beats(card, held));
  return sight.outUnder(card) - guards.length / 2 + sight.heightOf(card);
}

/** A lead that somebody has to overtake. */
function lowLead(sight: Sight, cards: readonly Card[]): Card {
  return least(
    preferring(cards, (card) => !sight.isTop(card)),
    (card) => sight.outUnder(card) + sight.besides(card).length / 10,
  );
}

function under(sight: Sight, cards: readonly Card[], best: Card): Card[] {
  return cards.filter((card) => !sight.ranking.beats(card, best));
}

export function ramschCard(sight: Sight, cards: readonly Card[]): Card {
  const lean = preferring(cards, (card) => pointsOf([card]) < 10);
  if (!sight.best) return lowLead(sight, lean);
  const ducks = under(sight, cards, sight.best.card);
  if (ducks.length > 0) return most(ducks, (card) => dangerOf(sight, card) + pointsOf([card]) / 2);
  // A trick that cannot be avoided is at least the moment to be rid of a high card.
  return (sight.behind.length === 0 ? most : least)(lean, (card) => sight.heightOf(card));
}

export function bettelCard(sight: Sight, cards: readonly Card[]): Card {
  const { best, ranking } = sight;
  const declarer = must(sight.contract.declarer, 'the declarer');
  const mustFollow = (card: Card): boolean => !sight.isVoid(declarer, ranking.colourOf(card));
  if (!best) return lowLead(sight, sight.isDeclaring ? cards : preferring(cards, mustFollow));

  const ducks = under(sight, cards, best.card);
  const staysLow = sight.isDeclaring || best.seat === declarer || sight.behind.includes(declarer);
  if (staysLow && ducks.length === 0) return least(cards, (card) => sight.heightOf(card));
  return most(staysLow ? ducks : cards, (card) => dangerOf(sight, card));
}
