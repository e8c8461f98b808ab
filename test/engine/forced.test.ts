import { describe, expect, it } from 'vitest';
import { partialRecordSchema, viewInRecord } from '../../src/computer/record-view.js';
import { type Deck, makeCards, parseCards } from '../../src/engine/cards.js';
import { mussCalls } from '../../src/engine/forced.js';
import { act, type Hand, legalMoves, startHand } from '../../src/engine/hand.js';
import { actionSchema, makeMove } from '../../src/engine/moves.js';
import { recordSchema } from '../../src/engine/record.js';
import { playOf } from '../../src/engine/replay.js';
import { DEFAULT_RULES, type Rules } from '../../src/engine/rules.js';
import { bySeat, type Seat, SEATS } from '../../src/engine/seats.js';
import { publicView } from '../../src/engine/view.js';

/** Seat 3 holds the Eichel-Ober and all three aces, and seat 2 the Gras ten. */
const HANDS = [
  'GO HO EU HA HT E7 G7 S7',
  'SO GU HK EK E9 GK G9 S8',
  'HU H9 H8 GT G8 E8 SK S9',
  'EO EA GA SA ET ST SU H7',
];

function afterPasses(rules: Partial<Rules>, actions = '', hands = HANDS) {
  const dealt = bySeat((seat) => parseCards(hands[seat]!));
  return `0:pass 1:pass 2:pass 3:pass ${actions}`
    .trim()
    .split(' ')
    .reduce(
      (hand, word) => act(hand, actionSchema.parse(word)),
      startHand({ ...DEFAULT_RULES, ...rules }, dealt),
    );
}

const movesOf = (hand: Hand, seat: Seat) => legalMoves(hand, seat).map(makeMove);
const doublers = (hand: Hand) => SEATS.filter((seat) => movesOf(hand, seat).includes('double.1'));

describe('a Muss', () => {
  it.each<[string, Deck, string]>([
    ['EO GO HO SO H7 E7 GA G7', 'long', 'EA'],
    ['EO GO HO SO H7 H8 GA G7', 'long', 'EA SA'],
    ['EO GO HO SO H7 EA GA SA', 'long', 'ET GT ST'],
    ['EO EA GA SA ET GT ST EK', 'long', 'GK SK'],
    ['EO EA GA SA ET GT', 'short', 'ST'],
  ])('with %s of the %s deck calls %s', (cards, deck, calls) => {
    expect(makeCards(mussCalls(parseCards(cards), deck))).toBe(calls);
  });

  it('falls to the Eichel-Ober, takes no Contra, and binds a called ten', () => {
    expect(SEATS.map((seat) => movesOf(afterPasses({ allPass: 'muss' }), seat))).toEqual([
      [],
      [],
      [],
      ['call.GT'],
    ]);
    expect(doublers(afterPasses({ allPass: 'muss' }, '3:call.GT'))).toEqual([]);
    const sought = afterPasses({ allPass: 'muss' }, '3:call.GT 0:G7 1:G9');
    expect(movesOf(sought, 2)).toEqual(['GT']);
    expect(publicView(sought).partner).toBeUndefined();
  });
});

describe('a Kreuz', () => {
  it('lets the side that does not declare say Contra', () => {
    expect(doublers(afterPasses({ allPass: 'kreuz' }))).toEqual([1, 3]);
    expect(doublers(afterPasses({ allPass: 'kreuz', kreuzDeclarer: 'eichelOber' }))).toEqual([0, 2]);
  });

  it('does not show which of the two holds the Eichel-Ober', () => {
    const rules = { allPass: 'kreuz', kreuzDeclarer: 'eichelOber' } as const;
    const swapped = HANDS.with(1, HANDS[3]!).with(3, HANDS[1]!);
    expect(publicView(afterPasses(rules, '', swapped))).toEqual(publicView(afterPasses(rules)));
  });
});

describe('a record', () => {
  const BY_OBER = { rules: { kreuzDeclarer: 'eichelOber' } };

  function read(contract: object, rest = {}) {
    const record = recordSchema.safeParse({ hands: HANDS, contract, ...rest });
    if (!record.success) return record.error.issues[0]!.message;
    const play = playOf(record.data);
    return play.ok ? play.value.contract : play.refusal.reason;
  }

  it.each([
    [{}, {}, 0],
    [{ declarer: 0 }, {}, 0],
    [{}, BY_OBER, 1],
    [{ declarer: 3 }, BY_OBER, 1],
    [{ partner: 1 }, BY_OBER, 1],
  ])('of a Kreuz with %j under %j finds the sides', (given, rest, declarer) => {
    expect(read({ kind: 'kreuz', ...given }, rest)).toEqual({
      kind: 'kreuz',
      declarer,
      partner: declarer + 2,
    });
  });

  it.each([
    [{ kind: 'kreuz', declarer: 1 }, {}, 'forehand’s side does'],
    [{ kind: 'kreuz', declarer: 0 }, BY_OBER, 'the side with EO does'],
    [{ kind: 'kreuz', declarer: 0, partner: 1 }, {}, 'sit opposite'],
    [{ kind: 'muss', declarer: 0, suit: 'E' }, {}, 'seat 3 holds EO'],
    [{ kind: 'muss', declarer: 3, suit: 'G', rank: 'K' }, {}, 'may not call GK, only GT'],
    [{ kind: 'muss', declarer: 3, suit: 'G', rank: 'T' }, { contra: 1 }, 'no Contra'],
    [{ kind: 'rufspiel', declarer: 0, suit: 'G', rank: 'T' }, {}, 'has no rank'],
  ])('is refused for %j with %j', (contract, rest, cause) => {
    expect(read(contract, rest)).toContain(cause);
  });

  it('needs a Kreuz’s declarer only where nothing shows the Eichel-Ober', () => {
    const seen = (hands: unknown[], declarer?: number) =>
      viewInRecord(partialRecordSchema.parse({ ...BY_OBER, hands, contract: { kind: 'kreuz', declarer } }));
    const own = [HANDS[0], null, null, null];
    expect(seen(own)).toMatchObject({ refusal: { reason: expect.stringContaining('give the declarer') } });
    expect(seen(own, 3)).toMatchObject({ value: { partner: 3 } });
    expect(seen(own, 3)).toEqual(seen(HANDS));
  });
});
