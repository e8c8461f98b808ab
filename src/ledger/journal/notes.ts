import { desc, eq } from 'drizzle-orm';
import type { Db } from '../../db/open.js';
import { entries } from '../../db/schema/entries.js';
import { seasons } from '../../db/schema/servers.js';

const LATEST_ENTRIES = 200;

/** What people have typed beside names: the notes on the latest entries, and what they called their seasons. */
export function latestNotes(db: Db, serverId: string): string[] {
  const notes = db
    .select({ text: entries.note })
    .from(entries)
    .where(eq(entries.serverId, serverId))
    .orderBy(desc(entries.id))
    .limit(LATEST_ENTRIES);
  const names = db.select({ text: seasons.name }).from(seasons).where(eq(seasons.serverId, serverId));
  return [...notes.all(), ...names.all()].flatMap(({ text }) => text ?? []);
}
