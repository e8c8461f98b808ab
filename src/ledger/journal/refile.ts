// A posting may move between two ids that count for one player. That changes nothing that anyone sees until
// the two are unlinked.
import { and, eq, inArray, isNotNull, ne } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import type { Db } from '../../db/open.js';
import { entries, postings } from '../../db/schema/entries.js';
import type { EntryId, PlayerId } from '../../util/ids.js';
import { must } from '../../util/must.js';
import { entryOf } from './entries.js';
import { blockSums, tallyPosting } from './tallies/blocks.js';
import { partSums, tallyParts } from './tallies/parts.js';

export interface Refiling {
  readonly entry: EntryId;
  readonly seat: number;
  readonly player: PlayerId;
}

/** Stores a posting under another id, and moves its part of the tallies along. Call it in a transaction. */
export function refile(db: Db, serverId: string, { entry: id, seat, player }: Refiling): void {
  const entry = entryOf(db, serverId, id);
  const reverses = entry.kind === 'reversal' ? entry.reverses : undefined;
  const reversed = reverses && entryOf(db, serverId, reverses);
  const importId = entry.importId ?? 0;
  const tally = (sign: 1 | -1): void => {
    const [blocks, parts] = [blockSums(db, sign), partSums(db, sign)];
    const rows = db.select().from(postings).where(eq(postings.entryId, id)).orderBy(postings.seat).all();
    const stored = rows.map((row) => ({ player: row.playerId, ...row }));
    tallyPosting(blocks, must(stored[seat], 'a posting'), entry.countsAt, importId);
    tallyParts(parts, { ...entry, postings: stored }, reversed, importId);
    blocks.flush();
    parts.flush();
  };
  tally(-1);
  db.update(postings)
    .set({ playerId: player })
    .where(and(eq(postings.entryId, id), eq(postings.seat, seat)))
    .run();
  tally(1);
}

const originals = alias(postings, 'originals');

/** Postings of reversals that stand under another of these ids than the postings that they reverse. */
export function strayReversals(db: Db, serverId: string, ids: readonly PlayerId[]): Refiling[] {
  return db
    .select({ entry: entries.id, seat: postings.seat, player: originals.playerId })
    .from(entries)
    .crossJoin(postings)
    .crossJoin(originals)
    .where(
      and(
        eq(entries.serverId, serverId),
        isNotNull(entries.reverses),
        eq(postings.entryId, entries.id),
        eq(originals.entryId, entries.reverses),
        eq(originals.seat, postings.seat),
        ne(originals.playerId, postings.playerId),
        inArray(postings.playerId, ids),
        inArray(originals.playerId, ids),
      ),
    )
    .all();
}
