import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DAY } from '../util/clock.js';

export const OCCASIONS = ['daily', 'migration', 'manual', 'restore'] as const;
export type Occasion = (typeof OCCASIONS)[number];

export interface Backup {
  path: string;
  occasion: Occasion;
  at: number;
}

export const folderOf = (database: string): string => join(dirname(database), 'backups');

export function backupPath(database: string, occasion: Occasion, now: number): string {
  const stamp = new Date(now).toISOString().replaceAll(':', '-');
  return join(folderOf(database), `${basename(database)}.${stamp}.${occasion}`);
}

/** All in the folder that belongs to this database, unfinished copies included. */
export function filesOf(database: string): { path: string; suffix: string }[] {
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

/** Whether a daily backup has been missed since this one. */
export function isStale({ at }: Backup, now: number): boolean {
  return now - at > 2 * DAY;
}
