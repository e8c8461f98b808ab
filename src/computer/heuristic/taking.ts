import { type Card, pointsOf, rankOf, suitOf } from '../../engine/cards.js';
import { CONTRACTS } from '../../engine/contracts.js';
import { must } from '../../util/must.js';
import { SEATS } from '../../engine/seats.js';
import { boundAce } from '../../engine/tricks.js';
import { least, most, preferring } from '../choose.js';
import type { Sight } from './sight.js';

/** A trick with an ace or a ten in it. */
const FAT = 10;

function isOfficer(sight: Sight, card: Card): boolean {
  return CONTRACTS[sight.contract.kind].trumpRanks.includes(rankOf(card));
}

/** What it hurts to part with a card, apart from its points. */
function useOf(sight: Sight, card: Card): number {
  if (sight.isTrump(card)) return 5 + (isOfficer(sight, card) ? 8 : 0) + 4 * sight.heightOf(card);
  // Throwing from a short suit frees the hand to trump it.
  return (sight.isTop(card) ? 3 : 0) + sight.besides(card).length / 4 + sight.heightOf(card);
}

function cheapest(sight: Sight, cards: readonly Card[]): Card {
  return least(cards, (card) => pointsOf([card]) + useOf(sight, card));
}

/** Schmieren. */
function richest(sight: Sight, cards: readonly Card[]): Card {
  return most(cards, (card) => pointsOf([card]) - useOf(sight, card));
}

function highest(sight: Sight, cards: readonly Card[]): Card {
  return most(cards, (card) => sight.heightOf(card));
}

/** The declaring side draws trumps, then cashes its suits, and leaves the called suit to the defenders. */
function declarersLead(sight: Sight, cards: readonly Card[]): Card {
  const { view, contract } = sight;
  const trumps = cards.filter(sight.isTrump);
  const foes = SEATS.filter((seat) => !sight.isFriend(seat));
  if (trumps.length > 0 && foes.some((seat) => !sight.isVoid(seat, 'trump'))) {
    const top = highest(sight, trumps);
    const isCalled = view.seat !== contract.declarer && contract.kind !== 'hochzeit';
    if (sight.isTop(top) || (isCalled && pointsOf([top]) < FAT)) return top;
    if (sight.outIn('trump').length > 1)
      return least(trumps, (card) => pointsOf([card]) + sight.heightOf(card));
  }
  const ace = boundAce({ ...view, contract });
  const plain = preferring(cards, (card) => !sight.isTrump(card));
  const free = preferring(plain, (card) => !ace || suitOf(card) !== suitOf(ace));
  if (free.some(sight.isTop)) return highest(sight, free.filter(sight.isTop));
  return contract.tout ? highest(sight, cards) : cheapest(sight, free);
}

/** Defenders seek the called ace, cash their own aces, and keep off trumps. */
function defendersLead(sight: Sight, cards: readonly Card[]): Card {
  const ace = boundAce({ ...sight.view, contract: sight.contract });
  const plain = cards.filter((card) => !sight.isTrump(card));
  const seeking = plain.filter((card) => ace && suitOf(card) === suitOf(ace));
  // The more of the suit one holds, the likelier the other defender can trump it.
  if (seeking.length > 0) return seeking.length > 2 ? highest(sight, seeking) : cheapest(sight, seeking);
  const cashable = plain.filter((card) => sight.isTop(card) && isSafe(sight, card, card));
  if (cashable.length > 0) return most(cashable, (card) => sight.outUnder(card));
  return cheapest(sight, plain.length > 0 ? plain : cards);
}

/** Whether a card that is winning the trick can be expected to hold it against those still to play. */
function isSafe(sight: Sight, card: Card, lead: Card): boolean {
  const led = sight.ranking.colourOf(lead);
  return sight.behind.every((seat) => {
    if (sight.isFriend(seat)) return true;
    const isShort =
      sight.isVoid(seat, led) || (led !== 'trump' && sight.outIn(led).length <= sight.behind.length);
    if (!isShort) return sight.ranking.colourOf(card) !== led || sight.isTop(card);
    return sight.isVoid(seat, 'trump') || (sight.isTrump(card) && sight.isTop(card));
  });
}

function follow(sight: Sight, cards: readonly Card[], lead: Card): Card {
  const best = must(sight.best, 'the best card');
  const winners = cards.filter((card) => sight.ranking.beats(card, best.card));
  if (sight.contract.tout) {
    if (winners.length > 0)
      return sight.behind.length > 0 ? highest(sight, winners) : cheapest(sight, winners);
    return least(cards, (card) => useOf(sight, card) - sight.outOver(card));
  }
  if (sight.isFriend(best.seat) && isSafe(sight, best.card, lead)) return richest(sight, cards);

  const safe = winners.filter((card) => isSafe(sight, card, lead));
  if (safe.length > 0) return most(safe, (card) => pointsOf([card]) / 2 - 10 * sight.heightOf(card));
  const modest = winners.filter((card) => pointsOf([card]) < FAT);
  const isWorthIt = pointsOf(sight.view.trick.cards) >= FAT;
  if (modest.length > 0 && !sight.isFriend(best.seat))
    return isWorthIt ? highest(sight, modest) : cheapest(sight, modest);
  return cheapest(sight, cards);
}

/** The card for a game in which tricks are wanted. */
export function takingCard(sight: Sight, cards: readonly Card[]): Card {
  const [lead] = sight.view.trick.cards;
  if (lead) return follow(sight, cards, lead);
  return sight.isDeclaring ? declarersLead(sight, cards) : defendersLead(sight, cards);
}
