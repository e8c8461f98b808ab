import Sqlite from 'better-sqlite3';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/util/clock.js';
import { backUp, listBackups } from '../../src/db/backup.js';
import { formatOf, releasedMigrations } from '../../src/db/migrate.js';
import { openDatabase } from '../../src/db/open.js';
import { TestClock } from '../support/clock.js';
import { testFolder } from '../support/folder.js';
import { keepDailyBackups } from '../../src/db/daily-backups.js';

function made() {
  const path = join(testFolder(), 'test.db');
  openDatabase(path).$client.close();
  return path;
}

it('backs up before a migration, and applies all of it or nothing', () => {
  const path = made();
  const released = releasedMigrations();
  expect(() => openDatabase(path, [...released, ['create table later (id)', 'nonsense']])).toThrow();
  const { $client: sqlite } = openDatabase(path, [...released, ['create table later (id)']]);
  expect(formatOf(sqlite)).toBe(released.length + 1);
  sqlite.close();
  expect(listBackups(path)[0]).toMatchObject({ occasion: 'migration' });
});

it.each([
  ['pragma user_version = 999', 'newer release'],
  ['pragma application_id = 1', 'not a Schafkopf database'],
])('refuses a file with %s untouched', (change, why) => {
  const path = made();
  new Sqlite(path).exec(change).close();
  const before = readFileSync(path);
  expect(() => openDatabase(path)).toThrow(why);
  expect(readFileSync(path).equals(before)).toBe(true);
});

it('refuses a damaged file', () => {
  const path = made();
  writeFileSync(path, readFileSync(path).fill(0xff, 8192, 40_960));
  expect(() => openDatabase(path)).toThrow('is damaged');
});

it('keeps seven daily backups, and none for more than 30 days', () => {
  const path = made();
  const start = Date.parse('2026-01-01');
  backUp(path, 'manual', start);
  for (let day = 22; day < 32; day++) backUp(path, 'daily', start + day * DAY);
  expect(listBackups(path).map(({ at }) => (at - start) / DAY)).toEqual([31, 30, 29, 28, 27, 26, 25]);
});

it('backs up once a day, however often the bot starts', async () => {
  const path = made();
  const clock = new TestClock();
  for (const hours of [1, 1, 24]) {
    await clock.advance(hours * HOUR);
    const stop = keepDailyBackups(path, clock, (error) => expect.fail(String(error)));
    await clock.advance(HOUR / 2);
    await stop();
  }
  expect(listBackups(path)).toHaveLength(2);
});
