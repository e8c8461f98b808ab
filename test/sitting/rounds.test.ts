import { describe, expect, it } from 'vitest';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { bockHandsLeft } from '../../src/sitting/rounds.js';
import { holdersOf } from '../../src/sitting/seating.js';
import { Paper } from '../support/sitting.js';

const FOUR = 'Anna Sepp Resi Tom';
const BOCK = { kind: 'bock-round' } as const;

/** What Anna gets for each of so many Rufspiele with Sepp. */
function prices(paper: Paper, hands: number) {
  return Array.from({ length: hands }, () => {
    const before = paper.totals.Anna ?? 0;
    return paper.play('Anna mit Sepp').totals.Anna! - before;
  });
}

describe('who holds cards', () => {
  it.each([
    ['ABC', '', 'BCA'],
    ['ABCD', '', 'BCDA'],
    ['ABCDE', '', 'BCDE'],
    ['ABCDEF', '', 'BCEF'],
    ['ABCDEFG', '', 'BDFG'],
    ['ABCD', 'C', 'BDA'],
    ['ABCDE', 'C', 'BDEA'],
    ['ABCDE', 'A', 'BCDE'],
    ['ABCDEF', 'B', 'CDEF'],
    ['ABCDEFG', 'BD', 'CEFG'],
  ])('of %s, with "%s" skipping, is %s', (seating, skipping, holders) => {
    expect(holdersOf(seating.split(''), skipping.split('')).join('')).toBe(holders);
  });
});

it('has a soloist among three get the price from two, and the loser of a Ramsch pay two', () => {
  expect(new Paper('Anna Sepp Resi').play('Anna Solo').totals).toEqual({ Anna: 100, Sepp: -50, Resi: -50 });
  expect(new Paper('Anna Sepp Resi').play('Ramsch Sepp, Jungfrau Anna').totals).toEqual({
    Anna: 40,
    Resi: 20,
    Sepp: -60,
  });
});

describe('a Bock round', () => {
  it('lasts one hand for each person there, and no Stock uses one up', () => {
    const paper = new Paper(FOUR, { stock: 0 }).note(BOCK).play('Stock', 'weiter');
    expect(bockHandsLeft(paper.sitting.rounds, DEFAULT_RULES)).toBe(4);
    expect(prices(paper, 5)).toEqual([20, 20, 20, 20, 10]);
  });

  it('doubles a claim of runners, and not the pot', () => {
    expect(new Paper(FOUR).play('Stock').note(BOCK).play('Anna Solo').claim(3).totals.Anna).toBe(
      -10 + 480 + 40,
    );
  });

  it('follows on another, or runs beside it up to x8', () => {
    const called = (bockStacks: boolean) =>
      new Paper(FOUR, { bockHands: 2, bockStacks }).note(BOCK).note(BOCK).note(BOCK).note(BOCK);
    expect(prices(called(false), 9)).toEqual([20, 20, 20, 20, 20, 20, 20, 20, 10]);
    expect(prices(called(true), 5)).toEqual([80, 80, 20, 20, 10]);
  });

  it.each([
    ['allPass', 'Stock', 'Tom Solo'],
    ['allPass', 'Ramsch Tom', 'Tom -10 Resi +10'],
    ['lostSolo', 'Tom Wenz verloren', 'Tom mit Resi verloren'],
    ['contra', 'Tom Solo Re', 'Tom Solo gelegt'],
    ['re', 'Tom Solo Re', 'Tom Solo Kontra'],
    ['schwarz', 'Tom Solo schwarz verloren', 'Tom Solo Schneider'],
    ['tie', 'Tom Solo 60 Augen', 'Tom Solo 59 Augen'],
  ] as const)('is set off after %s by "%s", and not by "%s"', (trigger, does, doesNot) => {
    const after = (phrase: string) =>
      new Paper(FOUR, { bockAfter: [trigger] }).play(phrase).sitting.rounds.bock;
    expect([after(does), after(doesNot)]).toEqual([[4], []]);
  });

  it('is set off once by a hand that gives several reasons, and starts with the next', () => {
    const paper = new Paper(FOUR, { bockAfter: ['lostSolo', 'contra'] }).play('Anna Solo verloren Kontra');
    expect([paper.totals.Anna, paper.sitting.rounds.bock]).toEqual([-300, [4]]);
  });
});

it('counts down a Ramsch round, whose hands set off no Bock', () => {
  const paper = new Paper('Eva Anna Sepp Resi Tom', { bockAfter: ['allPass'] }).note({
    kind: 'ramsch-round',
  });
  expect(paper.play('Ramsch Tom', 'Ramsch Tom').sitting.rounds).toEqual({ bock: [], ramsch: 3 });
});

it('prices a Wenz and a Herz-Solo on their own, with their Touts', () => {
  const price = (phrase: string) => new Paper(FOUR, { wenz: 30, herzSolo: 60 }).play(phrase).totals.Anna! / 3;
  const phrases = ['Wenz', 'Herz-Geier', 'Wenz Tout', 'Herz-Solo', 'Herz-Solo Tout', 'Gras-Solo', 'Solo'];
  expect(phrases.map((phrase) => price(`Anna ${phrase}`))).toEqual([30, 30, 60, 60, 120, 50, 50]);
});

it('prices by other rules from the turn that changes them', () => {
  const paper = new Paper(FOUR)
    .play('Anna Solo')
    .note({ kind: 'rules', rules: { ...DEFAULT_RULES, solo: 100 } });
  expect(paper.play('Anna Solo').totals.Anna).toBe(450);
});
