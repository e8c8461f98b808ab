import { has } from '../../engine/card-sets.js';
import { isForPoints } from '../../engine/contracts.js';
import { basePrice, priceOf } from '../../engine/price.js';
import { outcomeOf } from '../../engine/result.js';
import type { Doublings } from '../../engine/score.js';
import type { Seat } from '../../engine/seats.js';
import { clamp } from '../../util/clamp.js';
import { ALL_SEATS, type BitBoard, type Hands } from '../bits/bit-board.js';
import { BEST, type Tally, tallyOf, WORST } from '../bits/tally.js';
import { ramschAt, resultAt, runnersIn } from '../prospects.js';
import { perfectTally } from '../solver/solve.js';

/** How a sampled deal ends for one seat. */
export interface Outcome {
  readonly payout: number;
  /** 1 for a win, 0 for a loss. */
  readonly chance: number;
  /** Card points, signed so that more is better for the seat. */
  readonly points: number;
  /** Payout and points together, in card points. Money is the aim, but points tell cards apart in far fewer deals. */
  readonly worth: number;
}

/** The outcome that lies this share of the way from one to the other. */
export function between(one: Outcome, other: Outcome, share: number): Outcome {
  const mixed = (figure: keyof Outcome): number => one[figure] + share * (other[figure] - one[figure]);
  return { payout: mixed('payout'), chance: mixed('chance'), points: mixed('points'), worth: mixed('worth') };
}

/** The card points that weigh as much as a plain win's payout. */
export const POINTS_TO_A_WIN = 20;
/** In a Ramsch only the highest count pays, and in a Tout or a Bettel the tally is all or nothing. */
const WEIGHT_OF_IDLE_POINTS = 0.3;

/** Prices the ends of one contract for one seat. */
export class Outcomes {
  readonly #seat: Seat;
  readonly #doublings: Doublings;
  readonly #plainWin: number;
  readonly #pointWeight: number;
  /** Pricing takes longer than the end of a playout, and the same few results come up again and again. */
  readonly #payouts = new Map<number, number>();
  #lastSolved: Tally | undefined;

  constructor({ contract, rules, declaring, defending }: BitBoard, seat: Seat, doublings: Doublings) {
    const isAlone = declaring === 1 << seat && (declaring | defending) === ALL_SEATS;
    const price = Math.max(1, basePrice(contract, rules)) * 2 ** (doublings.legen + doublings.contra);
    this.#seat = seat;
    this.#doublings = doublings;
    this.#plainWin = isAlone ? 3 * price : price;
    this.#pointWeight = isForPoints(contract) ? 1 : WEIGHT_OF_IDLE_POINTS;
  }

  /** Solves what is left to play. `caution` is taken off the card points of the seat's side, for the payout alone. */
  of(board: BitBoard, hands: Hands, caution = 0): Outcome {
    if (board.contract.kind === 'ramsch') {
      const result = ramschAt(board, this.#doublings.legen);
      const points = -board.layout.pointsIn(board.taken[this.#seat] ?? 0);
      const won = (result.seat === this.#seat) === result.durchmarsch;
      return this.#outcome(priceOf(result, board.rules).payout[this.#seat], won, points);
    }
    const declarers = board.declarersIn(hands);
    const sign = has(declarers, this.#seat) ? 1 : -1;
    const tally = board.isOver
      ? tallyOf(board, declarers)
      : (this.#lastSolved = perfectTally(board, hands, this.#lastSolved));
    const wary = isForPoints(board.contract) ? clamp(tally - sign * caution, WORST, BEST) : tally;
    const key = (stepOf(wary, board) * 16 + runnersIn(board, hands)) * 16 + declarers;
    let payout = this.#payouts.get(key);
    if (payout === undefined) {
      payout = priceOf(resultAt(wary, board, hands, this.#doublings), board.rules).payout[this.#seat];
      this.#payouts.set(key, payout);
    }
    return this.#outcome(
      payout,
      outcomeOf(tally, board.contract, board.rules).won === sign > 0,
      sign * tally,
    );
  }

  #outcome(payout: number, won: boolean, points: number): Outcome {
    return {
      payout,
      chance: Number(won),
      points,
      worth: this.#pointWeight * points + (POINTS_TO_A_WIN * payout) / this.#plainWin,
    };
  }
}

/** Numbers the six ways to end: lost or won, each plainly, with Schneider or Schwarz. */
function stepOf(tally: Tally, { contract, rules }: BitBoard): number {
  if (tally === WORST || tally === BEST) return tally === BEST ? 5 : 4;
  const { won, margin } = outcomeOf(tally, contract, rules);
  return Number(won) + (margin === 'plain' ? 0 : 2);
}
