import { workerData } from 'node:worker_threads';
import { z } from 'zod';
import { backUp } from './backup.js';

const { database, now } = z.object({ database: z.string(), now: z.number() }).parse(workerData);
try {
  backUp(database, 'daily', now);
} catch (error) {
  // SQLite's own error class loses its message on the way to the main thread.
  throw new Error(`The daily backup failed: ${String(error)}`, { cause: error });
}
