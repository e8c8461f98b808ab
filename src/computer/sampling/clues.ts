import { type Card, handSize } from '../../engine/cards.js';
import { hasPartner, isForPoints } from '../../engine/contracts.js';
import { EICHEL_OBER, isForced, mussCalls, shownByMuss } from '../../engine/forced.js';
import { type Seat, SEATS } from '../../engine/seats.js';
import { cardsBySeat, type Trick } from '../../engine/tricks.js';
import { boardIn, type SeatView } from '../../engine/view.js';
import { Layout, usualLayout } from '../../engine/layout.js';
import { BitBoard } from '../bits/bit-board.js';
import { type CardSet, firstOf, has, sizeOf } from '../../engine/card-sets.js';
import { callsShortestSuit, strengthOf, surplusOf } from '../heuristic/strength.js';
import { CARDS_TO_RUN_AWAY } from '../../engine/legal-cards.js';
import { type Reading, readingOf } from './reading.js';

/** What one seat can tell about the others' cards. Every hand here is one at the first lead. */
export interface Clues {
  readonly layout: Layout;
  /** By seat, the cards that are certainly its own, and those that cannot be. */
  readonly known: readonly CardSet[];
  readonly barred: readonly CardSet[];
  /** How well a hand fits what its seat has said; 0 if the rules exclude it. */
  likelihood(seat: number, hand: CardSet): number;
  readonly reading: Reading;
}

/** People bid by feel, so no hand is ruled out by a bid, only made unlikely. */
const above = (surplus: number): number => 1 / (1 + Math.exp(-2.5 * surplus));

/** Strong hands are so rare that a declarer's word has to weigh more than any other. */
const FIRMNESS = 2;

/** In the strength of `strengthOf`, for each card held. */
const STRENGTH = { toPlay: 0.75, tooGoodToPass: 0.84, toLay: 0.55 };
/** Below what a declarer needs, in the same units. */
const SURPLUS_TO_DOUBLE = { partners: 0, alone: -2.5 };

/** How likely a declarer is to call a suit when a shorter one could be called. */
const LONGER_CALL = 0.15;

function byWords(view: SeatView, layout: Layout, seat: Seat): (hand: CardSet) => number {
  const { auction, contract, doubled, laid, rules } = view;
  const usual = usualLayout(rules.deck);
  const allPassed = isForced(layout.game);
  const word = allPassed ? 'pass' : auction.words[seat];
  const leads =
    !allPassed && seat === (contract?.kind === 'hochzeit' ? contract.partner : contract?.declarer);
  const couldHavePlayed = word === 'pass' && !auction.words.slice(0, seat).includes('volunteer');
  const over = (hand: CardSet, each: number): number =>
    strengthOf(usual, usual.from(layout, hand)) - each * handSize(rules.deck);
  return (hand) => {
    let odds = laid.includes(seat) ? above(over(hand, STRENGTH.toLay) / 2) : 1;
    if (leads) return odds * above(FIRMNESS * (surplusOf(layout, hand) + 0.3));
    if (word === 'volunteer') odds *= above(over(hand, STRENGTH.toPlay));
    if (couldHavePlayed) odds *= 0.1 + above(-over(hand, STRENGTH.tooGoodToPass));
    if (doubled.includes(seat) && isForPoints(layout.game))
      odds *= above(
        (surplusOf(layout, hand) - SURPLUS_TO_DOUBLE[hasPartner(layout.game.kind) ? 'partners' : 'alone']) /
          2,
      );
    return odds;
  };
}

