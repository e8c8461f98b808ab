// Plays a sampled deal out in microseconds. Each seat knows the sides, and of the cards only its own.
import { CONTRACTS } from '../../engine/contracts.js';
import { ALL_SEATS, type Hands, BitBoard, type SeatSet } from '../bits/bit-board.js';
import {
  before,
  type CardSet,
  firstOf,
  has,
  lastOf,
  type Place,
  placesOf,
  sizeOf,
  topRun,
} from '../../engine/card-sets.js';

/** The card with the highest score; of equals, the lowest. */
function pick(cards: CardSet, score: (card: Place) => number): Place {
  let best = 0;
  let bestScore = -Infinity;
  for (let rest = cards; rest !== 0; rest &= rest - 1) {
    const each = score(firstOf(rest));
    if (each < bestScore) continue;
    best = firstOf(rest);
    bestScore = each;
  }
  return best;
}

/** What it hurts to part with a card, apart from its points. */
function useOf({ layout }: BitBoard, card: Place, out: CardSet): number {
  if (has(layout.trumps, card)) return (has(layout.officers, card) ? 17 : 9) - card / 4;
  return (out & layout.colourAt(card) & before(card)) === 0 ? 3 : 0;
}

/** Whether a card can be expected to hold a trick led in `led` against these seats. */
function holds(board: BitBoard, card: Place, led: CardSet, foes: SeatSet, out: CardSet): boolean {
  const { layout, voids } = board;
  const beaters = out & layout.beatersOf(card);
  for (let rest = foes; rest !== 0; rest &= rest - 1) {
    const lacks = voids[firstOf(rest)] ?? 0;
    const isShort = (lacks & led) !== 0 || (led !== layout.trumps && sizeOf(out & led) < 3);
    if (beaters & ~lacks & (isShort ? led | layout.trumps : led)) return false;
  }
  return true;
}

function lead(board: BitBoard, legal: CardSet, out: CardSet, declares: boolean, foes: SeatSet): Place {
  const { layout, voids } = board;
  const trumps = legal & layout.trumps;
  const cheapest = (cards: CardSet): Place =>
    pick(cards, (card) => -layout.pointsAt(card) - useOf(board, card, out));
  const mayRuff =
    (out & layout.trumps) !== 0 && placesOf(foes).some((seat) => !((voids[seat] ?? 0) & layout.trumps));
  if (declares && trumps !== 0 && mayRuff) {
    if (topRun(trumps, out & layout.trumps) !== 0) return firstOf(trumps);
    if (sizeOf(out & layout.trumps) > 1)
      return pick(trumps, (card) => -layout.pointsAt(card) / 4 - Number(!has(layout.officers, card)));
  }
  const called = board.bound === 0 ? 0 : legal & layout.calledSuit;
  if (!declares && called !== 0) return cheapest(called);
  const plain = legal & ~trumps & ~called;
  for (const suit of layout.suits)
    if (
      topRun(plain & suit, out & suit) !== 0 &&
      (declares || holds(board, firstOf(plain & suit), suit, foes, out))
    )
      return firstOf(plain & suit);
  return board.contract.tout ? firstOf(legal) : cheapest(plain || legal);
}

function follow(board: BitBoard, legal: CardSet, out: CardSet, foes: SeatSet): Place {
  const { layout, best, led, turn } = board;
  const later = (1 << (3 - sizeOf(board.trick))) - 1;
  const behind = ((later << (turn + 1)) | (later >> (3 - turn))) & foes;
  const isOurs = !has(foes, board.winner);
  const winners = legal & layout.beatersOf(best);
  if (board.contract.tout && winners !== 0) return behind === 0 ? lastOf(winners) : firstOf(winners);
  if (isOurs && holds(board, best, led, behind, out))
    return pick(legal, (card) => layout.pointsAt(card) - useOf(board, card, out));
  const pot = layout.pointsIn(board.trick);
  return pick(legal, (card) => {
    const points = layout.pointsAt(card);
    const use = useOf(board, card, out);
    if (!has(winners, card)) return -points - use;
    if (holds(board, card, led, behind, out)) return 20 + pot + points / 2 - use;
    return isOurs || points >= 10 ? -points - use : 8 + pot - points - use;
  });
}

/** For a Ramsch and a Bettel: under the trick with the most dangerous card, or else low. */
function duck(board: BitBoard, legal: CardSet, out: CardSet): Place {
  const { layout, best, led } = board;
  const fat = layout.trumps === 0 ? 0 : 0.3;
  const danger = (card: Place): number => sizeOf(out & layout.colourAt(card) & ~before(card));
  if (led === 0)
    return pick(
      legal,
      (card) => -danger(card) - fat * layout.pointsAt(card) - (out & layout.beatersOf(card) ? 0 : 9),
    );
  const under = legal & ~layout.beatersOf(best);
  if (under !== 0) return pick(under, (card) => danger(card) + fat * layout.pointsAt(card));
  return pick(
    legal,
    (card) => (sizeOf(board.trick) === 3 ? danger(card) : -danger(card)) - 2 * fat * layout.pointsAt(card),
  );
}

/** Plays on in place, until the hand is over or only so many tricks are left. */
export function playOut(board: BitBoard, hands: Hands, tricksLeft = 0): void {
  const declarers = board.declarersIn(hands);
  const ducks = CONTRACTS[board.contract.kind].goal !== 'points';
  while (!board.isOver && board.tricksLeft > tricksLeft) {
    const hand = hands[board.turn] ?? 0;
    const legal = board.legal(hand);
    const out = board.unplayed & ~hand;
    const declares = has(declarers, board.turn);
    const foes = declares ? ALL_SEATS & ~declarers : declarers;
    if (sizeOf(legal) === 1) board.play(firstOf(legal));
    else if (ducks) board.play(duck(board, legal, out));
    else
      board.play(board.led === 0 ? lead(board, legal, out, declares, foes) : follow(board, legal, out, foes));
  }
}
