import { expect, it } from 'vitest';
import { distinctCards } from '../../src/computer/obvious.js';
import { Features, FIRST_CARD_INPUT } from '../../src/computer/policy/features.js';
import { INPUTS } from '../../src/computer/policy/network.js';
import { policyFor } from '../../src/computer/policy/policy.js';
import { seededRandom } from '../../src/computer/random.js';
import { cluesOf } from '../../src/computer/sampling/clues.js';
import { compare } from '../../src/computer/sampling/compare.js';
import { noiseFor, OPPONENTS_TEMPERATURE } from '../../src/computer/sampling/playout.js';
import { boardOf } from '../../src/computer/sampling/reading.js';
import { worldsOf } from '../../src/computer/sampling/worlds.js';
import { placesOf } from '../../src/engine/card-sets.js';
import { parseCards } from '../../src/engine/cards.js';
import { type Hand, phaseOf, waitingFor } from '../../src/engine/hand.js';
import { partialRecordSchema, viewInRecord } from '../../src/computer/record-view.js';
import { type SeatView, seatView } from '../../src/engine/view.js';
import { must } from '../../src/util/must.js';
import { randomHand } from '../support/random-play.js';
import { seeded } from '../support/random.js';

/** Seat 3 has called the Eichel ace, and is on turn in the first trick. */
function declarerAfter(plays: string): SeatView {
  const view = viewInRecord(
    partialRecordSchema.parse({
      hands: [null, null, null, 'EO GO SU HA H9 H8 E7 G8'],
      contract: { kind: 'rufspiel', declarer: 3, suit: 'E' },
      plays,
    }),
  );
  return must(view.ok ? view.value : undefined, 'a view');
}

/** In what share of the sampled deals a seat holds a card. */
function share(view: SeatView, seat: number, card: string) {
  const clues = cluesOf(view);
  const worlds = worldsOf(clues, seededRandom(1));
  const set = clues.layout.setOf(parseCards(card));
  return Array.from({ length: 400 }).filter(() => worlds.next().value[seat] & set).length / 400;
}

it('takes a seat that leads a trump for the partner', () => {
  expect(share(declarerAfter('HO H7 HK'), 0, 'EA')).toBeGreaterThan(0.75);
});

it('takes a seat that leaves a trick to a king not to hold the ace', () => {
  expect(share(declarerAfter('G7 GK G9'), 2, 'GA')).toBeLessThan(0.2);
});

it('takes a declarer to have called the shorter of two suits', () => {
  const [short, long] = ['E', 'G'].map((suit) => {
    const view = declarerAfter('HO H7 HK');
    const clues = cluesOf({ ...view, contract: { kind: 'rufspiel', declarer: 0, suit } });
    return clues.likelihood(0, clues.layout.setOf(parseCards('HO SO EU GU HT E8 G9 G7')));
  });
  expect(long! / short!).toBeGreaterThan(0);
  expect(long! / short!).toBeLessThan(0.2);
});

it('lets an opponent in a playout draw each card as often as the model expects it', () => {
  const board = boardOf(declarerAfter('HO H7 HK'));
  const hand = board.layout.setOf(parseCards('EO GO SU HA H9 H8 E7 G8'));
  const policy = policyFor(board.contract);
  const random = seededRandom(1);
  const drawn = Array.from({ length: 4000 }, () => policy.cardOf(board, hand, noiseFor(hand, random)));
  expect(new Set(drawn).size).toBeGreaterThan(1);
  for (const card of placesOf(board.legal(hand)))
    expect(drawn.filter((each) => each === card).length / drawn.length).toBeCloseTo(
      policy.chanceOf(board, hand, card, OPPONENTS_TEMPERATURE),
      1.3,
    );
});

const randomPositions = (): Hand[] => {
  const random = seeded('positions');
  return Array.from({ length: 100 }, () => random.pick(randomHand(random))).filter(
    (hand) => hand.play && phaseOf(hand) !== 'over',
  );
};

it('rules out no hand for cards played at random', () => {
  for (const hand of randomPositions()) {
    const view = seatView(hand, waitingFor(hand)[0]!);
    const { reading, layout } = cluesOf(view);
    for (const [seat, cards] of hand.play!.atFirstLead.entries())
      expect(reading(seat, layout.setOf(cards))).toBeGreaterThan(0.03 ** (view.tricks.length + 1));
  }
});

it('keeps the inputs of the model apart, under any house rules', () => {
  const features = new Features();
  for (const hand of randomPositions()) {
    const board = boardOf(seatView(hand, 0));
    const own = board.layout.setOf(hand.play!.atFirstLead[board.turn]!);
    features.describePosition(board, own);
    for (const card of board.layout.cardsIn(board.legal(own))) {
      features.describeCard(board, board.layout.placeOf(card));
      const [position, ofCard] = [features.position, features.card].map(({ rows, count }) =>
        Array.from(rows.slice(0, count)),
      );
      const all = [...position!, FIRST_CARD_INPUT - 0.5, ...ofCard!, INPUTS];
      expect(all).toEqual([...new Set(all)].sort((a, b) => a - b));
    }
  }
});

it('counts cards as one if nothing still in play parts them', () => {
  const view = declarerAfter('HO H7 HK');
  expect(distinctCards(view, parseCards('GO EO SU HA H9 H8'))).toEqual(parseCards('GO SU HA H9'));
});

it.each([
  { gain: 1, noise: 40, chosen: 'usual', isEarly: false },
  { gain: 8, noise: 40, chosen: 'other', isEarly: false },
  { gain: 8, noise: 1, chosen: 'other', isEarly: true },
])('chooses the $chosen option for a gain of $gain ± $noise', ({ gain, noise, chosen, isEarly }) => {
  const view = declarerAfter('HO H7 HK');
  const thinking = { view, worlds: 100, solvedTricks: 0, random: seededRandom(1), isTimeUp: () => false };
  const outcome = (worth: number) => ({ payout: 0, chance: 0, points: 0, worth });
  let sign = 1;
  const { best, usual } = compare(thinking, { item: 'usual', outcomeIn: () => outcome(0) }, [
    {
      item: 'other',
      hurdle: { worth: 0, errors: 1.65 },
      outcomeIn: () => outcome(gain + noise * (sign *= -1)),
    },
  ])!;
  expect([best.item, usual.outcomes.length < 100]).toEqual([chosen, isEarly]);
});
