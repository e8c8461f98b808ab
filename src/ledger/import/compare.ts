// From a file's entries to what is due.
import { createHash } from 'node:crypto';
import type { Db } from '../../db/open.js';
import type { Attempt } from '../../util/attempt.js';
import type { ImportId } from '../../util/ids.js';
import type { Due, Lines } from './again/due.js';
import { dueOfExport } from './again/export.js';
import { dueOfSheet } from './again/sheet.js';
import { bookedImports, undoneImports } from './imports.js';
import { attempt, type Fault } from './problems.js';

export interface Comparison extends Due {
  readonly checksum: string;
  /** The imports that were booked when it was made. */
  readonly basis: readonly ImportId[];
  /** Compares with the books as they are by now. */
  readonly anew: () => Attempt<Comparison, Fault>;
}

export const checksumOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

export function compare(
  db: Db,
  serverId: string,
  file: { lines: Lines; checksum: string; isExport: boolean },
): Attempt<Comparison, Fault> {
  const { lines, checksum, isExport } = file;
  return attempt(() => {
    const booked = bookedImports(db, serverId);
    const due = isExport ? dueOfExport(db, serverId, lines) : dueOfSheet(db, serverId, [...lines], checksum);
    const about = { checksum, basis: booked.map(({ id }) => id), anew: () => compare(db, serverId, file) };

    // The same bytes book once, however they are read, unless an undo has taken rows that they relied on.
    const same = booked.find((each) => each.checksum === checksum);
    const mayLackRows = undoneImports(db, serverId).some(({ id }) => same && id < same.id);
    if (!same || (mayLackRows && due.counts.known > 0)) return { ...due, ...about };
    return { ...due, ...about, lines: [], counts: { ...due.counts, known: lines.length, changed: 0 } };
  });
}
