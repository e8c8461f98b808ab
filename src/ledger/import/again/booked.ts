// What imports have booked, read from the entries alone: they are all that an export takes along.
import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import { type Db, prepared } from '../../../db/open.js';
import { entries, postings } from '../../../db/schema/entries.js';
import { imports } from '../../../db/schema/imports.js';
import type { EntryId, ImportId, PlayerId } from '../../../util/ids.js';
import type { EntryKind } from '../../journal/entry.js';

export interface BookedShare {
  /** As booked, whoever that has been linked to since. */
  readonly player: PlayerId;
  readonly amount: number;
}

/** A row of a sheet, as one import booked it. */
export interface BookedRow {
  readonly id: EntryId;
  readonly kind: EntryKind;
  readonly at: number;
  readonly pot: number;
  readonly shares: readonly BookedShare[];
  readonly source: { id: ImportId; at: number; sheet: string | null; entries: number };
  /** The earlier version of the row. */
  readonly corrects: BookedRow | undefined;
  /** Neither reversed, nor of an import that was undone. */
  readonly stands: boolean;
}

const sharesById = prepared((db) =>
  db
    .select({ player: postings.playerId, amount: postings.amount })
    .from(postings)
    .where(eq(postings.entryId, sql.placeholder('id')))
    .orderBy(postings.seat)
    .prepare(),
);

export const sharesOf = (db: Db, id: EntryId): BookedShare[] => sharesById(db).all({ id });

/** In the order booked, with those of imports that were undone. */
export function bookedRows(db: Db, serverId: string): BookedRow[] {
  const { id, kind, at, pot, reverses, corrects } = entries;
  const stored = db
    .select({
      ...{ id, kind, at, pot, reverses, corrects, state: imports.state },
      source: { id: imports.id, at: imports.at, sheet: imports.sheet, entries: imports.entries },
    })
    .from(imports)
    .crossJoin(entries)
    .where(
      and(
        eq(imports.serverId, serverId),
        ne(imports.state, 'pending'),
        eq(entries.importId, imports.id),
        inArray(kind, ['imported', 'opening', 'payment', 'reversal']),
      ),
    )
    .orderBy(id)
    .all();

  const reversed = new Set(stored.map((entry) => entry.state === 'booked' && entry.reverses));
  const rows = new Map<EntryId | null | undefined, BookedRow>();
  for (const [place, { state, ...entry }] of stored.entries()) {
    if (entry.kind === 'reversal') continue;
    // CSV does not say what an entry corrects, but a correction comes right after its reversal.
    const justReversed = rows.get(stored[place - 1]?.reverses);
    rows.set(entry.id, {
      ...entry,
      shares: sharesOf(db, entry.id).filter(({ amount }) => amount !== 0),
      corrects: rows.get(entry.corrects) ?? (justReversed?.at === entry.at ? justReversed : undefined),
      stands: state === 'booked' && !reversed.has(entry.id),
    });
  }
  return [...rows.values()];
}

/** Newest first, beginning with the row itself. */
export function versionsOf(row: BookedRow): BookedRow[] {
  return row.corrects ? [row, ...versionsOf(row.corrects)] : [row];
}

export const firstVersion = (row: BookedRow): BookedRow => (row.corrects ? firstVersion(row.corrects) : row);

/** A correction takes the place of the row that it corrects. */
export function inSheetOrder(rows: readonly BookedRow[]): BookedRow[] {
  return rows.toSorted((a, b) => firstVersion(a).id - firstVersion(b).id);
}
