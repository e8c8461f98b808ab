import { and, eq, sql } from 'drizzle-orm';
import { type Db, prepared } from '../../db/open.js';
import { turns } from '../../db/schema/turns.js';
import { factsOf, type Turn, turnSchema } from '../../sitting/turn.js';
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

const remove = prepared((db) =>
  db
    .delete(turns)
    .where(and(ofEvening, eq(turns.serial, sql.placeholder('serial'))))
    .prepare(),
);

const insert = prepared((db) =>
  db
    .insert(turns)
    .values({
      eveningId: sql.placeholder('id'),
      serial: sql.placeholder('serial'),
      position: sql.placeholder('position'),
      number: sql.placeholder('number'),
      book: sql.placeholder('book'),
      at: sql.placeholder('at'),
      facts: sql.placeholder('facts'),
    })
    .prepare(),
);

/** A guest who has since been linked appears as the member. */
export function readTurns(db: Db, { id, serverId }: EveningRef): StoredTurn[] {
  const known = new Map<PlayerId, PlayerId>();
  const linked = (player: PlayerId): PlayerId => {
    const member = known.get(player) ?? playerOf(db, serverId, player).id;
    known.set(player, member);
    return member;
  };
  return inOrder(db)
    .all({ id })
    .map(({ serial, number, book, at, facts }) => {
      const { seating, holders, outcome } = turnSchema.parse(JSON.parse(facts));
      return {
        serial,
        number,
        book,
        at,
        seating: [...new Set(seating.map(linked))],
        holders: holders.map(linked),
        outcome:
          outcome.kind === 'amounts'
            ? {
                ...outcome,
                shares: outcome.shares.map((share) => ({ ...share, player: linked(share.player) })),
              }
            : outcome,
      };
    });
}

/** Writes the rows in which two lists differ. Turns are never changed in place, so identity tells. */
export function writeTurns(
  db: Db,
  { id }: EveningRef,
  before: readonly StoredTurn[],
  after: readonly StoredTurn[],
): void {
  for (const [position, turn] of before.entries())
    if (turn !== after[position]) remove(db).run({ id, serial: turn.serial });
  for (const [position, turn] of after.entries()) {
    if (turn === before[position]) continue;
    const { serial, number, book, at } = turn;
    insert(db).run({ id, serial, position, number, book, at, facts: factsOf(turn) });
  }
}
