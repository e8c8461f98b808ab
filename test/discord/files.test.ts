import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { DAY } from '../../src/util/clock.js';
import { MAX_BYTES } from '../../src/ledger/import/problems.js';
import { allPlayers } from '../../src/ledger/players/players.js';
import { hasLedger } from '../../src/ledger/settings.js';
import type { Actor } from '../../src/sandbox/client/actor.js';
import { balances, evening } from '../support/ledger.js';
import { boardOf, privateOf, seat } from '../support/playing.js';
import { testWorld } from '../support/test-world.js';
import { World } from '../support/world.js';

const upload = (text: string) => ({ file: { name: 'sheet.csv', data: Buffer.from(text) } });
const downloaded = (world: World, actor: Actor) =>
  world.sandbox.messages.read(actor.messages().at(-1)!.files[0]!.id)!;

it('previews a sheet, switches to standings, books it once, and undoes it whole', async () => {
  const world = await testWorld();
  const { anna } = world;
  const sheet = upload('Toni;Vroni\n10;-10\n30;-30\n');
  await anna.command('/setup import', sheet);
  expect(privateOf(anna).text).toContain('Toni **+40');
  await anna.press('Each row is a standing');
  expect(balances(world.db, world.guild.id)).toEqual({});
  await anna.send((await anna.press('Book it')).sent);
  expect(balances(world.db, world.guild.id)).toEqual({ Toni: 30, Vroni: -30 });
  expect((await world.tom.press('Undo the import')).text).toContain('Manage Server');
  await anna.command('/setup imports');
  await anna.press('Undo the import');
  expect(balances(world.db, world.guild.id)).toEqual({});
});

it('says what it took each column for, and lets a column, a row and a difference be settled', async () => {
  const world = await testWorld();
  const { anna } = world;
  await anna.command('/setup import', upload('Toni;Vroni;Maß\n10;-10;2\n30;-35;1\n-7;7;\n'));
  expect(privateOf(anna).text).toContain('Not 0 either: Line 3');
  await anna.press('Change columns and rows');
  await anna.choose('What was read wrongly?', '2');
  await anna.choose('Take it for', 'ignored');
  await anna.press('Book the difference to the kitty');
  await anna.press('Change columns and rows');
  await anna.press('Another row');
  await anna.submit({ number: '4', role: 'payment' });
  for (const said of [
    'Player: Toni, Vroni',
    'Ignored: Maß',
    'Payment: Line 4',
    'To the kitty: **+5',
    'Toni **+40',
  ])
    expect(privateOf(anna).text).toContain(said);
});

it('names the line at fault, and refuses a large file at once', async () => {
  const { anna } = await testWorld();
  await anna.command('/setup import', upload('Toni,Vroni\n10,-10\n30,-20\n'));
  expect(privateOf(anna).text).toContain('Line 3');
  expect((await anna.command('/setup import', upload('x'.repeat(MAX_BYTES + 1)))).text).toContain('5 MB');
});

it('exports CSV in which umlauts hold and no name is a formula', async () => {
  const world = await evening(['Jürgen Solo'], { names: ['=1+1', 'Jürgen', '@Resi', 'Tom'] });
  expect((await world.tom.command('/ledger export')).text).toContain('Attach Files');
  world.channel.denied.clear();
  await world.tom.command('/ledger export');
  const csv = downloaded(world, world.tom).toString('utf16le');
  expect(csv).toMatch(/^\ufeffentry\tat\t/);
  for (const cells of ['\tJürgen\t150\t', "\t'=1+1\t-50\t", "\t'@Resi\t-50\t"]) expect(csv).toContain(cells);
});

it('gives a person their data, and erases them from the file while all balances stay', async () => {
  const world = await evening(['Kreszentia Solo'], { names: ['Anna', 'Kreszentia', 'Resi', 'Tom'] });
  const { sepp: leaver } = world;
  await seat(world.four);
  world.channel.denied.clear();
  await leaver.command('/privacy export');
  const data = downloaded(world, leaver).toString();
  expect(JSON.parse(data).servers).toMatchObject([{ name: 'Kreszentia', entries: [{ amount: 150 }] }]);
  expect(data).not.toContain('Resi');
  expect((await leaver.command('/privacy erase')).text).toMatch(/stays open[^]*Tom → Kreszentia \*\*50/);
  await leaver.press('Erase me everywhere');
  expect(world.balances()).toEqual({ '': 150, Anna: -50, Resi: -50, Tom: -50 });
  const stored = ['', '-wal'].map((part) => readFileSync(world.database + part, 'latin1')).join();
  expect([stored.includes('Resi'), stored.includes('Kreszentia'), stored.includes(leaver.user.id)]).toEqual([
    true,
    false,
    false,
  ]);
  expect(boardOf(world.anna).text).toContain('Erased player');
});

it('erases a server after a manager confirms, and no other', async () => {
  const world = await evening(['Anna Solo']);
  const other = world.addPerson('Max', {
    channel: world.addChannel('other', world.sandbox.community.addGuild({ name: 'Other' })),
  });
  await other.command('/settle', { players: 'A, B, C, D', hand: 'B Solo' });
  await seat(world.four);
  expect((await world.tom.command('/privacy erase-server')).text).toContain('Manage Server');
  await world.anna.command('/privacy erase-server');
  expect(world.balances().Anna).toBe(150);
  await world.anna.press('Erase everything');
  await world.advance(DAY);
  expect(hasLedger(world.db, world.guild.id)).toBe(false);
  expect(allPlayers(world.db, world.guild.id)).toEqual([]);
  expect(balances(world.db, other.channel.guild.id).B).toBe(150);
});
