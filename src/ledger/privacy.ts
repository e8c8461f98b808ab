import { and, desc, eq, inArray, isNotNull } from 'drizzle-orm';
import { type Db, transaction } from '../db/open.js';
import { entries, postings } from '../db/schema/entries.js';
import { imports } from '../db/schema/imports.js';
import { players } from '../db/schema/players.js';
import { seasons, servers } from '../db/schema/servers.js';
import { inShortTurns } from '../db/turns.js';
import { must } from '../engine/must.js';
import { entryOf } from './entries.js';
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
    guestNames: db
      .select()
      .from(players)
      .where(eq(players.linkedTo, id))
      .all()
      .map((guest) => guest.name),
    entries: own.map((row) => {
      const { kind, book, at, note, result, record, undone, ...entry } = entryOf(db, serverId, row.id);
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

/** Their amounts stay under a nameless player, so that everyone else's balances hold. */
export function erasePerson(db: Db, serverId: string, userId: string): void {
  transaction(db, () => {
    const player = findMember(db, serverId, userId);
    if (!player) return;
    const theirs = inArray(players.id, idsOf(db, player.id));
    const traces = [
      userId,
      ...db
        .select()
        .from(players)
        .where(theirs)
        .all()
        .map(({ name }) => name.toLowerCase()),
    ];
    const noted = db
      .select({ id: entries.id, note: entries.note })
      .from(entries)
      .where(and(eq(entries.serverId, serverId), isNotNull(entries.note)))
      .all();
    const namesThem = (words: string | null): boolean =>
      traces.some((trace) => words?.toLowerCase().includes(trace));
    for (const { id, note } of noted)
      if (namesThem(note)) db.update(entries).set({ note: null }).where(eq(entries.id, id)).run();
    for (const { id, name } of db.select().from(seasons).where(eq(seasons.serverId, serverId)).all())
      if (namesThem(name)) db.update(seasons).set({ name: null }).where(eq(seasons.id, id)).run();
    db.update(players).set({ kind: 'erased', name: '', userId: null }).where(theirs).run();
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
  await inShortTurns(() => db.delete(entries).where(inArray(entries.id, newest)).run().changes > 0);
  transaction(db, () => {
    db.delete(imports).where(eq(imports.serverId, serverId)).run();
    db.delete(servers).where(eq(servers.id, serverId)).run();
  });
  flush(db);
}
