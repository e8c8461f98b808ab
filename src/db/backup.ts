import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { DAY, HOUR } from '../util/clock.js';

const OCCASIONS = ['daily', 'migration', 'manual', 'restore'] as const;
export type Occasion = (typeof OCCASIONS)[number];

export interface Backup {
  path: string;
  occasion: Occasion;
  at: number;
}

/** The privacy policy promises that erased data outlives its erasure by no more than this. */
export const BACKUP_DAYS = 30;
const KEPT_OF_EACH_OCCASION = 7;

const folderOf = (database: string): string => join(dirname(database), 'backups');

/** A compact copy of one moment, beside any writer. `target` appears whole or not at all. */
export function copyDatabase(database: string, target: string): void {
  const source = new Sqlite(database, { fileMustExist: true });
  const partial = `${target}.${randomUUID()}.partial`;
  try {
    writeFileSync(partial, '', { mode: 0o600 });
    source.pragma('synchronous = FULL');
    source.prepare('VACUUM INTO ?').run(partial);
    renameSync(partial, target);
  } finally {
    source.close();
    rmSync(partial, { force: true });
  }
}

/** Copies the database into `backups/` beside it, rotates, and returns the copy's path. It blocks. */
export function backUp(database: string, occasion: Occasion, now: number): string {
  mkdirSync(folderOf(database), { recursive: true, mode: 0o700 });
  const stamp = new Date(now).toISOString().replaceAll(':', '-');
  const target = join(folderOf(database), `${basename(database)}.${stamp}.${occasion}`);
  copyDatabase(database, target);
  rotate(database, now);
  return target;
}

function filesOf(database: string): { path: string; suffix: string }[] {
  const folder = folderOf(database);
  const prefix = `${basename(database)}.`;
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.startsWith(prefix))
    .map((name) => ({ path: join(folder, name), suffix: name.slice(prefix.length) }));
}

/** Newest first. */
export function listBackups(database: string): Backup[] {
  return filesOf(database)
    .flatMap(({ path, suffix }) => {
      const [, stamp = '', word] = /^([\d-]+T[\d.-]+Z)\.(\w+)$/.exec(suffix) ?? [];
      const at = Date.parse(stamp.replace(/T(\d\d)-(\d\d)-/, 'T$1:$2:'));
      const occasion = OCCASIONS.find((known) => known === word);
      return occasion && !Number.isNaN(at) ? [{ path, occasion, at }] : [];
    })
    .sort((a, b) => b.at - a.at);
}

function rotate(database: string, now: number): void {
  const backups = listBackups(database);
  const spent = OCCASIONS.flatMap((occasion) =>
    backups
      .filter((backup) => backup.occasion === occasion)
      .filter(({ at }, rank) => rank >= KEPT_OF_EACH_OCCASION || now - at >= (BACKUP_DAYS - 1) * DAY),
  );
  const leftByACrash = filesOf(database).filter(
    ({ path, suffix }) => suffix.includes('.partial') && Date.now() - statSync(path).mtimeMs > HOUR,
  );
  for (const { path } of [...spent, ...leftByACrash]) rmSync(path, { force: true });
}
