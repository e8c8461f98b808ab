// The kitty is a row of `players`, so that entries sum to zero and debts can name it. It has no posting in a
// book, which keeps it out of every ranking.
import { and, eq } from 'drizzle-orm';
import { type Db, transaction } from '../../db/open.js';
import { players } from '../../db/schema/players.js';
import { sumOf } from '../../sitting/shares.js';
import type { Share } from '../../sitting/turn.js';
import type { PlayerId } from '../../util/ids.js';
import { addPlayer } from '../players/players.js';

export function findKitty(db: Db, serverId: string): PlayerId | undefined {
  return db
    .select({ id: players.id })
    .from(players)
    .where(and(eq(players.serverId, serverId), eq(players.kind, 'kitty')))
    .get()?.id;
}

/** Made when first needed. Its stored name is only for exports. */
export function kittyOf(db: Db, serverId: string): PlayerId {
  return transaction(db, () => findKitty(db, serverId) ?? addPlayer(db, serverId, 'kitty', 'Kasse').id);
}

/** The shares, and last the kitty's, which by default is what makes them sum to zero. */
export function withKitty(
  db: Db,
  serverId: string,
  shares: readonly Share[],
  amount = 0 - sumOf(shares),
): Share[] {
  return [...shares, { player: kittyOf(db, serverId), amount }];
}
