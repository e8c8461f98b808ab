// Random deals to train on, each with a contract that its declarer might have bid.
import { BitBoard, type Hands } from '../../src/computer/bits/bit-board.js';
import { callsShortestSuit, surplusOf } from '../../src/computer/heuristic/strength.js';
import type { Family } from '../../src/computer/policy/policy.js';
import { type CardSet, placesOf } from '../../src/engine/card-sets.js';
import { handSize, SUITS } from '../../src/engine/cards.js';
import { type Bid, gameOf, takesSuit } from '../../src/engine/contracts.js';
import { shuffled } from '../../src/engine/deal.js';
import type { Layout } from '../../src/engine/layout.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { seatAfter, SEATS } from '../../src/engine/seats.js';
import type { Chance } from '../support/random.js';

type Name = Bid | 'kreuz' | 'ramsch';
const times = (count: number, name: Name) => Array<Name>(count).fill(name);

/** The games that a family is trained on, each as often as it is listed. A Kreuz stands for every partner game whose sides are open. */
const GAMES: Record<Family, Name[]> = {
  partners: [...times(19, 'rufspiel'), 'kreuz'],
  solo: [...times(12, 'solo'), ...times(11, 'farbwenz'), 'solo-tout'],
  wenz: [...times(15, 'wenz'), 'wenz-tout'],
  bettel: ['bettel'],
  ramsch: ['ramsch'],
};
/** People bid on less than the rules of thumb ask for. */
const LEAST_SURPLUS = -0.4;
const SHORT_RULES = { ...DEFAULT_RULES, deck: 'short' } as const;

function anyHand(layout: Layout, random: Chance): CardSet {
  const size = handSize(layout.deck);
  let hand = 0;
  for (let held = 0; held < size;) {
    const card = 1 << random(4 * size);
    if ((hand & card) === 0) held++;
    hand |= card;
  }
  return hand;
}

function mightBid(layout: Layout, hand: CardSet) {
  const { game, calledCard, calledSuit } = layout;
  if (calledCard !== 0 && (hand & calledCard || !(hand & calledSuit) || !callsShortestSuit(layout, hand)))
    return false;
  return game.kind === 'ramsch' || surplusOf(layout, hand) >= LEAST_SURPLUS;
}

export function trainingDeal(family: Family, random: Chance): { board: BitBoard; hands: Hands } {
  const name = random.pick(GAMES[family]);
  const declarer = random.pick(SEATS);
  const rules = random(7) === 0 ? SHORT_RULES : DEFAULT_RULES;
  const game = name === 'ramsch' || name === 'kreuz' ? { kind: name } : gameOf(name);
  const board = new BitBoard(rules, {
    ...game,
    suit: takesSuit(game.kind) ? random.pick(SUITS.filter((suit) => suit !== 'H')) : undefined,
    declarer: name === 'ramsch' ? undefined : declarer,
    partner: name === 'kreuz' ? seatAfter(declarer, 2) : undefined,
  });
  const { layout } = board;
  const hands = new Int32Array(4);
  do hands[declarer] = anyHand(layout, random);
  while (!mightBid(layout, hands[declarer]));
  for (const [nth, card] of shuffled(placesOf(layout.all & ~hands[declarer]), random).entries())
    hands[(declarer + 1 + (nth % 3)) & 3]! |= 1 << card;
  return { board, hands };
}
