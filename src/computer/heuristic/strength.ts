import type { Deck } from '../../engine/cards.js';
import { CONTRACTS, type Game } from '../../engine/contracts.js';
import type { Layout } from '../../engine/layout.js';
import { before, type CardSet, firstOf, has, lastOf, sizeOf, topRun } from '../../engine/card-sets.js';

/** What each of the four highest trumps adds to the 1 that any trump counts. */
const TOP_TRUMPS = [1, 0.75, 0.55, 0.45];
const LOWER_OFFICER = 0.2;
const SURE_SIDE_CARD = 0.75;
const CARD_BEHIND_ACE = 0.2;
const SUIT_WITHOUT_ACE = -0.3;

/** A hand counted the way players do, in trumps: high ones and aces add, suits without their ace take away. */
export function strengthOf(layout: Layout, hand: CardSet): number {
  let strength = sizeOf(hand & layout.trumps);
  for (let rest = hand & layout.officers; rest !== 0; rest &= rest - 1)
    strength += TOP_TRUMPS[firstOf(rest)] ?? LOWER_OFFICER;
  // Where only four cards are trumps, a long suit is as good as a second trump suit.
  const behindAce = layout.trumps === layout.officers ? 2 * CARD_BEHIND_ACE : CARD_BEHIND_ACE;
  for (const suit of layout.suits) {
    const own = hand & suit;
    const sure = topRun(own, suit & ~hand);
    if (sure !== 0) strength += SURE_SIDE_CARD * sizeOf(sure) + behindAce * sizeOf(own & ~sure);
    else if (own !== 0) strength += SUIT_WITHOUT_ACE;
  }
  return strength;
}

/** The strength from which a game is worth playing. Tuned on self-play. */
const NEEDED = {
  called: { long: 5.8, short: 5.4 },
  offered: { long: 7.2, short: 6.6 },
  solo: { long: 8.6, short: 7.2 },
  suitAndRank: { long: 7.9, short: 6.4 },
  rankOnly: { long: 6.6, short: 5.6 },
} as const satisfies Record<string, Record<Deck, number>>;

function neededFor({ kind }: Game): Record<Deck, number> {
  const { sides, trumpSuit, trumpRanks } = CONTRACTS[kind];
  if (sides === 'called' || sides === 'offered') return NEEDED[sides];
  if (sides === 'opposite') return NEEDED.called;
  if (trumpSuit === 'none') return NEEDED.rankOnly;
  return trumpRanks.length > 1 ? NEEDED.solo : NEEDED.suitAndRank;
}

/** A Bettel's holes: in each suit, by how many cards the others can stay below the declarer. */
function holesIn(layout: Layout, hand: CardSet): number {
  let holes = 0;
  for (const suit of layout.suits) {
    let worst = 0;
    for (let rest = hand & suit; rest !== 0; rest &= ~(1 << lastOf(rest))) {
      const lower = suit & ~before(lastOf(rest)) & ~(1 << lastOf(rest));
      worst = Math.max(worst, sizeOf(lower & ~hand) - sizeOf(lower & hand));
    }
    holes += worst;
  }
  return holes;
}

/** A Tout's flaws: side cards that can be beaten, and top trumps too few to draw the others'. */
function flawsIn(layout: Layout, hand: CardSet): number {
  const out = sizeOf(layout.trumps & ~hand);
  const rounds = Math.min(out, Math.ceil(out / 3) + 1);
  let flaws = Math.max(0, rounds - sizeOf(topRun(hand & layout.trumps, layout.trumps & ~hand)));
  for (const suit of layout.suits) flaws += 1.5 * sizeOf(hand & suit & ~topRun(hand & suit, suit & ~hand));
  return has(hand, 0) ? flaws : flaws + 4;
}

/** By how much a hand is better than its game needs; below zero it is too weak. A Hochzeit's hand is the taker's. */
export function surplusOf(layout: Layout, hand: CardSet): number {
  const { game, deck } = layout;
  const { goal } = CONTRACTS[game.kind];
  if (goal === 'laidDown') return (hand & ~before(sizeOf(hand))) === 0 ? 1 : -Infinity;
  if (goal === 'noTrick') return (1.5 - holesIn(layout, hand)) / 2;
  if (game.tout) return 0.5 - flawsIn(layout, hand);
  // The called suit has to be held, so it is no flaw; each further card of it makes a ruff likelier.
  const called = hand & layout.calledSuit;
  const call = called === 0 ? 0 : -SUIT_WITHOUT_ACE - 0.15 * sizeOf(called) + 0.005 * layout.pointsIn(called);
  return strengthOf(layout, hand) + call - neededFor(game)[deck];
}

/** Whether the declarer had no shorter suit to call. Players call their shortest, since it is the least likely to be trumped. */
export function callsShortestSuit({ suits, calledSuit }: Layout, hand: CardSet): boolean {
  const length = sizeOf(hand & calledSuit);
  return suits.every(
    (suit) => (hand & suit) === 0 || has(hand, firstOf(suit)) || sizeOf(hand & suit) >= length,
  );
}
