import { and, eq, inArray } from 'drizzle-orm';
import { type Db, transaction } from '../../db/open.js';
import { postings } from '../../db/schema/entries.js';
import { players } from '../../db/schema/players.js';
import { counts, entryOf } from '../journal/entries.js';
import { stands } from '../journal/entry.js';
import { findGuest, idsOf, type Member, memberPlayer, type Player, tidyName } from './players.js';
import { type Attempt, ok, type Refusal, refused } from '../../util/attempt.js';

export function renameGuest(
  db: Db,
  serverId: string,
  guest: Player,
  name: string,
): Attempt<void, Refusal<'badName' | 'nameTaken'>> {
  // Commas and semicolons separate the names in a list of players.
  if (tidyName(name) === '' || /[,;]/.test(name)) return refused('badName');
  return transaction(db, () => {
    const namesake = findGuest(db, serverId, name);
    if (namesake && namesake.id !== guest.id) return refused('nameTaken');
    db.update(players)
      .set({ name: tidyName(name) })
      .where(eq(players.id, guest.id))
      .run();
    return ok(undefined);
  });
}

/** From now on all that the guest has played counts for the member. Two who sat at one hand are not one person. */
export function linkGuest(
  db: Db,
  serverId: string,
  guest: Player,
  member: Member,
): Attempt<void, Refusal<'playedTogether'>> {
  return transaction(db, () => {
    const { id } = memberPlayer(db, serverId, member);
    const ofGuest = db
      .select({ id: postings.entryId })
      .from(postings)
      .where(and(eq(postings.playerId, guest.id), counts(postings.importId, serverId)));
    const shared = db
      .select({ id: postings.entryId })
      .from(postings)
      .where(
        and(
          inArray(postings.playerId, idsOf(db, id)),
          inArray(postings.entryId, ofGuest),
          eq(postings.hands, 1),
        ),
      )
      .all();
    if (shared.some((entry) => stands(entryOf(db, serverId, entry.id)))) return refused('playedTogether');
    db.update(players).set({ linkedTo: id }).where(eq(players.id, guest.id)).run();
    return ok(undefined);
  });
}
