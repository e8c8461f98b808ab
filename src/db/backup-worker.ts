import { backUp } from './backup.js';

export function backUpDaily({ database, now }: { database: string; now: number }): void {
  try {
    backUp(database, 'daily', now);
  } catch (error) {
    // SQLite's own error class loses its message on the way to the main thread.
    throw new Error(`The daily backup failed: ${String(error)}`, { cause: error });
  }
}