/** What the call says of the declarer, and what the called card's duties rule out. */
function byCalledCard(view: SeatView, layout: Layout, seat: Seat): (hand: CardSet) => number {
  const { calledCard, calledSuit } = layout;
  if (calledCard === 0) return () => 1;
  if (seat === view.contract?.declarer) {
    const called = layout.cardAt(firstOf(calledCard));
    const isGesperrt = (hand: CardSet): boolean =>
      layout.game.kind === 'muss' && mussCalls(layout.cardsIn(hand), layout.deck).includes(called);
    return (hand) => {
      if ((hand & calledSuit) === 0) return Number(isGesperrt(hand));
      return callsShortestSuit(layout, hand) ? 1 : LONGER_CALL;
    };
  }
  const tricks = [...view.tricks, view.trick];
  const leadOf = ({ cards }: Trick): CardSet => layout.setOf(cards.slice(0, 1));
  const sought = tricks.findIndex((trick) => leadOf(trick) & calledSuit);
  const early = tricks.slice(0, sought === -1 ? undefined : sought + 1);
  const own = early.filter(({ leader }) => leader === seat).map(leadOf);
  const seeks = own.some((lead) => lead & calledSuit & ~calledCard);
  const gone = layout.setOf(early.slice(0, -1).flatMap(({ cards }) => cards));
  return (hand) => {
    if ((hand & calledCard) === 0) return 1;
    return seeks && sizeOf(hand & calledSuit & ~gone) < CARDS_TO_RUN_AWAY ? 0 : 1;
  };
}

/** Whoever offered a Hochzeit had one trump, and after the exchange has at most the card that came back. */
function byOffer(view: SeatView, layout: Layout, seat: Seat): (hand: CardSet) => number {
  const { contract, auction, rules, returned } = view;
  const usual = usualLayout(rules.deck);
  const trumpsOf = (hand: CardSet): number => sizeOf(usual.from(layout, hand) & usual.trumps);
  if (contract?.kind !== 'hochzeit' || seat !== contract.declarer)
    return auction.offers.some((offer) => offer.seat === seat)
      ? (hand) => Number(trumpsOf(hand) <= 1)
      : () => 1;
  const back = returned ? layout.setOf([returned]) : 0;
  return (hand) => (returned ? Number(trumpsOf(hand & ~back) === 0) : ([1, 0.02][trumpsOf(hand)] ?? 0));
}

export function cluesOf(view: SeatView): Clues {
  const seen = boardIn(view);
  const board = seen && BitBoard.of(seen);
  const layout = board?.layout ?? usualLayout(view.rules.deck);
  const known = SEATS.map((seat) => (seat === view.seat ? layout.setOf(view.cards) : 0));
  const barred = SEATS.map((seat) => board?.voids[seat] ?? 0);
  const give = (seat: Seat, card: Card): void =>
    void (known[seat] = (known[seat] ?? 0) | layout.setOf([card]));
  const bar = (seat: Seat, cards: CardSet): void => void (barred[seat] = (barred[seat] ?? 0) | cards);

  for (const { seat, card } of [...view.tricks, view.trick].flatMap(cardsBySeat)) give(seat, card);
  for (const seat of SEATS) {
    const defends =
      has(board?.defending ?? 0, seat) || view.doubled.some((each, at) => each === seat && at % 2 === 0);
    if (defends || seat === view.contract?.declarer || seat !== (view.partner ?? seat))
      bar(seat, layout.calledCard);
  }
  const { kind, declarer, partner } = view.contract ?? {};
  if (kind === 'muss' && declarer !== undefined)
    for (const card of shownByMuss(layout.game)) give(declarer, card);
  if (kind === 'kreuz' && view.rules.kreuzDeclarer === 'eichelOber')
    for (const seat of SEATS)
      if (seat !== declarer && seat !== partner) bar(seat, layout.setOf([EICHEL_OBER]));
  for (const { seat, card, taker } of view.auction.offers) {
    if (taker === undefined) give(seat, card);
    else for (const other of SEATS) if (other !== seat && other !== taker) bar(other, layout.setOf([card]));
  }
  if (view.returned && declarer !== undefined) give(declarer, view.returned);

  const tests = SEATS.map((seat) => [byCalledCard, byOffer, byWords].map((test) => test(view, layout, seat)));
  return {
    layout,
    known,
    barred,
    reading: readingOf(view),
    likelihood: (seat, hand) =>
      seat === view.seat ? 1 : (tests[seat] ?? []).reduce((odds, test) => odds && odds * test(hand), 1),
  };
}
