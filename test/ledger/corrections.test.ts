import { expect, it } from 'vitest';
import { linkGuest } from '../../src/ledger/links/link.js';
import { findGuest } from '../../src/ledger/players/players.js';
import { reseatHand } from '../../src/ledger/score-sheet/hands.js';
import { findReceipt } from '../../src/ledger/score-sheet/receipts.js';
import { playersListed } from '../../src/ledger/score-sheet/seating.js';
import { findSlot, withSeating } from '../../src/ledger/score-sheet/slots.js';
import { testDatabase } from '../support/ledger.js';
import { done, Scorer } from '../support/score-sheet.js';

const FOUR = 'Anna Sepp Resi Tom';
const FIVE = 'Eva Hans Anna Sepp Resi';
const evening = (players: string) => new Scorer(testDatabase().db, players);

it('gives the pot to the next winners when the hand that took it was lost after all', () => {
  const scorer = evening(FOUR)
    .play('Stock', 'Anna Solo', 'Tom mit Resi')
    .tell('Anna Solo verloren', { number: 2 });
  expect(scorer.balances).toEqual({ Anna: -170, Sepp: 30, Resi: 70, Tom: 70 });
  const { shares } = findReceipt(scorer.db, '1', scorer.entryOf(2).id)!.changes!;
  const changes = Object.fromEntries(shares.map(({ player, amount }) => [scorer.names([player])[0], amount]));
  expect(changes).toEqual({ Anna: -340, Sepp: 100, Resi: 120, Tom: 120 });
});

it('leaves out the dealer of five when plain amounts become a hand, and moves the deal on by one', () => {
  const scorer = evening(FIVE).play('Eva -30 Hans +30').tell('Hans Solo', { number: 1 });
  expect(scorer.balances).toEqual({ Hans: 150, Anna: -50, Sepp: -50, Resi: -50 });
  expect(scorer.names(scorer.sitting.seating)[0]).toBe('Hans');
});

it('charges those who held the cards, whoever has come or gone since', () => {
  const scorer = evening(FOUR).play('Anna mit Sepp').seat('Sepp Resi Eva Anna').play('Eva mit Resi');
  expect(scorer.tell('Anna Solo', { number: 1 }).balances).toEqual({
    Anna: 140,
    Sepp: -60,
    Resi: -40,
    Tom: -50,
    Eva: 10,
  });
  expect(() => scorer.tell('Eva Solo', { number: 1 })).toThrow('sitsOut');
});

it('puts a forgotten hand in at its place, where it takes the pot', () => {
  const scorer = evening(FOUR).play('Stock', 'Anna mit Sepp').tell('Tom Wenz', { forgotten: 2 });
  expect(scorer.numbers).toEqual([1, 2, 3]);
  expect(scorer.balances).toEqual({ Tom: 170, Anna: -50, Sepp: -50, Resi: -70 });
});

it('keeps the other numbers after an undo, and puts the hand back with the same dealer', () => {
  const scorer = evening(FIVE).play('Anna Solo', 'Sepp Solo', 'Eva Wenz');
  const before = scorer.balances;
  expect(scorer.undo(2).numbers).toEqual([1, 3]);
  expect(findSlot(scorer.db, scorer.request, { number: 2 })).toMatchObject({
    refusal: { code: 'noSuchHand' },
  });
  expect(scorer.tell('Sepp Solo', { forgotten: 2 }).numbers).toEqual([1, 2, 3]);
  expect(scorer.balances).toEqual(before);
});

it('hands back whatever a correction leaves in the pot of an evening that is over', () => {
  const scorer = evening(FOUR).play('Stock', 'Anna Solo').end().tell('Ramsch Anna', { number: 2 });
  expect(scorer.balances).toEqual({ Anna: -60, Sepp: 20, Resi: 20, Tom: 20 });
  expect(scorer.tell('Sepp mit Tom', { forgotten: 3 }).balances).toEqual({
    Anna: -80,
    Sepp: 40,
    Resi: 0,
    Tom: 40,
  });
});

it('counts a correction in the month of the hand that it corrects', () => {
  const scorer = evening(FOUR).play('Anna Solo');
  const { countsAt } = scorer.entryOf(1);
  const corrected = scorer.tell('Anna Wenz', { number: 1 }).entryOf(1);
  expect([corrected.countsAt, corrected.at > countsAt]).toEqual([countsAt, true]);
});

it('corrects the hand of a guest who has since been linked, and rebooks no other', () => {
  const scorer = evening(FOUR).play('Stock', 'Tom Solo', 'Tom Wenz');
  const { id } = scorer.entryOf(2);
  done(
    linkGuest(scorer.db, scorer.request, findGuest(scorer.db, '1', 'Tom')!.id, {
      userId: '7',
      name: 'Thomas',
    }),
  );
  expect(scorer.tell('Thomas Wenz verloren', { number: 3 }).balances.Thomas).toBe(30);
  expect(scorer.entryOf(2).id).toBe(id);
});

it('lets nobody but the players, the starter and treasurers correct', () => {
  const scorer = evening(FOUR).play('Anna Solo');
  const stranger = { ...scorer.request, user: { id: '5', name: 'Kiebitz' }, isManager: false };
  for (const target of [{ number: 1 }, { forgotten: 1 }, { corrects: scorer.entryOf(1).id }])
    expect(findSlot(scorer.db, stranger, target)).toMatchObject({ refusal: { code: 'notAllowed' } });
});

it('puts in the last hand of an evening that ended after someone had left', () => {
  const scorer = evening(FOUR).play('Anna Solo').seat('Anna Sepp Resi').end();
  expect(scorer.tell('Tom Wenz', { forgotten: 2 }).balances).toEqual({
    Anna: 100,
    Tom: 100,
    Sepp: -100,
    Resi: -100,
  });
});

it('brings nobody back to the table when the last hand is undone', () => {
  const scorer = evening(FOUR).play('Anna Solo', 'Sepp Solo');
  const slot = done(findSlot(scorer.db, scorer.request, { number: 1 }));
  const others = done(playersListed(scorer.db, '1', scorer.people(['Anna', 'Sepp', 'Resi', 'Eva'])));
  done(reseatHand(scorer.db, scorer.request, withSeating(slot, others)));
  expect(scorer.names(scorer.undo(2).sitting.seating)).toEqual(['Sepp', 'Resi', 'Tom', 'Anna']);
});

it('gives nobody two seats in a hand after a guest was linked', () => {
  const scorer = evening(FOUR).play('Stock');
  for (const guest of ['Resi', 'Tom'])
    done(
      linkGuest(scorer.db, scorer.request, findGuest(scorer.db, '1', guest)!.id, {
        userId: '7',
        name: 'Thomas',
      }),
    );
  expect(() => scorer.tell('Anna Solo', { number: 1 })).toThrow('samePlayer');
});

it('corrects plain amounts at a table of which only two are known, but not to a hand', () => {
  const scorer = evening(FOUR).play('Anna +30 Tom -30');
  const two = [scorer.sitting.seating[0], scorer.sitting.seating[3]];
  scorer.db.$client
    .prepare("update turns set facts = json_set(facts, '$.seating', json(@two), '$.holders', json(@two))")
    .run({ two: JSON.stringify(two) });
  expect(scorer.tell('Anna +40 Tom -40', { number: 1 }).balances).toEqual({ Anna: 40, Tom: -40 });
  expect(() => scorer.tell('Anna Solo', { number: 1 })).toThrow('tooFew');
});
