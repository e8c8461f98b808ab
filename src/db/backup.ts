import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { DAY, HOUR } from '../util/clock.js';
import { backupPath, filesOf, folderOf, listBackups, type Occasion, OCCASIONS } from './backup-folder.js';
import { examine } from './examine.js';

/** The privacy policy promises that erased data outlives its erasure by no more than this. */
export const BACKUP_DAYS = 30;
const KEPT_OF_EACH_OCCASION = 7;

/** A compact copy of one moment, beside any writer. `target` appears whole or not at all. */
export function copyDatabase(database: string, target: string): void {
  // Copies of a file that was emptied or damaged would push the good backups out. Any format will do.
  examine(database, Infinity);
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
  const target = backupPath(database, occasion, now);
  copyDatabase(database, target);
  rotate(database, now);
  return target;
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
