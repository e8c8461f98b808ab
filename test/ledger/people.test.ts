import { expect, it } from 'vitest';
import { openDatabase } from '../../src/db/open.js';
import { directoryOf } from '../../src/ledger/players/directory.js';
import { identify } from '../../src/ledger/players/lists.js';
import { addPlayer, memberPlayer, seenMember } from '../../src/ledger/players/players.js';
import { erasePerson, personalData } from '../../src/ledger/players/privacy.js';
import { joinSheet, leaveSheet } from '../../src/ledger/score-sheet/coming-and-going.js';
import { lastTimeIn, skipHand } from '../../src/ledger/score-sheet/seating.js';
import { sittingOut } from '../../src/sitting/seating.js';
import { done, Scorer } from '../support/score-sheet.js';

function club() {
  const db = openDatabase(':memory:');
  memberPlayer(db, '1', { userId: '7', name: 'Vroni' });
  seenMember(db, '1', { userId: '7', name: 'Veronika 🍺' });
  memberPlayer(db, '1', { userId: '8', name: 'Resi' });
  for (const name of ['Sepp', 'Jürgen', 'Gast 1', 'Hans Huber', 'Resi', 'Toni', 'Toni', '@Vroni'])
    addPlayer(db, '1', 'guest', name);
  const read = (...names: string[]) => {
    const asker = { userId: '9', name: 'Wirt' };
    const found = identify(db, { directory: directoryOf(db, '1'), present: [], asker }, names);
    if (!found.ok) return `${found.refusal.code}: ${found.refusal.candidates.map(({ name }) => name).join()}`;
    return found.value.map((each) => `${'kind' in each ? each.kind : 'new'} ${each.name}`).join();
  };
  return { db, read };
}

it.each([
  ['Vroni', 'member Veronika 🍺'],
  ['@Vroni', 'member Veronika 🍺'],
  ['veronika', 'member Veronika 🍺'],
  ['Juergen', 'guest Jürgen'],
  ['JURGEN', 'guest Jürgen'],
  ['Jurgen,Jürgen', 'listedAlready: '],
  ['Resi', 'guest Resi'],
  ['@Resi', 'member Resi'],
  ['Toni', 'several: Toni,Toni'],
  ['Sep', 'near: Sepp'],
  ['Spep', 'near: Sepp'],
  ['Sepperl', 'near: Sepp'],
  ['Huber', 'near: Hans Huber'],
  ['Seppi,Sepp', 'new Seppi,guest Sepp'],
  ['Gast 2,@Max', 'new Gast 2,new Max'],
])('takes %s for %s', (names, meant) => {
  expect(club().read(...names.split(','))).toBe(meant);
});

it('exports former names, and erases them', async () => {
  const { db, read } = club();
  expect(personalData(db, '7')).toMatchObject({ servers: [{ formerNames: ['Vroni'] }] });
  await erasePerson(db, '1', '7');
  expect(JSON.stringify(db.$client.prepare('select * from players').all())).not.toMatch(/"Vroni|Veronika/);
  expect(read('Veronika')).toBe('new Veronika');
});

it('keeps the deal and a skipped hand while people come and go', () => {
  const scorer = new Scorer(openDatabase(':memory:'), 'Anna Sepp Resi Tom').play('Anna Solo');
  const { db } = scorer;
  const { evening, seating } = scorer.sitting;
  const [sepp, resi, tom] = seating;
  done(skipHand(db, scorer.request, evening.id, tom));
  done(joinSheet(db, scorer.request, evening.id, [{ name: 'Max' }], resi));
  expect(scorer.names(scorer.sitting.seating)).toEqual(['Sepp', 'Resi', 'Max', 'Tom', 'Anna']);
  expect(sittingOut(scorer.sitting)).toEqual([tom]);
  for (const player of [sepp, tom]) done(leaveSheet(db, scorer.request, evening.id, player));
  expect(scorer.names(scorer.sitting.seating)).toEqual(['Resi', 'Max', 'Anna']);

  done(leaveSheet(db, scorer.request, evening.id, resi));
  const { people } = lastTimeIn(db, scorer.end().request)!;
  expect(people.map(({ name }) => name)).toEqual(['Anna', 'Sepp', 'Resi', 'Tom']);
});
