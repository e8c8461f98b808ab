import { eq } from 'drizzle-orm';
import { type Db, transaction } from '../../db/open.js';
import { seasons } from '../../db/schema/servers.js';
import { ensureServer } from '../settings.js';

export interface Season {
  /** From 1. The first season is all that came before anyone started one. */
  readonly number: number;
  readonly name: string | null;
  /** Null for the first. */
  readonly startedAt: number | null;
}

/** Oldest first, and never empty. */
export function seasonsOf(db: Db, serverId: string): Season[] {
  const started = db
    .select({ name: seasons.name, startedAt: seasons.startedAt })
    .from(seasons)
    .where(eq(seasons.serverId, serverId))
    .orderBy(seasons.startedAt, seasons.id)
    .all();
  return [{ name: null, startedAt: null }, ...started].map((season, at) => ({ ...season, number: at + 1 }));
}

/** Only the leaderboard starts afresh: debts and statistics go on. Returns the season's number. */
export function startSeason(db: Db, serverId: string, startedAt: number, name: string | null): number {
  return transaction(db, () => {
    ensureServer(db, serverId);
    db.insert(seasons).values({ serverId, name, startedAt }).run();
    return seasonsOf(db, serverId).length;
  });
}
