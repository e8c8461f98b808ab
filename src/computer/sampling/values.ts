// What a game is worth to a seat, by playing it out on sampled deals.
import { clamp } from '../../util/clamp.js';
import type { Deck } from '../../engine/cards.js';
import { type Contract, type Game, hasPartner, isForPoints } from '../../engine/contracts.js';
import { gamesFor } from '../../engine/eligibility.js';
import { eichelOberIn, kreuzOf, mussWith } from '../../engine/forced.js';
import { priceOf } from '../../engine/price.js';
import { bySeat, type Seat, SEATS } from '../../engine/seats.js';
import type { SeatView } from '../../engine/view.js';
import { layoutOf, usualLayout } from '../../engine/layout.js';
import { type Hands, BitBoard } from '../bits/bit-board.js';
import { has } from '../../engine/card-sets.js';
import { BEST, tallyOf, WORST } from '../bits/tally.js';
import { most } from '../choose.js';
import { ramschAt, resultAt } from '../prospects.js';
import { cardToReturn } from '../heuristic/hochzeit.js';
import { cardToCall } from '../heuristic/muss.js';
import { surplusOf } from '../heuristic/strength.js';
import { playOut } from './playout.js';
import { doublingsIn } from './thinking.js';

/**
 * Playouts are too optimistic, since every seat in them knows the sides. So this many card points are taken
 * off a playout before a bid or a doubling rests on it. Tuned on self-play.
 */
export const CAUTION = {
  partners: 6,
  alone: 5,
  /** High, since a doubling that is only just right invites the next one. */
  doubling: 16,
  perEarlierDoubling: 4,
};

/** The payout of one playout, which changes `board` in place. */
export function payoutFrom(board: BitBoard, hands: Hands, view: SeatView, caution: number): number {
  const doublings = doublingsIn(view);
  playOut(board, hands);
  if (board.contract.kind === 'ramsch')
    return priceOf(ramschAt(board, doublings.legen), view.rules).payout[view.seat];
  const declarers = board.declarersIn(hands);
  const tally = tallyOf(board, declarers);
  const wary = isForPoints(board.contract)
    ? clamp(tally + (has(declarers, view.seat) ? -caution : caution), WORST, BEST)
    : tally;
  return priceOf(resultAt(wary, board, hands, doublings), view.rules).payout[view.seat];
}

/** `hands` are in the usual layout, as they are before a contract is named. */
export function payoutOfGame(
  contract: Contract,
  hands: Hands,
  view: SeatView,
  caution = cautionFor(contract),
): number {
  const board = new BitBoard(view.rules, contract);
  const usual = usualLayout(view.rules.deck);
  return payoutFrom(
    board,
    hands.map((hand) => board.layout.from(usual, hand)),
    view,
    caution,
  );
}

const cautionFor = ({ kind }: Game): number => (hasPartner(kind) ? CAUTION.partners : CAUTION.alone);

export function payoutOfHochzeit(declarer: Seat, partner: Seat, hands: Hands, view: SeatView): number {
  const layout = usualLayout(view.rules.deck);
  const taken = (hands[partner] ?? 0) | ((hands[declarer] ?? 0) & layout.trumps);
  const back = 1 << cardToReturn(layout, taken);
  const exchanged = hands
    .with(partner, taken & ~back)
    .with(declarer, ((hands[declarer] ?? 0) & ~layout.trumps) | back);
  return payoutOfGame({ kind: 'hochzeit', declarer, partner }, exchanged, view);
}

/** The best Rufspiel that any of these seats has, and by how much its hand is better than it needs. */
function bestCall(
  seats: readonly Seat[],
  hands: Hands,
  deck: Deck,
): { contract: Contract; surplus: number } | undefined {
  const usual = usualLayout(deck);
  const calls = seats.flatMap((declarer) =>
    gamesFor('rufspiel', usual.cardsIn(hands[declarer] ?? 0), deck).map((game) => {
      const layout = layoutOf(game, deck);
      return {
        contract: { ...game, declarer },
        surplus: surplusOf(layout, layout.from(usual, hands[declarer] ?? 0)),
      };
    }),
  );
  return calls.length > 0 ? most(calls, ({ surplus }) => surplus) : undefined;
}

/** As most deals go: whoever has the best hand for it calls an ace. */
export function payoutOfUsualGame(hands: Hands, view: SeatView): number {
  const call = bestCall(SEATS, hands, view.rules.deck);
  return call ? payoutOfGame(call.contract, hands, view, 0) : 0;
}

/** Staying out counts as nothing, unless it leads to a Muss or a Kreuz because nobody else plays. */
export function payoutOfPassing(hands: Hands, view: SeatView): number {
  const { rules, seat, auction } = view;
  if ((rules.allPass !== 'muss' && rules.allPass !== 'kreuz') || auction.words.includes('volunteer'))
    return 0;
  const later = bestCall(SEATS.slice(seat + 1), hands, rules.deck);
  if (later && later.surplus >= 0) return 0;

  const dealt = bySeat((each) => usualLayout(rules.deck).cardsIn(hands[each] ?? 0));
  const declarer = eichelOberIn(dealt);
  if (rules.allPass === 'kreuz') return payoutOfGame(kreuzOf(rules, declarer), hands, view, 0);
  const muss = { ...mussWith(cardToCall(dealt[declarer], rules)), declarer };
  // One's own Muss is weighed against one's own Rufspiel, so with the same caution.
  return payoutOfGame(muss, hands, view, declarer === seat ? CAUTION.partners : 0);
}
