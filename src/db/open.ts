import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { systemClock } from '../util/clock.js';
import { backUp } from './backup.js';
import { APPLICATION_ID, formatOf, migrate, type Migration, releasedMigrations } from './migrate.js';

export type Db = BetterSQLite3Database & { $client: Database };

/** Waiting for a lock stops the whole process, so it must end well within Discord's three seconds. */
const BUSY_MS = 1000;
/** Up to this size (16 MB) every page is checked on opening. `schafkopf check` reads a file of any size. */
const PAGES_CHECKED = 4096;

const PROBLEMS = {
  newer: 'was written by a newer release. Update Schafkopf, or restore a backup made by this release.',
  foreign: 'is not a Schafkopf database.',
  damaged: 'is damaged. Restore a backup with `schafkopf restore`.',
  locked: 'is locked by another program.',
  unusable: 'cannot be opened.',
};

export class DatabaseRefused extends Error {
  readonly code: keyof typeof PROBLEMS;

  constructor(code: keyof typeof PROBLEMS, path: string, cause?: unknown) {
    super(`${path} ${PROBLEMS[code]}${cause instanceof Error ? ` (${cause.message})` : ''}`, { cause });
    this.name = 'DatabaseRefused';
    this.code = code;
  }
}

/** Opens the file, making or migrating it if need be. Several processes may have it open at once. */
export function openDatabase(path: string, migrations: readonly Migration[] = releasedMigrations()): Db {
  let sqlite: Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    sqlite = new Sqlite(path, { timeout: BUSY_MS });
    const format = inspect(sqlite, migrations.length);
    sqlite.pragma('journal_mode = WAL');
    sqlite.pragma('synchronous = FULL');
    // What is erased must be gone from the file too.
    sqlite.pragma('secure_delete = ON');
    if (format < migrations.length) {
      if (format > 0) backUp(path, 'migration', systemClock.now());
      migrate(sqlite, migrations);
    }
    sqlite.pragma('foreign_keys = ON');
    return drizzle({ client: sqlite, casing: 'snake_case' });
  } catch (error) {
    sqlite?.close();
    throw error instanceof DatabaseRefused ? error : new DatabaseRefused(problemOf(error), path, error);
  }
}

/** Returns the file's format, or refuses it. Only reads, so a file that is refused stays as it was. */
export function inspect(sqlite: Database, newest: number = releasedMigrations().length): number {
  return sqlite.transaction(() => {
    const read = (pragma: string): unknown => sqlite.pragma(pragma, { simple: true });
    const format = formatOf(sqlite);
    const blank = format === 0 && !sqlite.prepare('select 1 from sqlite_schema').get();
    if (!blank && read('application_id') !== APPLICATION_ID)
      throw new DatabaseRefused('foreign', sqlite.name);
    if (format > newest) throw new DatabaseRefused('newer', sqlite.name);
    const checked = format < newest || Number(read('page_count')) <= PAGES_CHECKED;
    if (checked && read('quick_check(1)') !== 'ok') throw new DatabaseRefused('damaged', sqlite.name);
    return format;
  })();
}

function problemOf(error: unknown): keyof typeof PROBLEMS {
  const code = error instanceof Sqlite.SqliteError ? error.code : '';
  if (code === 'SQLITE_NOTADB') return 'foreign';
  if (code.startsWith('SQLITE_CORRUPT')) return 'damaged';
  return code.startsWith('SQLITE_BUSY') ? 'locked' : 'unusable';
}

/** Runs synchronous `work` all or nothing, holding the write lock from the start. It may be nested. */
export function transaction<T>(db: Db, work: () => T): T {
  return db.$client.transaction(work).immediate();
}

/** Builds a statement once for each database: building one costs far more than running it. */
export function prepared<T extends object>(build: (db: Db) => T): (db: Db) => T {
  const built = new WeakMap<Db, T>();
  return (db) => {
    const statement = built.get(db) ?? build(db);
    built.set(db, statement);
    return statement;
  };
}
