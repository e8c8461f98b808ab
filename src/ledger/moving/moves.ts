// The row in `moves`, which makes the many transactions of a move all or nothing.
import { eq, sql } from 'drizzle-orm';
import { type Db, prepared, transaction } from '../../db/open.js';
import { imports } from '../../db/schema/imports.js';
import { moves } from '../../db/schema/moves.js';
import { servers } from '../../db/schema/servers.js';
import { MINUTE, systemClock } from '../../util/clock.js';
import { eraseServer } from '../players/privacy.js';
import { ensureServer } from '../settings.js';

/** A move that has been silent for this long has lost its process. */
const PATIENCE = MINUTE;

export interface Move {
  readonly state: 'underWay' | 'brokenOff' | 'done';
  readonly at: number;
}

const ofServer = prepared((db) =>
  db
    .select()
    .from(moves)
    .where(eq(moves.serverId, sql.placeholder('serverId')))
    .prepare(),
);

/** Nothing for a server that did not come from a file. */
export function moveInto(db: Db, serverId: string): Move | undefined {
  const row = ofServer(db).get({ serverId });
  if (!row) return undefined;
  const { at, aliveAt } = row;
  if (aliveAt === null) return { state: 'done', at };
  return { state: systemClock.now() - aliveAt < PATIENCE ? 'underWay' : 'brokenOff', at };
}

/** Whether the server holds only a part of a file. */
export const isHalfMoved = (db: Db, serverId: string): boolean =>
  (moveInto(db, serverId)?.state ?? 'done') !== 'done';

type ServerRow = typeof servers.$inferSelect;

const serverRow = (db: Db, id: string): ServerRow | undefined =>
  db.select().from(servers).where(eq(servers.id, id)).get();

function mark(db: Db, serverId: string, at: number): number {
  db.delete(moves).where(eq(moves.serverId, serverId)).run();
  return db.insert(moves).values({ serverId, at, aliveAt: systemClock.now() }).returning().get().id;
}

/** For an empty server, in a transaction. All but its settings goes, so that the file's players keep their order. */
export function beginMove(db: Db, serverId: string, at: number): number {
  const settings = serverRow(db, serverId);
  db.delete(imports).where(eq(imports.serverId, serverId)).run();
  db.delete(servers).where(eq(servers.id, serverId)).run();
  if (settings) db.insert(servers).values(settings).run();
  ensureServer(db, serverId);
  return mark(db, serverId, at);
}

/** False if the move has been given up meanwhile, or its server erased. */
export function noteMove(db: Db, id: number, state: 'underWay' | 'done'): boolean {
  const aliveAt = state === 'done' ? null : systemClock.now();
  return db.update(moves).set({ aliveAt }).where(eq(moves.id, id)).run().changes > 0;
}

/** Takes out all that an unfinished move has written. Settings that somebody had made stay. */
export async function clearMove(db: Db, serverId: string): Promise<void> {
  const settings = serverRow(db, serverId);
  await eraseServer(db, serverId);
  if (settings?.rules) db.insert(servers).values(settings).onConflictDoNothing().run();
}

/** Whoever finds it first clears it. Should its process wake up after all, it finds its row gone. */
export async function clearBrokenMove(db: Db, serverId: string): Promise<void> {
  const isOurs = transaction(db, () => {
    const move = moveInto(db, serverId);
    if (move?.state === 'brokenOff') mark(db, serverId, move.at);
    return move?.state === 'brokenOff';
  });
  if (isOurs) await clearMove(db, serverId);
}
