import { eq } from 'drizzle-orm';
import type { Db } from '../../db/open.js';
import { seasons } from '../../db/schema/servers.js';

export interface Season {
  /** From 1. The first season is all that came before anyone started one. */
  readonly number: number;
  /** Null for the first, which is not stored. */
  readonly id: number | null;
  readonly name: string | null;
  /** Null for the first. */
  readonly startedAt: number | null;
}

/** Oldest first, and never empty. */
export function seasonsOf(db: Db, serverId: string): Season[] {
  const started = db
    .select({ id: seasons.id, name: seasons.name, startedAt: seasons.startedAt })
    .from(seasons)
    .where(eq(seasons.serverId, serverId))
    .orderBy(seasons.startedAt, seasons.id)
    .all();
  return numbered(started);
}

/** Those that were started, oldest first, behind the first. */
export function numbered(started: readonly Omit<Season, 'number'>[]): Season[] {
  const first = { id: null, name: null, startedAt: null };
  return [first, ...started].map((season, at) => ({ ...season, number: at + 1 }));
}
