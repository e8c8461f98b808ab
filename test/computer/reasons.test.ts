import { expect, it } from 'vitest';
import { auctionRecordSchema, viewInAuction } from '../../src/computer/auction-view.js';
import { explain } from '../../src/computer/heuristic/explain.js';
import { heuristicMove } from '../../src/computer/heuristic/move.js';
import { partialRecordSchema, viewInRecord } from '../../src/computer/record-view.js';
import { act, type Hand, isLegal, phaseOf, startHand } from '../../src/engine/hand.js';
import { legalCards } from '../../src/engine/legal-cards.js';
import { declarersOf, type Play, playCard } from '../../src/engine/play.js';
import { bySeat, type Seat, SEATS } from '../../src/engine/seats.js';
import { playedCards, seatOnTurn } from '../../src/engine/tricks.js';
import { type SeatView, seatView } from '../../src/engine/view.js';
import { bidReasonWords } from '../../src/locales/bid-reasons.js';
import { cardReasonWords } from '../../src/locales/card-reasons.js';
import { LANGUAGES } from '../../src/locales/language.js';
import { reasonWords } from '../../src/locales/reasons.js';
import { randomHand } from '../support/random-play.js';
import { seeded } from '../support/random.js';
import { dealtHand } from '../support/self-play.js';

const dealing = seeded('reasons');
const RANDOM_HANDS = Array.from({ length: 150 }, () => randomHand(dealing));

const adviceIn = (view: SeatView) => {
  const move = heuristicMove(view);
  return { move, reason: explain(view, move) };
};

/** The view of the seat on turn, which was dealt `cards`. */
function viewOf(contract: object, cards: string, plays = '') {
  const record = partialRecordSchema.parse({ contract, hands: SEATS.map(() => cards), plays });
  const view = viewInRecord(record);
  if (!view.ok) throw new Error(view.refusal.reason);
  return view.value;
}

const rufspiel = (declarer: number) => ({ kind: 'rufspiel', suit: 'E', declarer });
const solo = (declarer: number) => ({ kind: 'solo', suit: 'H', declarer });

it.each([
  ['drawTrumps', 'EO', rufspiel(0), 'EO GO HO HA H8 E7 GA G9', ''],
  ['showPartner', 'GO', rufspiel(1), 'GO HT EA E9 GK G8 S9 S7', ''],
  ['seek', 'E8', rufspiel(1), 'GO H9 E8 GA GK G8 S9 S7', ''],
  ['runAway', 'E9', rufspiel(1), 'EA EK E9 E7 GT GK ST SK', ''],
  ['longSuit', 'GA', solo(1), 'SU H9 E8 GA GK G8 S9 S7', ''],
  ['shortSuit', 'E8', solo(3), 'SU H9 E8 GT GK G8 S9 S7', ''],
  ['drawTrumps', 'EO', rufspiel(1), 'EO HA EA E9 GA GK SA ST', 'E7 E8 EK EA'],
  ['calledCard', 'EA', rufspiel(2), 'GO HT EA E9 GK G8 S9 S7', 'E7'],
  ['givePoints', 'GT', solo(1), 'SU H9 E8 E7 GT G8 G7 EK', 'SA S7 S8'],
  ['bringHome', 'HA', solo(1), 'SU HA E8 E7 GK G8 G7 EK', 'S7 SA S8'],
  ['giveLittle', 'H9', solo(0), 'SU HA H9 E7 GK G8 G7 EK', 'EO'],
  ['breakTout', 'GO', { ...solo(0), tout: true }, 'GO HA H9 E7 GK G8 G7 EK', 'HO'],
  ['duck', 'G9', { kind: 'bettel', declarer: 1 }, 'GK G9 G7 E7 E8 S7 S8 H7', 'GT'],
  ['shedPoints', 'HA', { kind: 'ramsch' }, 'HA H7 G7 E7 E8 S7 S8 G8', 'EO'],
])('%s: %s', (kind, card, contract, cards, plays) => {
  expect(adviceIn(viewOf(contract, cards, plays))).toMatchObject({ move: { card }, reason: { kind } });
});

