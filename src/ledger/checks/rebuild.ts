import { isDeepStrictEqual } from 'node:util';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { type Db, transaction } from '../../db/open.js';
import { postings } from '../../db/schema/entries.js';
import { servers } from '../../db/schema/servers.js';
import { inPortions } from '../../db/short-transactions.js';
import { dueRows, postingsFault, type Recomputed } from './entries.js';
import { columnsOf, type WrongSum, wrongSums } from './sums.js';

/** How often a server is recounted while a running bot keeps booking onto its wrong rows. */
const ROUNDS = 5;

/** Players and amounts stay as booked. A trigger refuses any update of a posting, so they are written anew. */
function rewritePostings(db: Db, read: Recomputed): void {
  db.delete(postings).where(eq(postings.entryId, read.entry.id)).run();
  db.insert(postings).values(dueRows(read)).run();
}

/** Leaves a row that has changed since it was recounted, and returns whether it was put right. */
function replaceSum(db: Db, { table, key, stored, due }: WrongSum): boolean {
  const columns = columnsOf(table);
  const isRow = and(...columns.map(([name, column]) => (name in key ? eq(column, key[name]) : undefined)));
  if (!isDeepStrictEqual(db.select().from(table).where(isRow).get(), stored)) return false;
  db.delete(table).where(isRow).run();
  const values: SQL = sql`values ${columns.map(([name, column]) => sql.param(due?.[name], column))}`;
  if (due) db.insert(table).select(values).run();
  return true;
}

async function rebuildServer(db: Db, serverId: string, rounds: number): Promise<number> {
  const misposted: Recomputed[] = [];
  const wrong = wrongSums(db, serverId, (_, read) => {
    if (read && postingsFault(read)) misposted.push(read);
  });
  let [mended, changed] = [misposted.length, 0];
  await inPortions(misposted, (portion) =>
    transaction(db, () => {
      for (const read of portion) rewritePostings(db, read);
    }),
  );
  await inPortions(wrong, (portion) =>
    transaction(db, () => {
      for (const sum of portion)
        if (replaceSum(db, sum)) mended++;
        else changed++;
    }),
  );
  return mended + (changed > 0 && rounds > 1 ? await rebuildServer(db, serverId, rounds - 1) : 0);
}

/** Makes all that is derived from the entries agree with them again. Returns how many rows it has put right. */
export async function rebuildSums(db: Db): Promise<number> {
  let mended = 0;
  for (const { id } of db.select().from(servers).all()) mended += await rebuildServer(db, id, ROUNDS);
  return mended;
}
