import { type Db, transaction } from '../../db/open.js';
import { type Attempt, ok, type Refusal, refused } from '../../util/attempt.js';
import { findGuest, type Player, rename, tidyName } from './players.js';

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
    rename(db, guest, tidyName(name));
    return ok(undefined);
  });
}
