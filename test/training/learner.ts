import type { BitBoard } from '../../src/computer/bits/bit-board.js';
import {
  HIDDEN,
  type Inputs,
  Network,
  OUTPUT_ROW,
  WEIGHT_STEP,
  WEIGHTS,
} from '../../src/computer/policy/network.js';
import type { Features } from '../../src/computer/policy/features.js';
import type { Place } from '../../src/engine/card-sets.js';
import { clamp } from '../../src/util/clamp.js';
import type { Chance } from '../support/random.js';

const BATCH = 256;
/** Adam's shares of the old averages that are kept. */
const KEPT = { slope: 0.9, square: 0.995 };
const DECAY = 0.01;
const LARGEST = 127 * WEIGHT_STEP;

const byUnit = () => new Float64Array(HIDDEN);

function addRows(sums: Float64Array, weights: Float32Array, { rows, count }: Inputs) {
  for (let nth = 0; nth < count; nth++)
    for (let unit = 0, at = rows[nth]! * HIDDEN; unit < HIDDEN; unit++) sums[unit]! += weights[at + unit]!;
}

function addToRows(slopes: Float64Array, { rows, count }: Inputs, each: Float64Array) {
  for (let nth = 0; nth < count; nth++)
    for (let unit = 0, at = rows[nth]! * HIDDEN; unit < HIDDEN; unit++) slopes[at + unit]! += each[unit]!;
}

/** One network's weights, raised along the slopes that it is given. */
export class Learner {
  /** Plays by the weights as they will be stored, rounded to bytes. */
  readonly network: Network;
  readonly #weights: Float32Array;
  readonly #bytes = new Int8Array(WEIGHTS);
  readonly #slopes = new Float64Array(WEIGHTS);
  readonly #meanSlopes = new Float64Array(WEIGHTS);
  readonly #meanSquares = new Float64Array(WEIGHTS);
  /** Room for sums and slopes by hidden unit. */
  readonly #units = [byUnit(), byUnit(), byUnit(), byUnit()] as const;
  #positions = 0;

  constructor(random: Chance) {
    this.#weights = Float32Array.from(
      { length: WEIGHTS },
      (_, at) => ((random(2001) - 1000) / 1000) * (at < OUTPUT_ROW ? 0.1 : 0.4),
    );
    this.network = new Network(this.#rounded());
  }

  /** `slopes` says how much the aim gains by a higher score for each card of the position last looked at. */
  learn(
    features: Features,
    board: BitBoard,
    cards: readonly Place[],
    slopes: readonly number[],
    rate: number,
  ) {
    const weights = this.#weights;
    const [shared, sums, ofCard, ofPosition] = this.#units;
    addRows(shared.fill(0), weights, features.position);
    ofPosition.fill(0);
    for (const [nth, card] of cards.entries()) {
      features.describeCard(board, card);
      sums.set(shared);
      addRows(sums, weights, features.card);
      for (let unit = 0; unit < HIDDEN; unit++) {
        const slope = sums[unit]! > 0 ? slopes[nth]! : 0;
        this.#slopes[OUTPUT_ROW + unit]! += slope * sums[unit]!;
        ofPosition[unit]! += ofCard[unit] = slope * weights[OUTPUT_ROW + unit]!;
      }
      addToRows(this.#slopes, features.card, ofCard);
    }
    addToRows(this.#slopes, features.position, ofPosition);
    if (++this.#positions % BATCH === 0) this.#step(rate);
  }

  #step(rate: number) {
    const weights = this.#weights;
    const [slopes, means, squares] = [this.#slopes, this.#meanSlopes, this.#meanSquares];
    const warmth = Math.sqrt(1 - KEPT.square ** (this.#positions / BATCH));
    for (let at = 0; at < WEIGHTS; at++) {
      const slope = slopes[at]!;
      means[at] = KEPT.slope * means[at]! + (1 - KEPT.slope) * slope;
      squares[at] = KEPT.square * squares[at]! + (1 - KEPT.square) * slope * slope;
      const rise = (warmth * means[at]!) / (Math.sqrt(squares[at]!) + 1) - DECAY * weights[at]!;
      weights[at] = clamp(weights[at]! + rate * rise, -LARGEST, LARGEST);
    }
    slopes.fill(0);
    this.network.load(this.#rounded());
  }

  #rounded() {
    for (let at = 0; at < WEIGHTS; at++) this.#bytes[at] = Math.round(this.#weights[at]! / WEIGHT_STEP);
    return this.#bytes;
  }

  toBase64() {
    return Buffer.from(this.#bytes).toString('base64');
  }
}
