import { existsSync, realpathSync, statSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { folderOf, listBackups } from './backup-folder.js';
import { APPLICATION_ID, formatOf } from './migrate.js';

/** Waiting for a lock stops the whole process, so it must end well within Discord's three seconds. */
export const BUSY_MS = 1000;
/** Up to this size (16 MB) every page is checked on opening. `schafkopf check` reads a file of any size. */
const PAGES_CHECKED = 4096;
const PAGE_SIZES = { least: 512, most: 65_536 };

const PROBLEMS = {
  missing: 'is missing',
  empty: 'is empty',
  damaged: 'is damaged',
  foreign: 'is not a Schafkopf database',
  newer: 'was written by a newer release',
  locked: 'is locked by another program',
  unusable: 'cannot be opened',
};
type Problem = keyof typeof PROBLEMS;

/** After these, only a backup brings the data back. */
const LOSSES: readonly Problem[] = ['missing', 'empty', 'damaged', 'foreign'];

function adviceOn(problem: Problem, path: string): string {
  if (problem === 'newer') return ' Update Schafkopf, or restore a backup made by this release.';
  if (!LOSSES.includes(problem)) return '';
  const [newest] = listBackups(path);
  if (!newest) return ` It has no backup in ${folderOf(path)}. To start anew, move it away.`;
  const anew = problem === 'missing' ? ' To start anew, move that folder away.' : '';
  return ` Its backups are in ${folderOf(path)}.${anew} To go back to the newest, run: schafkopf restore "${newest.path}"`;
}

export class DatabaseRefused extends Error {
  /** What is wrong, without the advice. */
  readonly finding: string;
  readonly isLoss: boolean;

  constructor(problem: Problem, path: string, cause?: unknown) {
    const finding = `${path} ${PROBLEMS[problem]}${cause instanceof Error ? ` (${cause.message})` : ''}.`;
    super(finding + adviceOn(problem, path), { cause });
    this.name = 'DatabaseRefused';
    this.finding = finding;
    this.isLoss = LOSSES.includes(problem);
  }
}

function problemOf(error: unknown): Problem {
  const code = error instanceof Sqlite.SqliteError ? error.code : '';
  if (code === 'SQLITE_NOTADB') return 'foreign';
  if (code.startsWith('SQLITE_CORRUPT')) return 'damaged';
  return code.startsWith('SQLITE_BUSY') ? 'locked' : 'unusable';
}

export function refusalOf(error: unknown, path: string): DatabaseRefused {
  return error instanceof DatabaseRefused ? error : new DatabaseRefused(problemOf(error), path, error);
}

function logSize(path: string): number {
  return statSync(`${realpathSync(path)}-wal`, { throwIfNoEntry: false })?.size ?? 0;
}

/** SQLite reads zeros where a page ends early. Each page is in the file or its log, but for one that is never written. */
function isCutShort(path: string, bytes: number): boolean {
  const log = logSize(path);
  return bytes > statSync(path).size + (log > 0 ? log + PAGE_SIZES.most : 0);
}

function inspect(sqlite: Database, newest: number): number {
  const path = sqlite.name;
  const read = (pragma: string): unknown => sqlite.pragma(pragma, { simple: true });
  const format = formatOf(sqlite);
  const blank = format === 0 && !sqlite.prepare('select 1 from sqlite_schema').get();
  // A first start that was cut off leaves a blank file too, but no backup.
  if (blank && listBackups(path).length > 0) throw new DatabaseRefused('empty', path);
  if (!blank && read('application_id') !== APPLICATION_ID) throw new DatabaseRefused('foreign', path);
  if (format > newest) throw new DatabaseRefused('newer', path);
  const pages = Number(read('page_count'));
  const checked = format < newest || pages <= PAGES_CHECKED;
  if (isCutShort(path, pages * Number(read('page_size'))) || (checked && read('quick_check(1)') !== 'ok'))
    throw new DatabaseRefused('damaged', path);
  return format;
}

/**
 * Returns the file's format, which is 0 if the database is still to be made, or throws `DatabaseRefused`.
 * A file that is refused stays as it was, and so does its log.
 */
export function examine(path: string, newest: number): number {
  if (!existsSync(path)) {
    if (listBackups(path).length > 0) throw new DatabaseRefused('missing', path);
    return 0;
  }
  let sqlite: Database | undefined;
  try {
    // SQLite would take such a file for a new database, and delete its log.
    const { size } = statSync(path);
    if (size < PAGE_SIZES.least && statSync(path).isFile())
      throw new DatabaseRefused(size === 0 ? 'empty' : 'damaged', path);
    // On closing, a connection that may write moves the log into the file. One that may not leaves a new log behind.
    sqlite = new Sqlite(path, { timeout: BUSY_MS, readonly: logSize(path) > 0 });
    return sqlite.transaction(inspect)(sqlite, newest);
  } catch (error) {
    throw refusalOf(error, path);
  } finally {
    sqlite?.close();
  }
}