it.each([
  [
    'names the longest suit for a Solo',
    'EO GO HO EU GA GT GK S7',
    '',
    { type: 'volunteer' },
    { game: { kind: 'solo', suit: 'G' } },
  ],
  [
    'bids the kind that it means',
    'EU GU HU EA ET GA GT S7',
    '0:volunteer 1:volunteer 2:pass 3:pass',
    { bid: 'wenz' },
    { game: { kind: 'wenz' } },
  ],
  [
    'calls the ace of its shortest suit',
    'EO HO SU HA H8 E7 GK G9',
    '',
    { type: 'volunteer' },
    { kind: 'callShortSuit', called: 'EA' },
  ],
  [
    'turns a Hochzeit down for a Solo',
    'EO GO SO GU SU HA HT ET',
    '0:offer',
    { type: 'decline' },
    { kind: 'ratherAlone' },
  ],
])('%s', (_, cards, auction, move, reason) => {
  const view = viewInAuction(
    auctionRecordSchema.parse({
      hands: [auction ? 'H7 EK E9 G8 G7 SK S9 S8' : null, cards, null, null],
      auction,
    }),
  );
  expect(view.ok && adviceIn(view.value)).toMatchObject({ move, reason });
});

it('calls a trick sure only when the rules show whose it is', () => {
  // Whoever led the Ober is probably the declarer's partner, but has not shown the ace.
  const declarer = viewOf(rufspiel(1), 'GO HO SU HA H8 E7 GA G9', 'EO');
  expect(adviceIn(declarer)).toMatchObject({ move: { card: 'HA' }, reason: { kind: 'riskPoints' } });
});

it('calls no trick sure that the opponents could take', () => {
  const random = seeded('sure');
  const isKept = (play: Play, side: readonly Seat[], tricks: number): boolean => {
    if (play.tricks.length > tricks) return side.includes(play.tricks[tricks]!.winner);
    const seat = seatOnTurn(play.trick);
    const ends = legalCards(play, play.held[seat]).map((card) => isKept(playCard(play, card), side, tricks));
    return side.includes(seat) ? ends.includes(true) : !ends.includes(false);
  };
  let sure = 0;
  for (const hand of RANDOM_HANDS.flat().filter((each) => phaseOf(each) === 'play')) {
    const play = hand.play!;
    const seat = seatOnTurn(play.trick);
    const card = random.pick(legalCards(play, play.held[seat]));
    const { kind } = explain(seatView(hand, seat), { type: 'play', card });
    if (!['givePoints', 'bringHome', 'takeTrick', 'sureTrump', 'drawTrumps'].includes(kind)) continue;
    const side = SEATS.filter(
      (each) => declarersOf(play).includes(each) === declarersOf(play).includes(seat),
    );
    expect(isKept(playCard(play, card), side, play.tricks.length), kind).toBe(true);
    sure++;
  }
  expect(sure).toBeGreaterThan(100);
});

it('says by how much a search’s card did better than the usual one', () => {
  const view = viewOf(rufspiel(1), 'GO H9 E8 GA GK G8 S9 S7');
  const said = (card: 'GA' | 'E8') =>
    reasonWords.en.reason(explain(view, { type: 'play', card }, { chance: 0.61, usualChance: 0.4 }));
  expect(said('GA')).toContain('wins 61% of the time, against 40% with the Eight of Acorns.');
  expect(said('E8')).toBe('Seek the Ace of Acorns: your partner may trump it.');
});

it('calls no game certain for having won every trial deal', () => {
  const view = seatView(dealtHand(1), 0);
  const bid = (chance: number) => explain(view, { type: 'volunteer' }, { game: { kind: 'wenz' }, chance });
  expect([0, 0.61, 1].map(bid)).toMatchObject([{ percent: 1 }, { percent: 61 }, { percent: 99 }]);
});

