import { describe, expect, it } from 'vitest';
import { phaseOf } from '../../src/engine/hand.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { dealNext, nextDeal } from '../../src/table/dealing.js';
import { leave } from '../../src/table/seating.js';
import type { Table, Wish } from '../../src/table/table.js';
import { setWish } from '../../src/table/wishes.js';
import {
  after,
  ANNA,
  CUT,
  dealt,
  done,
  EVA,
  FOUR,
  HANS,
  inSolo,
  MAX,
  NOW,
  playedOut,
  refusalOf,
  RESI,
  SEPP,
  tableFor,
  XAVER,
  ZENZI,
} from './tables.js';

const SIX = [...FOUR, EVA, HANS];

const wished = (table: Table, wish: Wish, ...players: number[]) =>
  players.reduce((now, player) => done(setWish(now, player, wish, true)), table);

describe('who holds cards', () => {
  it('leaves out the dealer and the third of six, and the second and fourth of seven', () => {
    expect(dealt(tableFor(SIX)).current!.players).toEqual([ANNA, SEPP, MAX, EVA]);
    expect(dealt(tableFor([...SIX, XAVER])).current!.players).toEqual([ANNA, RESI, EVA, HANS]);
  });

  it('lets someone step in for a player who skips, for one hand', () => {
    const skipped = inSolo(wished(tableFor(SIX), 'skip', SEPP));
    expect(skipped.current!.players).toEqual([ANNA, RESI, MAX, EVA]);
    expect(dealt(playedOut(skipped)).current!.players).toEqual([SEPP, RESI, EVA, HANS]);
  });

  it('keeps a skip that was asked for in mid-hand for the next', () => {
    const table = playedOut(wished(inSolo(tableFor([...FOUR, EVA])), 'skip', RESI));
    expect(dealt(table).current!.players).toEqual([SEPP, MAX, EVA, ANNA]);
  });

  it('refuses a skip that would leave three', () => {
    expect(refusalOf(setWish(tableFor(FOUR), ANNA, 'skip', true))).toBe('noSubstitute');
    const two = wished(tableFor(SIX), 'skip', ANNA, SEPP);
    expect(refusalOf(setWish(two, MAX, 'skip', true))).toBe('noSubstitute');
    expect(setWish(done(leave(two, ANNA, NOW)), MAX, 'skip', true).ok).toBe(true);
  });
});

describe('a round', () => {
  const mixed = tableFor([ANNA, SEPP, XAVER, ZENZI]);

  it('is called when all the people are for it at the deal', () => {
    const agreed = wished(mixed, 'bock-round', ANNA, SEPP);
    expect(dealt(agreed).current!.calls).toEqual(['bock-round']);
    expect(dealt(done(setWish(agreed, SEPP, 'bock-round', false))).current!.calls).toEqual([]);
    expect(refusalOf(setWish(mixed, EVA, 'bock-round', true))).toBe('notSeated');
  });

  it('is not called by votes from before the last deal', () => {
    const next = playedOut(inSolo(wished(mixed, 'bock-round', ANNA)));
    expect(dealt(wished(next, 'bock-round', SEPP)).current!.calls).toEqual([]);
  });

  it('of Ramsch has Legen and no auction', () => {
    const standing = { ...CUT.standing, rules: { ...DEFAULT_RULES, legen: true } };
    const table = done(dealNext(wished(mixed, 'ramsch-round', ANNA, SEPP), { ...CUT, standing }, NOW));
    expect(phaseOf(table.current!.hand)).toBe('legen');
    expect(after(table, 'lay keep keep keep').current!.hand).toMatchObject({
      laid: [0],
      play: { contract: { kind: 'ramsch' } },
    });
  });

  it('does not go on from practice into play among people', () => {
    const practice = playedOut(inSolo(mixed));
    const standing = { ...CUT.standing, rounds: { bock: [2], ramsch: 2 } };
    expect(nextDeal(practice, standing).rounds).toEqual(standing.rounds);
    const people = { ...practice, chairs: tableFor(FOUR).chairs };
    expect(nextDeal(people, standing).rounds).toEqual({ bock: [], ramsch: 0 });
  });
});
