import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { checkLedgers } from '../../src/ledger/check.js';
import { exportedServer } from '../../src/ledger/moving/export.js';
import { MINUTE } from '../../src/util/clock.js';
import { evening } from '../support/ledger.js';
import { privateOf } from '../support/playing.js';

it('exports a server for managers, and moves it back in once it is erased', async () => {
  const world = await evening(['Sepp Solo', 'Anna mit Tom']);
  const { anna, db, guild } = world;
  const before = world.balances();
  const receipt = anna.messages().find(({ buttons }) => buttons.some(({ label }) => label === 'Undo'));
  world.channel.denied.clear();
  expect((await world.tom.command('/ledger export', { format: 'server' })).text).toContain('Manage Server');
  await anna.command('/ledger export');
  expect(privateOf(anna).text).toContain('Whole server');
  await anna.command('/ledger export', { format: 'server' });
  const bytes = world.sandbox.messages.read(anna.messages().at(-1)!.files[0]!.id)!;
  const file = { name: 'schafkopf-server.jsonl.gz', data: gzipSync(bytes) };
  await anna.command('/setup import', { file });
  expect(privateOf(anna).text).toContain('on this server already');

  await anna.command('/privacy erase-server');
  await anna.click(privateOf(anna).buttons[0]!.customId);
  await world.advance(MINUTE);
  await anna.command('/setup import', { file });
  expect(world.balances()).toEqual({});
  await anna.press('Move in');
  expect(anna.messages().at(-1)!.text).toContain('Entries: 2');
  expect(Buffer.concat([...exportedServer(db, guild.id)]).toString()).toBe(bytes.toString());
  expect((await anna.press('Undo', receipt)).text).toContain('before the server moved');
  expect(world.balances()).toEqual(before);
  await anna.command('/settle', { hand: 'Sepp Solo verloren', number: 1 });
  expect(world.balances().Sepp).toBe(before.Sepp! - 300);
  checkLedgers(db, expect.unreachable);

  db.$client.exec(`update moves set alive_at = ${Date.now()}`);
  expect((await anna.command('/leaderboard')).text).toContain('being moved in');
  db.$client.exec('update moves set alive_at = 1');
  await anna.command('/leaderboard');
  await expect.poll(world.balances, { timeout: 20_000 }).toEqual({});
});
