import { and, eq, sql } from 'drizzle-orm';
import { type Db, prepared } from '../../db/open.js';
import { turns } from '../../db/schema/turns.js';
import { factsOf, type Turn, turnSchema, withPlayers } from '../../sitting/turn.js';
import type { PlayerId } from '../../util/ids.js';
import type { EveningRef } from '../journal/entries.js';
import type { Book } from '../journal/entry.js';
import { playerOf } from '../players/players.js';

/** The fields are explained in `db/schema/turns.ts`. */
export interface StoredTurn extends Turn {
  readonly serial: number;
  readonly number: number | null;
  readonly book: Book;
  readonly at: number;
}

const ofEvening = eq(turns.eveningId, sql.placeholder('id'));

const inOrder = prepared((db) => db.select().from(turns).where(ofEvening).orderBy(turns.position).prepare());

const bySerial = and(ofEvening, eq(turns.serial, sql.placeholder('serial')));

const remove = prepared((db) => db.delete(turns).where(bySerial).returning({ facts: turns.facts }).prepare());

export const insertTurn = prepared((db) =>
  db
    .insert(turns)
    .values({
      eveningId: sql.placeholder('eveningId'),
      serial: sql.placeholder('serial'),
      position: sql.placeholder('position'),
      number: sql.placeholder('number'),
      book: sql.placeholder('book'),
      at: sql.placeholder('at'),
      facts: sql.placeholder('facts'),
    })
    .prepare(),
);

/** With the ids that they were stored under, whoever has been linked since. */
export function turnsAsStored(db: Db, { id }: EveningRef): StoredTurn[] {
  return inOrder(db)
    .all({ id })
    .map(({ serial, number, book, at, facts }) => ({
      serial,
      number,
      book,
      at,
      ...turnSchema.parse(JSON.parse(facts)),
    }));
}

/** A guest who has since been linked appears as the member. */
export function readTurns(db: Db, evening: EveningRef): StoredTurn[] {
  const known = new Map<PlayerId, PlayerId>();
  const linked = (player: PlayerId): PlayerId => {
    const member = known.get(player) ?? playerOf(db, evening.serverId, player).id;
    known.set(player, member);
    return member;
  };
  return turnsAsStored(db, evening).map((turn) => ({ ...turn, ...withPlayers(turn, linked) }));
}

/** Writes the rows in which two lists differ. Turns are never changed in place, so identity tells. */
export function writeTurns(
  db: Db,
  { id }: EveningRef,
  before: readonly StoredTurn[],
  after: readonly StoredTurn[],
): void {
  const removed = new Map<number, { turn: StoredTurn; facts: string | undefined }>();
  for (const [position, turn] of before.entries())
    if (turn !== after[position])
      removed.set(turn.serial, { turn, facts: remove(db).get({ id, serial: turn.serial })?.facts });
  for (const [position, turn] of after.entries()) {
    if (turn === before[position]) continue;
    const { serial, number, book, at } = turn;
    const [old, told] = [removed.get(serial), factsOf(turn)];
    // A turn that has only moved keeps the ids of its linked guests.
    const facts = old?.facts !== undefined && factsOf(old.turn) === told ? old.facts : told;
    insertTurn(db).run({ eveningId: id, serial, position, number, book, at, facts });
  }
}

/** Only for facts that `readTurns` reads as it did the old ones. Any other change goes through `revise`. */
export function rewriteFacts(db: Db, { id }: EveningRef, turn: StoredTurn): void {
  db.update(turns)
    .set({ facts: factsOf(turn) })
    .where(bySerial)
    .run({ id, serial: turn.serial });
}
