import { fstatSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { Disk } from '../../src/db/disk.js';
import { openDatabase } from '../../src/db/open.js';
import { testFolder } from '../support/folder.js';

/** A disk whose flushes end when the test says so. */
function slowDisk(path = join(testFolder(), 'test.db')) {
  const db = openDatabase(path);
  db.$client.exec('create table notes (note)');
  const flushes: { file: number; end: () => void; fail: (error: Error) => void }[] = [];
  const disk = new Disk(db, (file) => new Promise((end, fail) => flushes.push({ file, end, fail })));
  onTestFinished(async () => {
    for (const { end } of flushes) end();
    await disk.close();
    db.$client.close();
  });
  const stored: string[] = [];
  async function write(note: string) {
    db.$client.prepare('insert into notes values (?)').run(note);
    disk.flushed().then(
      () => stored.push(note),
      () => undefined,
    );
    await setImmediate();
  }
  return { disk, flushes, stored, write };
}

it('gives writes made during a flush the next one to share, and flushes nothing twice', async () => {
  const { disk, flushes, stored, write } = slowDisk();
  for (const note of ['first', 'second', 'third']) await write(note);
  expect([flushes.length, stored]).toEqual([1, []]);
  flushes[0]!.end();
  await setImmediate();
  expect([flushes.length, stored]).toEqual([2, ['first']]);
  flushes[1]!.end();
  await disk.flushed();
  expect([flushes.length, stored]).toEqual([2, ['first', 'second', 'third']]);
});

it('trusts no flush after one has failed', async () => {
  const { disk, flushes, stored, write } = slowDisk();
  await write('first');
  flushes[0]!.fail(new Error('EIO'));
  expect((await disk.failed).message).toContain('test.db (EIO)');
  await write('second');
  await expect(disk.flushed()).rejects.toThrow('EIO');
  expect(stored).toEqual([]);
});

it('has a log to flush in a restored database, which comes without one', async () => {
  const [path, copy] = [join(testFolder(), 'test.db'), join(testFolder(), 'copy.db')];
  openDatabase(path).$client.exec(`vacuum into '${copy}'`).close();
  const db = openDatabase(copy);
  const disk = new Disk(db);
  await expect(disk.flushed()).resolves.toBeUndefined();
  await disk.close();
  db.$client.close();
});

it('flushes the log of the file that a link leads to', async () => {
  const [real, link] = [join(testFolder(), 'real.db'), join(testFolder(), 'link.db')];
  openDatabase(real).$client.close();
  symlinkSync(real, link);
  const { flushes, write } = slowDisk(link);
  await write('first');
  expect(fstatSync(flushes[0]!.file).ino).toBe(statSync(`${real}-wal`).ino);
});
