import { desc, eq } from 'drizzle-orm';
import type { Db } from '../db/open.js';
import { changes } from '../db/schema/changes.js';
import type { Stamp } from './journal/entry.js';

/** The fields are explained in `db/schema/changes.ts`. */
export type Change = Readonly<typeof changes.$inferSelect>;

type What = Omit<typeof changes.$inferInsert, 'id' | 'serverId' | 'at' | 'changedBy'>;

/** Call it in the transaction that makes the change. */
export function recordChange(db: Db, serverId: string, { at, by }: Stamp, what: What): Change {
  return db
    .insert(changes)
    .values({ serverId, at, changedBy: by, ...what })
    .returning()
    .get();
}

/** Newest first. */
export function changesOn(db: Db, serverId: string): Change[] {
  return db.select().from(changes).where(eq(changes.serverId, serverId)).orderBy(desc(changes.id)).all();
}
