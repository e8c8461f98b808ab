export const HIDDEN = 32;
/** Room for every value of every feature. */
export const INPUTS = 399;
/** The weights are one row of `HIDDEN` for each input, and a last row that leads to the score. */
export const OUTPUT_ROW = INPUTS * HIDDEN;
export const WEIGHTS = OUTPUT_ROW + HIDDEN;
/** A weight is a signed byte, and counts in steps of this size. */
export const WEIGHT_STEP = 1 / 48;

/** The inputs that are on: one for each feature. */
export class Inputs {
  readonly rows = new Int32Array(16);
  count = 0;
  readonly #first: number;
  #next = 0;

  constructor(first: number) {
    this.#first = first;
  }

  clear(): void {
    this.count = 0;
    this.#next = this.#first;
  }

  /** Adds a feature that takes so many values, from 0. */
  add(value: number, values: number): void {
    this.rows[this.count++] = this.#next + value;
    this.#next += values;
  }
}

// Most thinking time goes into adding rows, so the whole numbers of four units share one double, 13 bits each,
// and are added at once. Each sum starts from 4096, which keeps it positive for up to 32 inputs.
const BITS = 13;
const PACKS = HIDDEN / 4;
const ONE_UNIT = 2 ** BITS - 1;
const TWO_UNITS = 2 ** (2 * BITS);
const TWO_ZEROS = 2 ** (BITS - 1) * (1 + 2 ** BITS);
const NO_SUMS = new Float64Array(PACKS).fill(TWO_ZEROS * (1 + TWO_UNITS));

/** Scores the cards of a position, with one hidden layer. */
export class Network {
  readonly #rows = new Float64Array(INPUTS * PACKS);
  readonly #outputs = new Int8Array(HIDDEN);
  readonly #positionSums = new Float64Array(PACKS);
  readonly #sums = new Float64Array(PACKS);

  constructor(weights: Int8Array) {
    this.load(weights);
  }

  load(weights: Int8Array): void {
    for (let at = 0; at < this.#rows.length; at++) {
      let pack = 0;
      for (let unit = 3; unit >= 0; unit--) pack = pack * 2 ** BITS + (weights[4 * at + unit] ?? 0);
      this.#rows[at] = pack;
    }
    this.#outputs.set(weights.subarray(OUTPUT_ROW));
  }

  /** Does the work that all cards of a position share. */
  lookAt(position: Inputs): void {
    addRows(this.#rows, position, NO_SUMS, this.#positionSums);
  }

  /** For a card of the position last looked at. */
  scoreOf(card: Inputs): number {
    const sums = this.#sums;
    const outputs = this.#outputs;
    addRows(this.#rows, card, this.#positionSums, sums);
    let score = 0;
    for (let at = 0; at < PACKS; at++) {
      const pack = sums[at] ?? 0;
      score += outputOf(pack | 0, outputs, 4 * at) + outputOf((pack / TWO_UNITS) | 0, outputs, 4 * at + 2);
    }
    return score * WEIGHT_STEP * WEIGHT_STEP;
  }
}

/** Writes `start` plus the inputs' rows into `sums`. Spelled out, so that the sums stay in registers. */
function addRows(
  weights: Float64Array,
  { rows, count }: Inputs,
  start: Float64Array,
  sums: Float64Array,
): void {
  let a = start[0] ?? 0;
  let b = start[1] ?? 0;
  let c = start[2] ?? 0;
  let d = start[3] ?? 0;
  let e = start[4] ?? 0;
  let f = start[5] ?? 0;
  let g = start[6] ?? 0;
  let h = start[7] ?? 0;
  for (let nth = 0; nth < count; nth++) {
    const at = (rows[nth] ?? 0) * PACKS;
    a += weights[at] ?? 0;
    b += weights[at + 1] ?? 0;
    c += weights[at + 2] ?? 0;
    d += weights[at + 3] ?? 0;
    e += weights[at + 4] ?? 0;
    f += weights[at + 5] ?? 0;
    g += weights[at + 6] ?? 0;
    h += weights[at + 7] ?? 0;
  }
  sums[0] = a;
  sums[1] = b;
  sums[2] = c;
  sums[3] = d;
  sums[4] = e;
  sums[5] = f;
  sums[6] = g;
  sums[7] = h;
}

/** What the two units in the low bits of `sums` add to the score. A unit passes on only what is above zero. */
function outputOf(sums: number, outputs: Int8Array, unit: number): number {
  const positive = sums & TWO_ZEROS;
  const passed = sums & (positive - (positive >> (BITS - 1)));
  return Math.imul(passed & ONE_UNIT, outputs[unit] ?? 0) + Math.imul(passed >> BITS, outputs[unit + 1] ?? 0);
}
