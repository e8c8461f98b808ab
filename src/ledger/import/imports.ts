import { and, desc, eq, inArray, isNotNull, isNull, or, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { type Db, transaction } from '../../db/open.js';
import { entries } from '../../db/schema/entries.js';
import { imports } from '../../db/schema/imports.js';
import { type Attempt, ok, type Refusal, refused } from '../../util/attempt.js';
import type { EntryId, ImportId } from '../../util/ids.js';
import { appendEntry, type NewEntry, reversalOf } from '../journal/append.js';
import { entryOf } from '../journal/entries.js';
import type { Entry, Stamp } from '../journal/entry.js';
import { sharesOf } from './again/booked.js';

export type Import = typeof imports.$inferSelect;

const inState = (serverId: string, state: Import['state']): SQL | undefined =>
  and(eq(imports.serverId, serverId), eq(imports.state, state), isNull(imports.partOf));

const withParts = (id: ImportId): SQL | undefined => or(eq(imports.id, id), eq(imports.partOf, id));

/** Newest first. */
export function bookedImports(db: Db, serverId: string): Import[] {
  return db.select().from(imports).where(inState(serverId, 'booked')).orderBy(desc(imports.id)).all();
}

export function undoneImports(db: Db, serverId: string): Import[] {
  return db.select().from(imports).where(inState(serverId, 'undone')).all();
}

/** From now on its entries count. */
export function completeImport(db: Db, id: ImportId): void {
  db.update(imports).set({ state: 'booked' }).where(withParts(id)).run();
}

/** Gives the part of an import that holds its reversals in an earlier one, and makes it when first needed. */
export function partsOf(db: Db, whole: Import): (earlier: ImportId | undefined) => ImportId {
  const parts = new Map<ImportId | undefined, ImportId>([[whole.id, whole.id]]);
  const row = { ...whole, id: undefined, entries: 0, partOf: whole.id };
  return (earlier) => {
    const part = parts.get(earlier) ?? db.insert(imports).values(row).returning().get().id;
    parts.set(earlier, part);
    return part;
  };
}

/** It spells out every figure, so that a long one can be written in pieces. */
export function importedReversal(db: Db, entry: Entry, stamp: Stamp, importId: ImportId): NewEntry {
  const booked = sharesOf(db, entry.id);
  const postings = entry.postings.map(({ player, account, amount, hands, points, solos }, seat) => ({
    ...{ player: booked[seat]?.player ?? player, account },
    ...{ amount: 0 - amount, hands: 0 - hands, points: 0 - points, solos: 0 - solos },
  }));
  return { ...reversalOf(entry, stamp), importId, postings, countsAt: entry.countsAt };
}

const reversed = alias(entries, 'reversed');

/** The entries of an import that later ones have corrected. */
function correctedIn(db: Db, serverId: string, id: ImportId): { part: Import; corrects: EntryId | null }[] {
  return db
    .select({ part: imports, corrects: reversed.corrects })
    .from(imports)
    .crossJoin(entries)
    .crossJoin(reversed)
    .where(
      and(
        eq(imports.serverId, serverId),
        eq(imports.state, 'booked'),
        isNotNull(imports.partOf),
        eq(entries.importId, imports.id),
        eq(reversed.id, entries.reverses),
        eq(reversed.importId, id),
      ),
    )
    .all();
}

/**
 * All of its entries stop counting at once, and the file can be imported again. What it had corrected stands
 * again, unless a later import has corrected that row once more.
 */
export function undoImport(
  db: Db,
  serverId: string,
  id: ImportId,
  stamp: Stamp,
): Attempt<void, Refusal<'noImport'>> {
  return transaction(db, () => {
    const booked = new Map(bookedImports(db, serverId).map((each) => [each.id, each]));
    if (!booked.delete(id)) return refused('noImport');
    const corrected = correctedIn(db, serverId, id);
    const parts = [...new Set(corrected.map(({ part }) => part.id))];
    db.update(imports)
      .set({ state: 'undone', undoneAt: stamp.at, undoneBy: stamp.by })
      .where(and(eq(imports.state, 'booked'), or(withParts(id), inArray(imports.id, parts))))
      .run();

    const counting = (version: EntryId | null | undefined): Entry | undefined => {
      const entry = version ? entryOf(db, serverId, version) : undefined;
      return entry?.importId === undefined || booked.has(entry.importId) ? entry : counting(entry.corrects);
    };
    const partsBy = new Map<ImportId | null, ReturnType<typeof partsOf>>(
      Array.from(booked.values(), (each) => [each.id, partsOf(db, each)]),
    );
    for (const { part, corrects } of corrected) {
      const earlier = counting(corrects);
      const partFor = partsBy.get(part.partOf);
      if (earlier && !earlier.undone && partFor)
        appendEntry(db, serverId, importedReversal(db, earlier, stamp, partFor(earlier.importId)));
    }
    return ok(undefined);
  });
}
