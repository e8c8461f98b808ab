import { existsSync, renameSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { listBackups } from '../db/backup-folder.js';
import { backUp, copyDatabase } from '../db/backup.js';
import { DatabaseRefused, examine } from '../db/examine.js';
import { lockDatabase } from '../db/lock.js';
import { releasedMigrations } from '../db/migrate.js';
import { openDatabase } from '../db/open.js';
import { checkLedgers } from '../ledger/check.js';
import { rebuildSums } from '../ledger/checks/rebuild.js';
import { allTables, tableOf } from '../table/store.js';
import { databasePath, existingDatabase } from './environment.js';
import { CommandFailure } from './failure.js';

export function backup(target: string | undefined): void {
  const database = existingDatabase();
  if (target === undefined) return console.log(backUp(database, 'manual', Date.now()));
  if (existsSync(target)) throw new CommandFailure(`${target} exists already.`);
  copyDatabase(database, target);
  console.log(target);
}

/** A file that is too damaged to be copied is moved aside as it is. */
function setAside(database: string): string {
  try {
    return backUp(database, 'restore', Date.now());
  } catch (error) {
    if (!(error instanceof DatabaseRefused && error.isLoss)) throw error;
    const aside = `${database}.damaged-${Date.now()}`;
    for (const part of ['', '-wal'])
      if (existsSync(database + part)) renameSync(database + part, aside + part);
    return aside;
  }
}

/** Throws unless the file can take the database's place. */
export function checkBackup(file: string): void {
  try {
    if (examine(file, releasedMigrations().length) === 0) throw new DatabaseRefused('empty', file);
  } catch (error) {
    throw error instanceof DatabaseRefused ? new CommandFailure(error.finding) : error;
  }
  const sqlite = new Sqlite(file, { readonly: true });
  try {
    if (sqlite.pragma('integrity_check(1)', { simple: true }) !== 'ok')
      throw new CommandFailure(`${file} is damaged.`);
  } finally {
    sqlite.close();
  }
}

export function restore(file: string | undefined): void {
  const database = databasePath();
  if (file === undefined) {
    const paths = listBackups(database).map(({ path }) => `  ${path}`);
    throw new CommandFailure(
      paths.length > 0
        ? `Name the backup to restore:\n${paths.join('\n')}`
        : `There is no backup of ${database}.`,
    );
  }
  if (!existsSync(file)) throw new CommandFailure(`There is no file ${file}.`);
  checkBackup(file);
  const lock = lockDatabase(database);
  if (!lock) throw new CommandFailure(`A bot is running on ${database}. Stop it first.`);
  // Copied first, since setting the database aside rotates the backups.
  const staged = `${database}.restoring`;
  copyDatabase(file, staged);
  if (existsSync(database)) console.log(`What was there is kept as ${setAside(database)}`);
  for (const part of ['-wal', '-shm']) rmSync(database + part, { force: true });
  renameSync(staged, database);
  lock.release();
  console.log(`Restored ${database} from ${file}`);
}

export async function check({ rebuild }: { rebuild?: boolean }): Promise<void> {
  const db = openDatabase(existingDatabase());
  if (rebuild) console.log(`Rows put right: ${await rebuildSums(db)}.`);
  let faults = 0;
  const report = (fault: string): void => {
    faults += 1;
    console.log(fault);
  };
  const count = checkLedgers(db, report);
  for (const row of allTables(db))
    if (!tableOf(row)) report(`Server ${row.serverId}, table ${row.id}: it cannot be read`);
  db.$client.close();
  if (faults > 0) throw new CommandFailure(`Faults found: ${faults}.`);
  console.log(`All is well. Entries checked: ${count}.`);
}
