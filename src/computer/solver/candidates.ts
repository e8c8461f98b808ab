import { CONTRACTS } from '../../engine/contracts.js';
import type { Rules } from '../../engine/rules.js';
import type { Layout } from '../../engine/layout.js';
import { ALL_SEATS, type Hands, NO_PLACE, type BitBoard, type SeatSet } from '../bits/bit-board.js';
import { before, type CardSet, firstOf, has, type Place, sizeOf } from '../../engine/card-sets.js';
import type { Stakes } from './stakes.js';
import { playable } from '../../engine/legal-cards.js';

/** Room for each card of a hand, at each of 32 depths. An item is a card's priority, then its place in five bits. */
export const lists = new Int32Array(8 * 33);

/** What speaks for or against trying a card early, on the scale of card points. */
const PRIORITY = { trick: 40, reply: 4, higherTrump: 3, trumping: 14, wastedTrump: 24, wastedTop: 10 };

/** Lists the cards that a search has to try, the most promising first. Order affects only speed. */
export class Candidates {
  readonly #layout: Layout;
  readonly #rules: Rules;
  readonly #hands: Hands;
  readonly #declarers: SeatSet;
  readonly #worth: Int32Array;
  readonly #ducks: boolean;

  /** `hands` is the search's own array, and changes with it. */
  constructor({ layout, rules }: BitBoard, hands: Hands, declarers: SeatSet, { worth }: Stakes) {
    this.#layout = layout;
    this.#rules = rules;
    this.#hands = hands;
    this.#declarers = declarers;
    this.#worth = worth;
    this.#ducks = CONTRACTS[layout.game.kind].goal === 'noTrick';
  }

  /** Fills `lists` from `start`, and returns where the list ends. */
  leads(start: number, seat: number, unplayed: CardSet, bound: CardSet, favourite: number): number {
    const layout = this.#layout;
    const hand = this.#hands[seat] ?? 0;
    const friends = this.#sideOf(seat);
    let end = start;
    for (let rest = playable(layout, this.#rules, hand, 0, bound); rest !== 0;) {
      const led = layout.colourAt(firstOf(rest));
      let threat = NO_PLACE;
      let help = NO_PLACE;
      let replies = 0;
      for (let step = 1; step < 4; step++) {
        const other = (seat + step) & 3;
        const cards = playable(layout, this.#rules, this.#hands[other] ?? 0, led, bound);
        const top = this.#strongest(cards, led);
        if (has(friends, other)) help = Math.min(help, top);
        else {
          threat = Math.min(threat, top);
          replies += sizeOf(cards);
        }
      }
      for (let previous = NO_PLACE; (rest & led) !== 0; rest &= rest - 1) {
        const card = firstOf(rest);
        const worth = this.#worth[card] ?? 0;
        const isTwin =
          previous !== NO_PLACE &&
          worth === this.#worth[previous] &&
          (((unplayed & ~hand) | bound) & before(card) & ~before(previous)) === 0;
        previous = card;
        if (isTwin) continue;
        let priority = -PRIORITY.reply * replies;
        if (this.#ducks) priority += card - firstOf(led);
        else if (card < threat) priority += PRIORITY.trick + worth;
        else priority += help < threat ? PRIORITY.trick + worth : -worth;
        if (sizeOf(hand & before(card)) + 1 === favourite) priority = 1000;
        end = insert(start, end, priority, card);
      }
    }
    return end;
  }

  /** The same for a seat that follows, with `behind` seats still to play after it. */
  replies(
    start: number,
    seat: number,
    behind: number,
    led: CardSet,
    best: Place,
    winner: number,
    unplayed: CardSet,
    bound: CardSet,
  ): number {
    const layout = this.#layout;
    const hand = this.#hands[seat] ?? 0;
    let rest = playable(layout, this.#rules, hand, led, bound);
    if ((rest & (rest - 1)) === 0) return insert(start, start, 0, firstOf(rest));

    const friends = this.#sideOf(seat);
    let threat = NO_PLACE;
    let help = NO_PLACE;
    for (let step = 1; step <= behind; step++) {
      const other = (seat + step) & 3;
      const top = this.#strongest(playable(layout, this.#rules, this.#hands[other] ?? 0, led, bound), led);
      if (has(friends, other)) help = Math.min(help, top);
      else threat = Math.min(threat, top);
    }

    const dividers = (unplayed & ~hand) | (1 << best);
    let end = start;
    while (rest !== 0) {
      // A run: cards with nobody else's between them, which differ in nothing but their worth.
      const first = firstOf(rest);
      const colour = layout.colourAt(first);
      const lower = dividers & colour & ~before(first);
      const run = has(bound, first) ? bound : rest & colour & ((lower & -lower) - 1);
      rest &= ~run;

      const takes = first < best && has(led | layout.trumps, first);
      const top = takes ? first : best;
      const holds = takes || has(friends, winner);
      const wins = holds ? Math.min(top, help) < threat : help < Math.min(top, threat);
      const isSettled = holds ? top < threat : top < help;
      const keeping = this.#ducks
        ? firstOf(colour) - first - (takes ? 20 : 0)
        : this.#keeping(first, takes, hand & colour, unplayed);
      // Once it is settled who gets the trick, the richest of a run is right for a friend, the poorest for a foe.
      let choice = -1 << 20;
      for (let cards = run, previous = -1; cards !== 0; cards &= cards - 1) {
        const card = firstOf(cards);
        const worth = this.#worth[card] ?? 0;
        const priority = keeping + (this.#ducks ? 0 : wins ? 60 + 2 * worth : -2 * worth);
        if (isSettled) choice = Math.max(choice, (priority << 5) | card);
        else if (worth !== previous) end = insert(start, end, priority, card);
        previous = worth;
      }
      if (isSettled) end = insert(start, end, choice >> 5, choice & 31);
    }
    return end;
  }

  /** A priority that is higher the less it hurts to part with the card. */
  #keeping(card: Place, takes: boolean, own: CardSet, unplayed: CardSet): number {
    const layout = this.#layout;
    const over = Math.min(4, sizeOf(unplayed & ~own & layout.colourAt(card) & before(card)));
    if (has(layout.trumps, card))
      return PRIORITY.higherTrump * over - (takes ? PRIORITY.trumping : PRIORITY.wastedTrump);
    return (over === 0 && !takes ? -PRIORITY.wastedTop : 0) - sizeOf(own);
  }

  #sideOf(seat: number): SeatSet {
    return has(this.#declarers, seat) ? this.#declarers : ALL_SEATS & ~this.#declarers;
  }

  #strongest(cards: CardSet, led: CardSet): Place {
    const able = cards & (led | this.#layout.trumps);
    return able === 0 ? NO_PLACE : firstOf(able);
  }
}

function insert(start: number, end: number, priority: number, card: Place): number {
  const item = (priority << 5) | card;
  let at = end;
  for (; at > start && (lists[at - 1] ?? 0) < item; at--) lists[at] = lists[at - 1] ?? 0;
  lists[at] = item;
  return end + 1;
}