it.each([
  ['gamblePoints', 'HT', solo(3), 'SU HT E9 E8 G9 SA S8 S7', 'EU GO'],
  ['partnerUnsafe', 'G7', solo(2), 'SU HT E9 E8 G8 G7 S8 S7', 'GK'],
  ['bringHome', 'GK', { kind: 'wenz', declarer: 0 }, 'EA ET EO E9 GK G7 S9 S8', 'G8 GO G9'],
  ['findPartner', 'E7', rufspiel(0), 'EO GO HO HA H8 E7 GA G9', ''],
  ['keepStoppers', 'H9', { ...solo(2), tout: true }, 'GO HA H9 E7 GK G8 G7 EK', ''],
  ['shedHigh', 'GO', { kind: 'bettel', declarer: 3 }, 'EO E7 GO GU GT G9 H9 SA', 'GA'],
] as const)('tells what a card does, whoever chose it: %s', (kind, card, contract, cards, plays) => {
  expect(explain(viewOf(contract, cards, plays), { type: 'play', card }, { usual: card })).toEqual({ kind });
});

it('does not pass a search’s dearer card off as the one to spare', () => {
  const view = viewOf(solo(0), 'HO SO HA H7 EK G8 G7 S7', 'EO');
  expect(explain(view, { type: 'play', card: 'HO' })).toEqual({ kind: 'triedOut' });
});

it('speaks of no card points in a Bettel', () => {
  const view = viewOf({ kind: 'bettel', declarer: 3 }, 'ET GA G8 HA HO H7 E7 E8', 'S7');
  expect(explain(view, { type: 'play', card: 'HO' }, { usual: 'GA', points: 3 })).toEqual({
    kind: 'shedHigh',
  });
});

it('gives the same reason when two hidden cards change hands', () => {
  const random = seeded('swaps');
  let compared = 0;
  for (const hand of RANDOM_HANDS.map((states) => random.pick(states))) {
    const seat = SEATS.find((each) => seatView(hand, each).legal.length > 0);
    if (seat === undefined || hand.auction.offers.length > 0) continue;
    const seen = [...hand.dealt[seat], ...(hand.play ? playedCards(hand.play) : []), 'EO'];
    const hidden = hand.dealt.flat().filter((card) => !seen.includes(card));
    if (hidden.length === 0) continue;
    const [one, other] = [random.pick(hidden), random.pick(hidden)];
    const dealt = bySeat((each) =>
      hand.dealt[each].map((card) => (card === one ? other : card === other ? one : card)),
    );
    const swapped = hand.actions.reduce<Hand | undefined>(
      (before, action) => (before && isLegal(before, action) ? act(before, action) : undefined),
      startHand(hand.rules, dealt),
    );
    // A Re tells who holds the called ace, so the swap may not have been hidden after all.
    if (!swapped || seatView(swapped, seat).partner !== seatView(hand, seat).partner) continue;
    expect(adviceIn(seatView(swapped, seat))).toEqual(adviceIn(seatView(hand, seat)));
    compared++;
  }
  expect(compared).toBeGreaterThan(50);
});

it('has a short sentence in each language for every legal move of any hand', () => {
  const random = seeded('words');
  const reasons = new Map<string, ReturnType<typeof explain>>();
  for (const hand of RANDOM_HANDS.flat())
    for (const view of SEATS.map((seat) => seatView(hand, seat)).filter(({ legal }) => legal.length > 0))
      for (const move of [undefined, random.pick(view.legal)]) {
        const reason = explain(
          view,
          move,
          random.pick([{}, { chance: 0.7, usualChance: 0.5 }, { points: 2 }]),
        );
        reasons.set(JSON.stringify(reason), reason);
      }
  const sentences = LANGUAGES.flatMap((language) => [...reasons.values()].map(reasonWords[language].reason));
  expect(
    sentences.filter((words) => !/^\p{Lu}.{15,230}[.!]$/u.test(words) || /undefined|NaN/.test(words)),
  ).toEqual([]);

  const met = new Set<string>([...reasons.values()].map(({ kind }) => kind));
  const kinds = Object.keys({ ...bidReasonWords.en.kinds, ...cardReasonWords.en.kinds });
  expect(kinds.filter((kind) => met.has(kind)).length).toBeGreaterThan(0.8 * kinds.length);
});
