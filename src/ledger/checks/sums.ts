// Recomputes the tables `tallies` and `parts` with the code that keeps them up.
import { eq, getTableColumns, inArray } from 'drizzle-orm';
import { type AnySQLiteColumn, getTableConfig } from 'drizzle-orm/sqlite-core';
import { type Db, snapshot } from '../../db/open.js';
import { entries } from '../../db/schema/entries.js';
import { players } from '../../db/schema/players.js';
import { parts, tallies } from '../../db/schema/tallies.js';
import type { EntryId } from '../../util/ids.js';
import { tallyPosting } from '../journal/tallies/blocks.js';
import { tallyParts } from '../journal/tallies/parts.js';
import { type Key as Row, RunningSums } from '../journal/tallies/running-sums.js';
import { recompute, type Recomputed } from './entries.js';

export type SumTable = typeof tallies | typeof parts;

/** Without `stored` the row is missing, and without `due` it is surplus. */
export interface WrongSum {
  readonly table: SumTable;
  /** The columns of its primary key. */
  readonly key: Row;
  readonly stored: Row | undefined;
  readonly due: Row | undefined;
}

export const columnsOf = (table: SumTable): [string, AnySQLiteColumn][] =>
  Object.entries<AnySQLiteColumn>(getTableColumns(table));

function keyNames(table: SumTable): string[] {
  const key = getTableConfig(table).primaryKeys.flatMap(({ columns }) => columns.map(({ name }) => name));
  return columnsOf(table).flatMap(([name, column]) => (key.includes(column.name) ? name : []));
}

/** Gathers a table's rows anew, and then compares them with those that are stored. */
function recount(db: Db, serverId: string, table: SumTable): { sums: RunningSums; wrong: () => WrongSum[] } {
  const names = keyNames(table);
  const nameOf = (row: Row): string => names.map((name) => row[name]).join();
  const keyOf = (row: Row): Row =>
    Object.fromEntries(Object.entries(row).filter(([name]) => names.includes(name)));
  const due = new Map<string, Row>();
  const sums = new RunningSums((row) => due.set(nameOf(row), row));

  const wrong = (): WrongSum[] => {
    sums.flush();
    const everyone = db.select({ id: players.id }).from(players).where(eq(players.serverId, serverId));
    const rows: Row[] = db.select().from(table).where(inArray(table.playerId, everyone)).all();
    const differing = rows.flatMap((stored) => {
      const right = due.get(nameOf(stored));
      due.delete(nameOf(stored));
      const isRight = right && Object.keys(stored).every((name) => stored[name] === right[name]);
      return isRight ? [] : { table, key: keyOf(stored), stored, due: right };
    });
    const missing = Array.from(due.values(), (row) => ({
      table,
      key: keyOf(row),
      stored: undefined,
      due: row,
    }));
    // A row of zeros, as an unlink leaves behind, is as good as none.
    const hasFigures = (row: Row = {}): boolean =>
      Object.entries(row).some(([name, value]) => value !== 0 && !names.includes(name));
    return [...differing, ...missing].filter((each) => hasFigures(each.stored) || hasFigures(each.due));
  };
  return { sums, wrong };
}

/**
 * Shows `visit` each of the server's entries, those of undone imports too, and returns the stored sums that differ
 * from what the entries come to. With an entry that cannot be read nothing can be said of them.
 */
export function wrongSums(
  db: Db,
  serverId: string,
  visit: (id: EntryId, read: Recomputed | undefined) => void,
): WrongSum[] {
  const [byTime, byPart] = [recount(db, serverId, tallies), recount(db, serverId, parts)];
  return snapshot(db, () => {
    const all = db.select({ id: entries.id }).from(entries).where(eq(entries.serverId, serverId));
    let isReadable = true;
    for (const { id } of all.orderBy(entries.id).all()) {
      const read = recompute(db, serverId, id);
      visit(id, read);
      isReadable &&= read !== undefined;
      if (!read) continue;
      const { entry, due, reversed } = read;
      const { countsAt, importId = 0 } = entry;
      for (const posting of due) tallyPosting(byTime.sums, posting, countsAt, importId);
      tallyParts(byPart.sums, { ...entry, postings: due }, reversed?.entry, importId);
    }
    return isReadable ? [...byTime.wrong(), ...byPart.wrong()] : [];
  });
}
