import { describe, expect, it } from 'vitest';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { keepingClaims, openClaims } from '../../src/sitting/claims.js';
import { outcomeAmong, outcomeOf } from '../../src/sitting/reports.js';
import { reseated, sittingOut } from '../../src/sitting/seating.js';
import type { HandOutcome } from '../../src/sitting/turn.js';
import { idsOf, namesOf, Paper, reading } from '../support/sitting.js';

const FOUR = 'Anna Sepp Resi Tom';
const FIVE = 'Eva Anna Sepp Resi Tom';

describe('the deal', () => {
  it('moves to the left after a hand or a Stock, and not after plain amounts', () => {
    const paper = new Paper(FOUR).play('Anna Solo', 'Stock', 'Tom -10 Resi +10');
    expect(namesOf(paper.sitting.seating)).toBe('Resi Tom Anna Sepp');
  });

  it('leaves out the dealer of five, who neither pays nor wins', () => {
    const paper = new Paper(FIVE).play('Anna Solo', 'Eva Wenz verloren');
    expect(paper.turns.slice(1).map((turn) => namesOf(sittingOut(turn)))).toEqual(['Eva', 'Anna']);
    expect(paper.totals).toEqual({ Anna: 150, Sepp: 0, Resi: 0, Tom: 0, Eva: -150 });
  });

  it.each([
    ['someone comes', 'Anna Eva Sepp Resi Tom', 'Sepp Resi Tom Anna Eva'],
    ['the last dealer goes', 'Sepp Resi Tom Eva', 'Sepp Resi Tom Eva'],
    ['someone takes the next dealer’s chair', 'Anna Eva Resi Tom', 'Eva Resi Tom Anna'],
    ['both go', 'Eva Hans Resi Tom', 'Resi Tom Eva Hans'],
  ])('stays where it was when %s', (_, people, expected) => {
    expect(namesOf(reseated(idsOf('Sepp Resi Tom Anna'), idsOf(people)))).toBe(expected);
  });
});

describe('the pot', () => {
  it('goes to the next declarers who win, and waits through a Ramsch and a loss', () => {
    const paper = new Paper(FOUR).play('Stock', 'Ramsch Tom', 'Anna Solo verloren');
    expect(paper.pot).toBe(40);
    paper.play('Sepp mit Resi');
    expect([paper.pot, paper.totals.Sepp]).toEqual([0, -10 + 20 + 50 + 10 + 20]);
  });

  it('is only for a Rufspiel where the house says so, and whoever loses one doubles it', () => {
    const paper = new Paper(FOUR, { stockRule: 'rufspiel' }).play('Stock', 'Anna Solo');
    expect(paper.pot).toBe(40);
    expect(paper.play('Anna mit Resi verloren').pot).toBe(80);
  });

  it('goes back to those who paid it in, also to one who has left', () => {
    const paper = new Paper(FOUR).play('Stock').seat('Anna Sepp Resi Eva').play('Stock');
    expect(paper.totals).toEqual({ Anna: -20, Sepp: -20, Resi: -20, Tom: -10, Eva: -10 });
    expect(new Set(Object.values(paper.note({ kind: 'pot-returned' }).totals))).toEqual(new Set([0]));
  });
});

describe('claims of runners', () => {
  const lastOf = (paper: Paper) => paper.turns.at(-1)!.outcome as HandOutcome;

  it('make the losers pay the rest, or give them twice the excess back', () => {
    expect(new Paper(FOUR).play('Anna Solo').claim(3).totals.Anna).toBe(240);
    expect(new Paper(FOUR).play('Anna Solo mit 4').claim(3).totals.Anna).toBe(210);
  });

  it('are open for counts that change the price, until an excess has been paid back', () => {
    const paper = new Paper(FOUR).play('Anna Wenz mit 3');
    expect(openClaims(lastOf(paper), DEFAULT_RULES)).toEqual({ more: [4], fewer: [0, 1, 2] });
    expect(openClaims(lastOf(paper.claim(2)), DEFAULT_RULES)).toEqual({ more: [], fewer: [] });
  });

  it.each([
    ['Anna Solo', 3, 'Anna Solo Schneider', 270],
    ['Anna Solo', 3, 'Anna Wenz', 240],
    ['Anna Solo', 3, 'Anna Solo ohne Laufende', 150],
    ['Anna Solo', 3, 'Anna Solo mit 5', 300],
    ['Anna Solo', 5, 'Anna Wenz', 150],
    ['Anna Solo mit 4', 3, 'Anna Solo mit 4', 210],
    ['Anna Solo mit 4', 3, 'Anna Solo Schneider', 240],
    ['Anna Solo mit 4', 3, 'Anna Solo mit 3', 240],
  ])('after "%s" and a claim of %i, "%s" gives Anna %i', (told, claim, correction, amount) => {
    const paper = new Paper(FOUR).play(told).claim(claim);
    const turn = paper.turns.pop()!;
    const { report, statesRunners } = reading(correction, namesOf(turn.holders).split(' '));
    const outcome = keepingClaims(
      turn.outcome,
      outcomeOf(report, turn.holders),
      statesRunners,
      DEFAULT_RULES,
    );
    expect(paper.note(outcome).totals.Anna).toBe(amount);
  });
});

it('keeps a result with its players when others held the cards, unless one of them sat out', () => {
  const turn = new Paper(FIVE).play('Anna mit Tom').turns[1]!;
  expect(outcomeAmong(turn, idsOf('Resi Tom Eva Anna'))).toMatchObject({
    result: { declarer: 3, partner: 1 },
  });
  expect(outcomeAmong(turn, idsOf('Sepp Resi Tom Eva'))).toBeUndefined();
});
