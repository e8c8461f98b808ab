import { expect, it } from 'vitest';
import { LEVELS } from '../../src/computer/levels.js';
import { reviewOf } from '../../src/computer/review/review.js';
import { cluesOf } from '../../src/computer/sampling/clues.js';
import { chooseMove } from '../../src/computer/sampling/move.js';
import { worldsOf } from '../../src/computer/sampling/worlds.js';
import { DECKS, parseCards } from '../../src/engine/cards.js';
import { shuffled } from '../../src/engine/deal.js';
import { eichelOberIn, kreuzOf, mussCalls } from '../../src/engine/forced.js';
import { act, type Hand, startHand, waitingFor } from '../../src/engine/hand.js';
import { recordOf, recordSchema } from '../../src/engine/record.js';
import { replay } from '../../src/engine/replay.js';
import { DEFAULT_RULES, type Rules } from '../../src/engine/rules.js';
import { bySeat, SEATS } from '../../src/engine/seats.js';
import { calledCard, playedCards } from '../../src/engine/tricks.js';
import { seatView } from '../../src/engine/view.js';
import { type Chance, seeded } from '../support/random.js';
import { BEGINNERS, selfPlay } from '../support/self-play.js';

/** A deal in which the last speaker holds these cards, after so many have passed. */
function passed(passes: number, cards: string, given: Partial<Rules>, random: Chance): Hand {
  const rules = { ...DEFAULT_RULES, ...given };
  const own = parseCards(cards);
  const rest = DECKS[rules.deck].filter((card) => !own.includes(card));
  const pack = [...shuffled(rest, random), ...own];
  const size = pack.length / 4;
  const dealt = bySeat((seat) => pack.slice(seat * size, (seat + 1) * size));
  return SEATS.slice(0, passes).reduce(
    (hand, seat) => act(hand, { seat, move: { type: 'pass' } }),
    startHand(rules, dealt),
  );
}

it.each([
  ['muss', 'EO GO H7 H8 H9 GA G7 G8'],
  ['muss', 'EO EA GA SA'],
  ['muss', 'EO EA GA SA ET GT ST'],
  ['kreuz', 'EO'],
] as const)('samples only deals that lead to the same %s as %s', (allPass, cards) => {
  const random = seeded(cards);
  for (let played = 0; played < 30; played++) {
    const start = passed(4, cards, { allPass, kreuzDeclarer: 'eichelOber' }, random);
    const hand = selfPlay(start, BEGINNERS, ({ play }) => !!play && playedCards(play).length === played);
    const { contract } = hand.play!;
    const clues = cluesOf(seatView(hand, waitingFor(hand)[0]!));
    const [world] = worldsOf(clues, random);
    const hands = bySeat((seat) => clues.layout.cardsIn(world![seat]!));
    if (allPass === 'kreuz') expect(kreuzOf(hand.rules, eichelOberIn(hands))).toEqual(contract);
    else {
      expect(eichelOberIn(hands)).toBe(3);
      expect(mussCalls(hands[3], 'long')).toContain(calledCard(contract));
    }
  }
});

it.each(LEVELS)('%s passes a bare Rufspiel where that brings a Muss with relief', (level) => {
  const word = (allPass: Rules['allPass']) => {
    const hand = passed(3, 'EO GO SU HK H9 GA E7 S8', { allPass, contracts: ['rufspiel'] }, seeded('word'));
    return chooseMove(seatView(hand, 3), level, { worlds: 200 }, 1)!.type;
  };
  expect([word('redeal'), word('muss')]).toEqual(['volunteer', 'pass']);
});

it('reviews a Muss at the price of its Bock round', () => {
  const hand = selfPlay(
    passed(4, 'EO EA GA SA', { allPass: 'muss', deck: 'short' }, seeded('bock')),
    BEGINNERS,
  );
  const [plain, bock] = [0, 2].map((count) => recordSchema.parse({ ...recordOf(hand), bock: count }));
  expect(replay(bock!)).toMatchObject({ value: { result: { kind: 'muss', rank: 'T', bock: 2 } } });
  expect(reviewOf(bock!, Infinity).fromStart!.payout).toEqual(
    reviewOf(plain!, Infinity).fromStart!.payout.map((amount) => 4 * amount),
  );
});
