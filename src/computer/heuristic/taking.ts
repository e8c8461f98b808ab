import { type Card, pointsOf, rankOf, suitOf } from '../../engine/cards.js';
import { CONTRACTS } from '../../engine/contracts.js';
import { must } from '../../util/must.js';
import { SEATS } from '../../engine/seats.js';
import { boundCard } from '../../engine/tricks.js';
import { least, most, preferring } from '../choose.js';
import type { SeatKnowledge } from './seat-knowledge.js';

/** A trick with an ace or a ten in it. */
const FAT = 10;

function isOfficer(knowledge: SeatKnowledge, card: Card): boolean {
  return CONTRACTS[knowledge.contract.kind].trumpRanks.includes(rankOf(card));
}

/** What it hurts to part with a card, apart from its points. */
function useOf(knowledge: SeatKnowledge, card: Card): number {
  if (knowledge.isTrump(card)) return 5 + (isOfficer(knowledge, card) ? 8 : 0) + 4 * knowledge.heightOf(card);
  // Throwing from a short suit frees the hand to trump it.
  return (knowledge.isTop(card) ? 3 : 0) + knowledge.besides(card).length / 4 + knowledge.heightOf(card);
}

function cheapest(knowledge: SeatKnowledge, cards: readonly Card[]): Card {
  return least(cards, (card) => pointsOf([card]) + useOf(knowledge, card));
}

/** Schmieren: the card that gives a friend's trick most points, less what it is worth keeping. */
function richest(knowledge: SeatKnowledge, cards: readonly Card[]): Card {
  return most(cards, (card) => pointsOf([card]) - useOf(knowledge, card));
}

function highest(knowledge: SeatKnowledge, cards: readonly Card[]): Card {
  return most(cards, (card) => knowledge.heightOf(card));
}

/** The declaring side draws trumps, then cashes its suits, and leaves the called suit to the defenders. */
function declarersLead(knowledge: SeatKnowledge, cards: readonly Card[]): Card {
  const { view, contract } = knowledge;
  const trumps = cards.filter(knowledge.isTrump);
  const foes = SEATS.filter((seat) => !knowledge.isFriend(seat));
  if (trumps.length > 0 && foes.some((seat) => !knowledge.isVoid(seat, 'trump'))) {
    const top = highest(knowledge, trumps);
    const isCalled = view.seat !== contract.declarer && CONTRACTS[contract.kind].sides === 'called';
    if (knowledge.isTop(top) || (isCalled && pointsOf([top]) < FAT)) return top;
    if (knowledge.outIn('trump').length > 1)
      return least(trumps, (card) => pointsOf([card]) + knowledge.heightOf(card));
  }
  const ace = boundCard({ ...view, contract });
  const plain = preferring(cards, (card) => !knowledge.isTrump(card));
  const free = preferring(plain, (card) => !ace || suitOf(card) !== suitOf(ace));
  if (free.some(knowledge.isTop)) return highest(knowledge, free.filter(knowledge.isTop));
  return contract.tout ? highest(knowledge, cards) : cheapest(knowledge, free);
}

/** Defenders seek the called ace, cash their own aces, and keep off trumps. */
function defendersLead(knowledge: SeatKnowledge, cards: readonly Card[]): Card {
  const ace = boundCard({ ...knowledge.view, contract: knowledge.contract });
  const plain = cards.filter((card) => !knowledge.isTrump(card));
  const seeking = plain.filter((card) => ace && suitOf(card) === suitOf(ace));
  // The more of the suit one holds, the likelier the other defender can trump it.
  if (seeking.length > 0)
    return seeking.length > 2 ? highest(knowledge, seeking) : cheapest(knowledge, seeking);
  const cashable = plain.filter((card) => knowledge.isTop(card) && isSafe(knowledge, card, card));
  if (cashable.length > 0) return most(cashable, (card) => knowledge.outUnder(card));
  return cheapest(knowledge, plain.length > 0 ? plain : cards);
}

/** Whether a card that is winning the trick can be expected to hold it against those still to play. */
function isSafe(knowledge: SeatKnowledge, card: Card, lead: Card): boolean {
  const led = knowledge.ranking.colourOf(lead);
  return knowledge.behind.every((seat) => {
    if (knowledge.isFriend(seat)) return true;
    const isShort =
      knowledge.isVoid(seat, led) ||
      (led !== 'trump' && knowledge.outIn(led).length <= knowledge.behind.length);
    if (!isShort) return knowledge.ranking.colourOf(card) !== led || knowledge.isTop(card);
    return knowledge.isVoid(seat, 'trump') || (knowledge.isTrump(card) && knowledge.isTop(card));
  });
}

function follow(knowledge: SeatKnowledge, cards: readonly Card[], lead: Card): Card {
  const best = must(knowledge.best, 'the best card');
  const winners = cards.filter((card) => knowledge.ranking.beats(card, best.card));
  if (knowledge.contract.tout) {
    if (winners.length > 0)
      return knowledge.behind.length > 0 ? highest(knowledge, winners) : cheapest(knowledge, winners);
    return least(cards, (card) => useOf(knowledge, card) - knowledge.outOver(card));
  }
  if (knowledge.isFriend(best.seat) && isSafe(knowledge, best.card, lead)) return richest(knowledge, cards);

  const safe = winners.filter((card) => isSafe(knowledge, card, lead));
  if (safe.length > 0) return most(safe, (card) => pointsOf([card]) / 2 - 10 * knowledge.heightOf(card));
  const modest = winners.filter((card) => pointsOf([card]) < FAT);
  const isWorthIt = pointsOf(knowledge.view.trick.cards) >= FAT;
  if (modest.length > 0 && !knowledge.isFriend(best.seat))
    return isWorthIt ? highest(knowledge, modest) : cheapest(knowledge, modest);
  return cheapest(knowledge, cards);
}

/** The card for a game in which tricks are wanted. */
export function takingCard(knowledge: SeatKnowledge, cards: readonly Card[]): Card {
  const [lead] = knowledge.view.trick.cards;
  if (lead) return follow(knowledge, cards, lead);
  return knowledge.isDeclaring ? declarersLead(knowledge, cards) : defendersLead(knowledge, cards);
}
