import { eq } from 'drizzle-orm';
import { type Db, transaction } from '../../db/open.js';
import { players } from '../../db/schema/players.js';
import { type Attempt, ok, type Refusal, refused } from '../../util/attempt.js';
import { findGuest, type Player, tidyName } from './players.js';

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
