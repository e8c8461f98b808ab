import {
  accessSync,
  constants,
  existsSync,
  mkdtempSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { folderOf, isStale, listBackups } from '../../db/backup-folder.js';
import { examine } from '../../db/examine.js';
import { releasedMigrations } from '../../db/migrate.js';
import { checkBackup } from '../upkeep.js';
import { fault, type Finding, fine, note } from './finding.js';

const MB = 1_000_000;
/** For SQLite's log and the next weeks' hands. */
const SPARE_BYTES = 100 * MB;

const inMegabytes = (bytes: number): string => `${Math.ceil(bytes / MB).toLocaleString('en')} MB`;

/** Makes and migrates nothing. */
export function checkDatabase(database: string): Finding {
  const newest = releasedMigrations().length;
  const format = examine(database, newest);
  if (format === 0) return note(`There is none at ${resolve(database)} yet. The first start makes it.`);
  const due = format < newest ? ' The next start backs it up and migrates it.' : '';
  return fine(`${resolve(database)} opens, and has ${inMegabytes(statSync(database).size)}.${due}`);
}

/** A folder that is still to be made needs the nearest one that exists. */
function nearest(folder: string): string {
  return existsSync(folder) ? folder : nearest(dirname(folder));
}

function tryWriting(folder: string): void {
  const scratch = mkdtempSync(join(folder, '.doctor-'));
  try {
    writeFileSync(join(scratch, 'test'), 'test', { flush: true });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Either folder may be a mount of its own. Each needs room for a copy of the database. */
export function checkDisk(database: string): Finding[] {
  const size = statSync(database, { throwIfNoEntry: false })?.size;
  if (size !== undefined) accessSync(database, constants.W_OK);
  const needed = (size ?? 0) + SPARE_BYTES;
  const folders = new Set([dirname(database), folderOf(database)].map((folder) => nearest(resolve(folder))));
  return [...folders].map((folder) => {
    tryWriting(folder);
    const { bavail, bsize } = statfsSync(folder);
    const found = `${folder} can be written, and has ${inMegabytes(bavail * bsize)} free.`;
    return bavail * bsize < needed
      ? fault(`${found} Make that at least ${inMegabytes(needed)}.`)
      : fine(found);
  });
}

export function checkBackups(database: string): Finding {
  const backups = listBackups(database);
  const [newest] = backups;
  if (!newest)
    return note('There is none yet. The bot makes one ten minutes after its start, and then daily.');
  checkBackup(newest.path);
  const made = new Date(newest.at).toISOString().slice(0, 16).replace('T', ' ');
  const found = `${backups.length} in ${resolve(folderOf(database))}. The newest is whole, and from ${made} UTC.`;
  return isStale(newest, Date.now())
    ? note(`${found} If the bot has run since, search its log for "A backup failed".`)
    : fine(found);
}
