import { CONTRACTS } from '../../engine/contracts.js';
import type { Layout } from '../../engine/layout.js';
import { ALL_SEATS, type Hands, NO_PLACE, type BitBoard, type SeatSet } from '../bits/bit-board.js';
import {
  before,
  type CardSet,
  firstOf,
  has,
  lastOf,
  type Place,
  sizeOf,
  topRun,
} from '../../engine/card-sets.js';
import { now, OutOfTime } from '../deadline.js';
import { Candidates, lists } from './candidates.js';
import { type Measure, Stakes } from './stakes.js';
import { entryOf, leadOf, lowerOf, packed, recall, remember, upperOf } from './transpositions.js';

const TRICKS_BETWEEN_LOOKS_AT_THE_CLOCK = 1024;

/**
 * Alpha-beta with null windows over the rest of a two-sided hand, all cards open. Each step answers whether the
 * declarers take `need` more: an answer of `need` or above is a lower bound on what they take, any other an upper bound.
 */
export class Search {
  readonly #board: BitBoard;
  readonly #layout: Layout;
  readonly #stakes: Stakes;
  readonly #candidates: Candidates;
  readonly #deadline: number;
  readonly #declarers: SeatSet;
  /** Who wants the declarers to take much: they themselves, but in a Bettel the defenders. */
  readonly #raisers: SeatSet;
  readonly #hands: Hands;
  #unplayed: CardSet;
  #bound: CardSet;
  /** The worth and the shape of the unplayed cards. */
  #stake: number;
  #shape: number;
  /** The card with which the last step that returned reached its answer. */
  #decisive: Place = NO_PLACE;
  #tricks = 0;

  constructor(board: BitBoard, hands: Hands, measure: Measure, deadline: number) {
    const { layout, unplayed } = board;
    this.#board = board;
    this.#layout = layout;
    this.#stakes = Stakes.of(layout, measure);
    this.#deadline = deadline;
    this.#declarers = board.declarersIn(hands);
    this.#raisers =
      CONTRACTS[layout.game.kind].goal === 'noTrick' ? ALL_SEATS & ~this.#declarers : this.#declarers;
    this.#hands = hands.map((hand) => hand & unplayed);
    this.#candidates = new Candidates(board, this.#hands, this.#declarers, this.#stakes);
    this.#unplayed = unplayed;
    this.#bound = board.bound;
    this.#stake = this.#stakes.worthOf(unplayed);
    this.#shape = this.#stakes.shapeOf(unplayed);
  }

  /** A bound on all that the declarers end with: from below if they reach `target`, else from above. */
  probe(target: number): number {
    const { turn, trick, led, best, winner } = this.#board;
    const taken = this.#stakes.worthOf(this.#board.takenBy(this.#declarers));
    if (trick === 0) return taken + this.#lead(turn, target - taken);
    const inTrick = this.#stakes.worthOf(trick);
    return taken + this.#step(turn, 3 - sizeOf(trick), led, best, winner, inTrick, target - taken, 0);
  }

  #lead(seat: number, need: number): number {
    const stake = this.#stake;
    if (need <= 0) return 0;
    if (need > stake) return stake;
    const hands = this.#hands;
    const hand = hands[seat] ?? 0;
    if ((hand & (hand - 1)) === 0) return this.#lastTrick(seat);

    // A side's unbroken run of top trumps ends up in its own tricks, whatever anybody does.
    const unplayed = this.#unplayed;
    const trumps = unplayed & this.#layout.trumps;
    const own = trumps & this.#declarersCards();
    const floor = this.#stakes.worthOf(topRun(own, trumps & ~own));
    const ceiling = stake - this.#stakes.worthOf(topRun(trumps & ~own, own));
    if (floor >= need) return floor;
    if (ceiling < need) return ceiling;
    // All 32 cards would leave no room in the key, and cannot be reached twice anyway.
    if (unplayed === -1) return this.#step(seat, 3, 0, NO_PLACE, seat, 0, need, 0);

