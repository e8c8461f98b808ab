import type { Db } from '../../db/open.js';
import { AMONG_PEOPLE, type Total } from '../journal/entry.js';
import { ALL_TIME } from './periods.js';
import { totalsIn } from './standings.js';
import { type Transfer, transfersFor } from './transfers.js';

/** What each is owed, or if negative owes: the two books among people and the kitty's accounts, less what has been paid. */
export function debtsOf(db: Db, serverId: string): Total[] {
  return totalsIn(db, {
    serverId,
    range: ALL_TIME,
    accounts: [...AMONG_PEOPLE, 'payments', 'kitty', 'spending'],
  });
}

export function transfersOn(db: Db, serverId: string): Transfer[] {
  return transfersFor(debtsOf(db, serverId));
}
