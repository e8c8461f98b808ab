import type { Db } from '../../db/open.js';
import type { PlayerId } from '../../util/ids.js';
import { type Account, AMONG_PEOPLE, type Total } from '../journal/entry.js';
import { ALL_TIME } from './periods.js';
import { totalOf, totalsIn } from './standings.js';
import { type Transfer, transfersFor } from './transfers.js';

/** The two books among people and the kitty's accounts, less what has been paid. */
export const OWED: readonly Account[] = [...AMONG_PEOPLE, 'payments', 'kitty', 'spending'];

/** What each is owed, or if negative owes. */
export function debtsOf(db: Db, serverId: string): Total[] {
  return totalsIn(db, { serverId, range: ALL_TIME, accounts: OWED });
}

/** Negative if they owe. */
export function owedTo(db: Db, serverId: string, player: PlayerId): number {
  return totalOf(db, serverId, player, OWED)?.amount ?? 0;
}

export function transfersOn(db: Db, serverId: string): Transfer[] {
  return transfersFor(debtsOf(db, serverId));
}
