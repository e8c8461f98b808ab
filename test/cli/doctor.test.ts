import { once } from 'node:events';
import { readdirSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { backUp } from '../../src/db/backup.js';
import { openDatabase } from '../../src/db/open.js';
import { startSandbox } from '../../src/sandbox/index.js';
import { systemClock } from '../../src/util/clock.js';
import { run } from '../support/command.js';
import { testFolder } from '../support/folder.js';

async function host() {
  const sandbox = await startSandbox({ clock: systemClock });
  onTestFinished(() => sandbox.close());
  const cwd = testFolder();
  const schafkopf = (args: string[], env = {}) =>
    run(args, { cwd, env: { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl, ...env } });
  return { cwd, schafkopf };
}

it('passes a new host, and leaves nothing on it', async () => {
  const { cwd, schafkopf } = await host();
  const { status, stdout } = await schafkopf(['doctor']);
  expect(stdout).toMatch(/ok +SQLite.*ok +Pictures.*note +Database.*ok +Disk.*ok +Discord/s);
  expect(status).toBe(0);
  expect(readdirSync(cwd)).toEqual([]);
});

it('names every fault at once, and its advice brings an emptied database back', async () => {
  const { cwd, schafkopf } = await host();
  const database = join(cwd, 'data/schafkopf.db');
  openDatabase(database).$client.close();
  backUp(database, 'daily', 0);
  truncateSync(database);
  const other = createServer((_, response) => response.end('Hello'));
  await once(other.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void other.close());
  const HEALTH_PORT = String((other.address() as AddressInfo).port);

  const { status, stdout, stderr } = await schafkopf(['doctor'], { HEALTH_PORT, DISCORD_TOKEN: 'wrong' });
  expect([status, stderr]).toEqual([1, 'error: To be put right: Database, Health, Discord.\n']);
  const [advice, backup] = /schafkopf restore "(.*)"/.exec(stdout)!;
  writeFileSync(join(cwd, 'zettel.csv'), 'Anna,Sepp,Resi,Tom\n20,20,-20,-20\n');
  const commands = ['start', 'backup', 'check', 'export --server 7', 'import --server 7 zettel.csv'];
  for (const refused of await Promise.all(commands.map((command) => schafkopf(command.split(' ')))))
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining(advice) });
  expect(statSync(database).size).toBe(0);

  expect(await schafkopf(['restore', backup!])).toMatchObject({ status: 0 });
  expect(await schafkopf(['check'])).toMatchObject({ status: 0 });
});
