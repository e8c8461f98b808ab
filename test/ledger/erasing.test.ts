import { expect, it } from 'vitest';
import { openDatabase } from '../../src/db/open.js';
import { namesOf } from '../../src/discord/ui/names.js';
import { charge } from '../../src/ledger/kitty/bookings.js';
import { addPlayer, memberPlayer } from '../../src/ledger/players/players.js';
import { erasePerson } from '../../src/ledger/players/privacy.js';
import { startSeason } from '../../src/ledger/standings/season-changes.js';
import { done, Scorer } from '../support/score-sheet.js';

// The note on their own fine, on one that they share, and on another's, which is also the season's name.
it.each([
  ['Winter', 'Winter 2026', '… 2026', 'Winter 2026', 'Winter 2026'],
  [
    'Anna',
    'Annas Fest, Johanna, ANNA',
    '… Fest, Johanna, …',
    '… Fest, Johanna, …',
    'Annas Fest, Johanna, ANNA',
  ],
  ['Hans Huber', 'Hans Hubers Pokal', '… Pokal', '… Pokal', '… Pokal'],
  ['Anna', 'für <@777>', 'für <@…>', 'für <@…>', 'für <@…>'],
  ['.*', 'Kirchweih', 'Kirchweih', 'Kirchweih', 'Kirchweih'],
  ['田中', '田中さんの杯', '…さんの杯', '…さんの杯', '田中さんの杯'],
])('takes %s out of "%s" only where it is about them', async (name, note, own, shared, other) => {
  const scorer = new Scorer(openDatabase(':memory:'), 'Toni Sepp Resi Tom');
  const { db } = scorer;
  const [leaver, toni] = [memberPlayer(db, '1', { userId: '777', name }).id, scorer.sitting.seating[0]!];
  startSeason(db, scorer.request, note);
  for (const players of [[leaver], [leaver, toni], [toni]])
    done(charge(db, scorer.request, { kind: 'fine', players, amount: 50, note }));
  await erasePerson(db, '1', '777');
  const kept = (query: string) => db.$client.prepare(query).pluck().all();
  expect(kept('select note from entries order by id')).toEqual([own, shared, other]);
  expect(kept('select name from seasons union select new_name from changes')).toEqual([other]);
});

it('numbers namesakes and the erased, and follows a change of name', () => {
  const db = openDatabase(':memory:');
  const guests = ['Sepp', 'Sepp (2)', 'sepp', 'Sepp'].map((name) => addPlayer(db, '1', 'guest', name).id);
  const erased = [1, 2].map(() => addPlayer(db, '1', 'erased', '').id);
  const names = () => [...guests, ...erased].map(namesOf(db, '1', 'en').plain).join();
  expect(names()).toBe('Sepp,Sepp (2),sepp (3),Sepp (4),Erased player,Erased player (2)');
  db.$client.prepare("update players set name = 'Max' where id = ?").run(guests[0]);
  expect(names()).toContain('Max,Sepp (2),sepp,Sepp (3),');
});