    const stakes = this.#stakes;
    const shape = this.#shape;
    const duties = (this.#bound & unplayed) === 0 ? 0 : this.#board.rules.discardCalledAce ? 1 : 2;
    const odd = packed((hands[1] ?? 0) | (hands[3] ?? 0), unplayed) | (this.#declarers << 28);
    const late = packed((hands[2] ?? 0) | (hands[3] ?? 0), unplayed) | (seat << 28) | (duties << 30);
    const known = recall(stakes, shape, odd, late, unplayed, entryOf(floor, ceiling, 0));
    const lower = lowerOf(known);
    const upper = upperOf(known);
    if (lower >= need) return lower;
    if (upper < need) return upper;

    if (++this.#tricks % TRICKS_BETWEEN_LOOKS_AT_THE_CLOCK === 0 && now() > this.#deadline)
      throw new OutOfTime();
    const value = this.#step(seat, 3, 0, NO_PLACE, seat, 0, need, leadOf(known));
    const isReached = value >= need;
    const lead =
      isReached === has(this.#raisers, seat) ? sizeOf(hand & before(this.#decisive)) + 1 : leadOf(known);
    const entry = isReached ? entryOf(value, upper, lead) : entryOf(lower, value, lead);
    remember(stakes, shape, odd, late, unplayed, entry);
    return value;
  }

  /** Tries the cards of one seat. `inTrick` is the worth of the trick so far. */
  #step(
    seat: number,
    behind: number,
    led: CardSet,
    best: Place,
    winner: number,
    inTrick: number,
    need: number,
    favourite: number,
  ): number {
    const layout = this.#layout;
    const { worth, units } = this.#stakes;
    const hand = this.#hands[seat] ?? 0;
    const unplayed = this.#unplayed;
    const bound = this.#bound;
    const stake = this.#stake;
    const shape = this.#shape;
    const start = 8 * sizeOf(unplayed);
    const end =
      led === 0
        ? this.#candidates.leads(start, seat, unplayed, bound, favourite)
        : this.#candidates.replies(start, seat, behind, led, best, winner, unplayed, bound);

    const raises = has(this.#raisers, seat);
    let value = raises ? -1 : 1000;
    for (let at = start; at < end; at++) {
      const card = (lists[at] ?? 0) & 31;
      const colour = led === 0 ? layout.colourAt(card) : led;
      const takes = card < best && has(colour | layout.trumps, card);
      const holder = takes ? seat : winner;
      const added = worth[card] ?? 0;
      this.#hands[seat] = hand & ~(1 << card);
      this.#unplayed = unplayed & ~(1 << card);
      this.#stake = stake - added;
      this.#shape = (shape - (units[card] ?? 0)) | 0;
      this.#bound = behind === 0 ? bound & ~colour : bound;

      const gain = behind === 0 && has(this.#declarers, holder) ? inTrick + added : 0;
      const result =
        behind === 0
          ? gain + this.#lead(holder, need - gain)
          : this.#step(
              (seat + 1) & 3,
              behind - 1,
              colour,
              takes ? card : best,
              holder,
              inTrick + added,
              need,
              0,
            );
      value = raises ? Math.max(value, result) : Math.min(value, result);
      this.#decisive = card;
      if (result >= need === raises) break;
    }
    this.#hands[seat] = hand;
    this.#unplayed = unplayed;
    this.#bound = bound;
    this.#stake = stake;
    this.#shape = shape;
    return value;
  }

  #lastTrick(seat: number): number {
    const led = this.#layout.colourAt(firstOf(this.#hands[seat] ?? 0));
    const best = firstOf(this.#unplayed & (led | this.#layout.trumps));
    return has(this.#declarersCards(), best) ? this.#stake : 0;
  }

  #declarersCards(): CardSet {
    const seats = this.#declarers;
    return (this.#hands[firstOf(seats)] ?? 0) | (this.#hands[lastOf(seats)] ?? 0);
  }
}
