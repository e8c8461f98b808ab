import { and, count, eq, inArray, isNull, lt, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { type Db, prepared } from '../../db/open.js';
import { players } from '../../db/schema/players.js';
import type { PlayerId } from '../../util/ids.js';
import type { Player } from './players.js';

const unlinked = and(eq(players.serverId, sql.placeholder('serverId')), isNull(players.linkedTo));
const named = and(unlinked, inArray(players.kind, ['member', 'guest', 'computer', 'kitty']));

const rows = prepared((db) => {
  const { id, kind, name, userId } = players;
  return db.select({ id, kind, name, userId }).from(players).where(named).prepare();
});

const digest = prepared((db) =>
  db
    .select({ all: sql<string | null>`group_concat(${players.id} || ' ' || ${players.name}, char(10))` })
    .from(players)
    .where(named)
    .prepare(),
);

const lists = prepared(
  () => new LRUCache<string, { digest: unknown; list: readonly Player[] }>({ max: 500 }),
);

/**
 * All but the erased and the linked, with the kitty. It is the same array until one of them changes, by whichever
 * connection, so that what is worked out from it can be kept.
 */
export function namedPlayers(db: Db, serverId: string): readonly Player[] {
  const now = digest(db).get({ serverId })?.all;
  const known = lists(db).get(serverId);
  if (known && known.digest === now) return known.list;
  const list = rows(db).all({ serverId });
  lists(db).set(serverId, { digest: now, list });
  return list;
}

const earlierErased = prepared((db) =>
  db
    .select({ count: count() })
    .from(players)
    .where(and(unlinked, eq(players.kind, 'erased'), lt(players.id, sql.placeholder('id'))))
    .prepare(),
);

/** How many erased players the server has known for longer than this one. */
export function erasedBefore(db: Db, serverId: string, id: PlayerId): number {
  return earlierErased(db).get({ serverId, id })?.count ?? 0;
}
