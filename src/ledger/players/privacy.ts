import { and, desc, eq, inArray, isNotNull } from 'drizzle-orm';
import { type Db, transaction } from '../../db/open.js';
import { entries, postings } from '../../db/schema/entries.js';
import { imports } from '../../db/schema/imports.js';
import { players } from '../../db/schema/players.js';
import { seasons, servers } from '../../db/schema/servers.js';
import { inShortTransactions } from '../../db/short-transactions.js';
import { must } from '../../util/must.js';
import { entryOf } from '../journal/entries.js';
import type { Content } from '../journal/entry.js';
import { findMember, idsOf, type Player } from './players.js';

/** The servers whose ledgers know a Discord user. */
export function serversOf(db: Db, userId: string): string[] {
  return db
    .select()
    .from(players)
    .where(eq(players.userId, userId))
    .all()
    .map(({ serverId }) => serverId);
}

function dataOn(db: Db, serverId: string, { id, name }: Player): object {
  const ids = idsOf(db, id);
  const own = db
    .selectDistinct({ id: postings.entryId })
    .from(postings)
    .where(inArray(postings.playerId, ids))
    .orderBy(postings.entryId)
    .all();
  const booked = db.select({ id: entries.id }).from(entries).where(inArray(entries.bookedBy, ids)).all();
  return {
    server: serverId,
    name,
    formerNames: db.select().from(players).where(eq(players.id, id)).get()?.formerNames ?? [],
    guestNames: db
      .select()
      .from(players)
      .where(eq(players.linkedTo, id))
      .all()
      .map((guest) => guest.name),
    entries: own.map((row) => {
      const entry = entryOf(db, serverId, row.id);
      const { book, at, note, undone } = entry;
      const { kind, result, record }: Content = entry;
      const seat = entry.postings.findIndex(({ player }) => player === id);
      const amount = entry.postings[seat]?.amount;
      return {
        id: row.id,
        kind,
        book,
        at: new Date(at).toISOString(),
        seat,
        amount,
        undone: Boolean(undone),
        note,
        result,
        record,
      };
    }),
    bookedByYou: booked.map((row) => row.id),
  };
}

/** All that is stored about a person, on every server, without anyone else's name. */
export function personalData(db: Db, userId: string): object {
  const data = serversOf(db, userId).map((serverId) =>
    dataOn(db, serverId, must(findMember(db, serverId, userId), 'the member')),
  );
  return { userId, servers: data };
}

/** What is erased would live on in the write-ahead log until that is written over. */
function flush(db: Db): void {
  db.$client.pragma('wal_checkpoint(TRUNCATE)');
}

/** Any of the names as a word of its own, or in the genitive: Anna and Annas, but not Johanna. */
function mentionOf(names: readonly string[]): RegExp {
  const patterns = names
    .filter((name) => name !== '')
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.normalize().replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  // Scripts without case may not put spaces between words.
  const inWord = '[\\p{Cased_Letter}\\p{N}]';
  return new RegExp(`(?<!${inWord})(?:${patterns.join('|')})s?(?!${inWord})`, 'giu');
}

/** Comments and the names of seasons belong to everyone, so they lose the mention and no more. */
function strikeOut(db: Db, serverId: string, mention: RegExp): void {
  const struck = (words: string | null): string | undefined =>
    words?.normalize().match(mention) ? words.normalize().replace(mention, '…') : undefined;
  const noted = db
    .select({ id: entries.id, note: entries.note })
    .from(entries)
    .where(and(eq(entries.serverId, serverId), isNotNull(entries.note)))
    .all();
  for (const row of noted) {
    const note = struck(row.note);
    if (note) db.update(entries).set({ note }).where(eq(entries.id, row.id)).run();
  }
  for (const row of db.select().from(seasons).where(eq(seasons.serverId, serverId)).all()) {
    const name = struck(row.name);
    if (name) db.update(seasons).set({ name }).where(eq(seasons.id, row.id)).run();
  }
}

/** Their amounts stay under a nameless player, so that everyone else's balances hold. */
export function erasePerson(db: Db, serverId: string, userId: string): void {
  transaction(db, () => {
    const player = findMember(db, serverId, userId);
    if (!player) return;
    const theirs = inArray(players.id, idsOf(db, player.id));
    const names = db
      .select()
      .from(players)
      .where(theirs)
      .all()
      .flatMap(({ name, formerNames }) => [name, ...(formerNames ?? [])]);
    strikeOut(db, serverId, mentionOf([userId, ...names]));
    db.update(players).set({ kind: 'erased', name: '', formerNames: null, userId: null }).where(theirs).run();
  });
  flush(db);
}

export async function eraseServer(db: Db, serverId: string): Promise<void> {
  const newest = db
    .select({ id: entries.id })
    .from(entries)
    .where(eq(entries.serverId, serverId))
    .orderBy(desc(entries.id))
    .limit(200);
  await inShortTransactions(() => db.delete(entries).where(inArray(entries.id, newest)).run().changes > 0);
  transaction(db, () => {
    db.delete(imports).where(eq(imports.serverId, serverId)).run();
    db.delete(servers).where(eq(servers.id, serverId)).run();
  });
  flush(db);
}
