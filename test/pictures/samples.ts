import { DAY } from '../../src/util/clock.js';
import { type Deck, DECKS, handSize } from '../../src/engine/cards.js';
import { usualRanking } from '../../src/engine/ranking.js';
import type { Seat } from '../../src/engine/seats.js';
import { type TakenTrick, winnerOf } from '../../src/engine/tricks.js';
import { balanceChart, type Balances, type Point } from '../../src/pictures/chart/chart.js';
import type { HandPicture } from '../../src/pictures/picture.js';

export const NAMES = ['Anna', 'Korbinian', 'Resi', 'Schorsch', 'Vroni', 'Xaver', 'Zenzi', 'Wastl'];
function randomFrom(seed: number) {
  let state = seed * 7919 + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** A shuffled deck, cut into tricks. */
export function sampleTricks(seed = 1, deck: Deck = 'long') {
  const random = randomFrom(seed);
  const cards = DECKS[deck]
    .map((card) => ({ card, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ card }) => card);
  const tricks: TakenTrick[] = [];
  let leader: Seat = 0;
  while (tricks.length < handSize(deck)) {
    const trick = { leader, cards: cards.splice(0, 4) };
    const winner = winnerOf(trick, usualRanking(deck));
    tricks.push({ ...trick, winner });
    leader = winner;
  }
  return tricks;
}

export function sampleHand(changes: Partial<HandPicture> = {}, names = NAMES): HandPicture {
  return {
    kind: 'hand',
    language: 'de',
    title: 'Sauspiel mit der Blauen',
    players: [
      { name: names[0]!, side: 'defender' },
      { name: names[1]!, side: 'declarer' },
      { name: names[2]!, side: 'defender' },
      { name: names[3]!, side: 'partner' },
    ],
    tricks: sampleTricks(),
    ...changes,
  };
}

const START = Date.parse('2026-03-06T19:00:00Z');

/** Random walks, one step a hand or, over time, one every `gap`. */
export function sampleChart(
  changes: Partial<Balances> = {},
  { names = NAMES.slice(0, 4), steps = 24, gap = DAY } = {},
) {
  const random = randomFrom(steps);
  const lines = names.map((name) => {
    let balance = 0;
    const points = Array.from({ length: steps }, (_, step): Point => {
      balance += 10 * Math.round((random() - 0.5) * 16);
      return [changes.over === 'time' ? START + step * gap : step + 1, balance];
    });
    return { name, points };
  });
  return balanceChart({
    language: 'de',
    title: 'Der Abend',
    over: 'hands',
    unit: 'pfennig',
    timeZone: 'Europe/Berlin',
    lines,
    ...changes,
  });
}
