import { type Clock, DAY, HOUR, MINUTE } from '../util/clock.js';
import { builtModule, WorkerPool } from '../util/worker-pool.js';
import type * as worker from './backup-worker.js';
import { listBackups } from './backup-folder.js';

/**
 * Backs up on another thread whenever the last daily copy is a day old, so restarts neither skip nor repeat
 * one. The function returned stops it, and waits for a copy under way.
 */
export function keepDailyBackups(
  database: string,
  clock: Clock,
  onFailure: (error: unknown) => void,
): () => Promise<void> {
  const pool = new WorkerPool<typeof worker>(builtModule('db/backup-worker'), { onError: onFailure });
  let underWay = Promise.resolve();
  let cancel = clock.after(10 * MINUTE, wake);

  function wake(): void {
    cancel = clock.after(HOUR, wake);
    underWay = underWay.then(backUpIfDue).catch(onFailure);
  }

  async function backUpIfDue(): Promise<void> {
    const now = clock.now();
    const last = listBackups(database).find(({ occasion }) => occasion === 'daily');
    if (last && Math.abs(now - last.at) < DAY) return;
    await pool.run('backUpDaily', { database, now });
  }

  return () => {
    cancel();
    return underWay;
  };
}
