import Sqlite from 'better-sqlite3';
import { copyFileSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/util/clock.js';
import { listBackups } from '../../src/db/backup-folder.js';
import { backUp } from '../../src/db/backup.js';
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

it.each([
  ['no bytes', () => 0, 'is empty'],
  ['one byte', () => 1, 'is damaged'],
  ['its first page', () => 4096, 'is damaged'],
  ['all but a byte', (size: number) => size - 1, 'is damaged'],
])('refuses a file cut to %s untouched, names its backups and leaves them alone', (_, cut, why) => {
  const path = made();
  const backup = backUp(path, 'daily', 0);
  truncateSync(path, cut(statSync(path).size));
  const before = readFileSync(path);
  expect(() => openDatabase(path)).toThrow(why);
  expect(() => backUp(path, 'daily', 40 * DAY)).toThrow(`schafkopf restore "${backup}"`);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(listBackups(path).map((each) => each.path)).toEqual([backup]);
});

it.each([0, 8192])('keeps the log that a crash left beside a file cut to %i bytes', (size) => {
  const { $client: running } = openDatabase(made());
  running.exec('create table later (id)');
  const path = join(testFolder(), 'crashed.db');
  for (const part of ['', '-wal']) copyFileSync(running.name + part, path + part);
  running.close();
  truncateSync(path, size);
  const contents = () => ['', '-wal'].map((part) => readFileSync(path + part, 'base64'));
  const before = contents();
  expect(() => openDatabase(path)).toThrow('It has no backup');
  expect(contents()).toEqual(before);
});

it('makes no new database beside backups, but finishes one that was only begun', () => {
  const path = made();
  const backup = backUp(path, 'daily', 0);
  rmSync(path);
  expect(() => openDatabase(path)).toThrow('is missing');
  new Sqlite(path).exec('pragma journal_mode = WAL').close();
  expect(() => openDatabase(path)).toThrow('is empty');
  rmSync(backup);
  const { $client: sqlite } = openDatabase(path);
  expect(formatOf(sqlite)).toBe(releasedMigrations().length);
  sqlite.close();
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
