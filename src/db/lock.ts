import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';

export interface Lock {
  release(): void;
}

/** A connection that nothing refers to is collected, and its lock with it. */
const held = new Set<Sqlite.Database>();

/**
 * Claims a database for one bot; undefined if another has it. The claim is an open transaction on an empty
 * file beside the database, so the operating system drops it when the process dies, however it dies.
 */
export function lockDatabase(path: string): Lock | undefined {
  mkdirSync(dirname(path), { recursive: true });
  const file = new Sqlite(`${existsSync(path) ? realpathSync(path) : path}.lock`, { timeout: 0 });
  try {
    file.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    file.close();
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
  held.add(file);
  return {
    release() {
      held.delete(file);
      file.close();
    },
  };
}
