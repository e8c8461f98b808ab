import { and, desc, eq, type SQL } from 'drizzle-orm';
import type { Db } from '../../db/open.js';
import { imports } from '../../db/schema/imports.js';
import type { Stamp } from '../journal/entry.js';
import { type Attempt, ok, type Refusal, refused } from '../../util/attempt.js';
import type { ImportId } from '../../util/ids.js';

export type Import = typeof imports.$inferSelect;

const standing = (serverId: string): SQL | undefined =>
  and(eq(imports.serverId, serverId), eq(imports.state, 'booked'));

/** Newest first. */
export function bookedImports(db: Db, serverId: string): Import[] {
  return db.select().from(imports).where(standing(serverId)).orderBy(desc(imports.id)).all();
}

/** All of its entries stop counting at once, and the file can be imported again. */
export function undoImport(
  db: Db,
  serverId: string,
  id: ImportId,
  { at, by }: Stamp,
): Attempt<void, Refusal<'noImport'>> {
  const undone = { state: 'undone', undoneAt: at, undoneBy: by } as const;
  const { changes } = db
    .update(imports)
    .set(undone)
    .where(and(standing(serverId), eq(imports.id, id)))
    .run();
  return changes > 0 ? ok(undefined) : refused('noImport');
}
