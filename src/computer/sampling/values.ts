import type { Deck } from '../../engine/cards.js';
import type { Contract } from '../../engine/contracts.js';
import { gamesFor } from '../../engine/eligibility.js';
import { eichelOberIn, kreuzOf, mussWith } from '../../engine/forced.js';
import { layoutOf, usualLayout } from '../../engine/layout.js';
import { bySeat, type Seat, SEATS } from '../../engine/seats.js';
import type { SeatView } from '../../engine/view.js';
import { type Hands, BitBoard } from '../bits/bit-board.js';
import { most } from '../choose.js';
import { cardToReturn } from '../heuristic/hochzeit.js';
import { cardToCall } from '../heuristic/muss.js';
import { surplusOf } from '../heuristic/strength.js';
import { policyFor } from '../policy/policy.js';
import { type Outcome, Outcomes, POINTS_TO_A_WIN } from './outcomes.js';
import { playOut } from './playout.js';
import { doublingsIn } from './thinking.js';

/**
 * Card points taken off a playout before a bid or a doubling rests on it: the others double when the cards lie
 * badly, and a doubling that is only just right invites the next one.
 */
export const CAUTION = { bid: 1, doubling: 9, perEarlierDoubling: 4 };

export const NOTHING: Outcome = { payout: 0, chance: 0, points: 0, worth: 0 };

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
        contract: { declarer, ...game },
        surplus: surplusOf(layout, layout.from(usual, hands[declarer] ?? 0)),
      };
    }),
  );
  return calls.length > 0 ? most(calls, ({ surplus }) => surplus) : undefined;
}

/** What games bring a seat, by playing them out on a sampled deal. Across games only money counts as worth. */
export class Values {
  readonly #view: SeatView;
  /** For the contracts that are played on deal after deal. */
  readonly #outcomes = new WeakMap<Contract, Outcomes>();

  constructor(view: SeatView) {
    this.#view = view;
  }

  /** `price` is before doublings. */
  worthOfPrice(price: number): number {
    return (POINTS_TO_A_WIN * price) / Math.max(1, this.#view.rules.partner);
  }

  /** Plays `board` out in place. */
  from(board: BitBoard, hands: Hands, caution: number): Outcome {
    const doublings = doublingsIn(this.#view);
    const outcomes = this.#outcomes.get(board.contract) ?? new Outcomes(board, this.#view.seat, doublings);
    this.#outcomes.set(board.contract, outcomes);
    const outcome = outcomes.of(playOut(board, hands, policyFor(board.contract)), hands, caution);
    return {
      ...outcome,
      worth: this.worthOfPrice(outcome.payout / 2 ** (doublings.legen + doublings.contra)),
    };
  }

  /** `hands` are in the usual layout, as they are before a contract is named. */
  ofGame(contract: Contract, hands: Hands, caution = CAUTION.bid): Outcome {
    const { rules } = this.#view;
    const board = new BitBoard(rules, contract);
    const usual = usualLayout(rules.deck);
    return this.from(
      board,
      hands.map((hand) => board.layout.from(usual, hand)),
      caution,
    );
  }

  ofHochzeit(declarer: Seat, partner: Seat, hands: Hands): Outcome {
    const layout = usualLayout(this.#view.rules.deck);
    const taken = (hands[partner] ?? 0) | ((hands[declarer] ?? 0) & layout.trumps);
    const back = 1 << cardToReturn(layout, taken);
    const exchanged = hands
      .with(partner, taken & ~back)
      .with(declarer, ((hands[declarer] ?? 0) & ~layout.trumps) | back);
    return this.ofGame({ kind: 'hochzeit', declarer, partner }, exchanged);
  }

  /** As most deals go: whoever has the best hand for it calls an ace. */
  ofUsualGame(hands: Hands): Outcome {
    const call = bestCall(SEATS, hands, this.#view.rules.deck);
    return call ? this.ofGame(call.contract, hands, 0) : NOTHING;
  }

  /** Staying out counts as nothing, unless it leads to a Muss or a Kreuz because nobody else plays. */
  ofPassing(hands: Hands): Outcome {
    const { rules, seat, auction } = this.#view;
    if ((rules.allPass !== 'muss' && rules.allPass !== 'kreuz') || auction.words.includes('volunteer'))
      return NOTHING;
    const later = bestCall(SEATS.slice(seat + 1), hands, rules.deck);
    if (later && later.surplus >= 0) return NOTHING;

    const dealt = bySeat((each) => usualLayout(rules.deck).cardsIn(hands[each] ?? 0));
    const declarer = eichelOberIn(dealt);
    if (rules.allPass === 'kreuz') return this.ofGame(kreuzOf(rules, declarer), hands, 0);
    const muss = { declarer, ...mussWith(cardToCall(dealt[declarer], rules)) };
    // One's own Muss is weighed against one's own Rufspiel, so with the same caution.
    return this.ofGame(muss, hands, declarer === seat ? CAUTION.bid : 0);
  }
}
