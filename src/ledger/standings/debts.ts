import type { Db } from '../../db/open.js';
import { appendEntry } from '../journal/append.js';
import { AMONG_PEOPLE, type Entry, type Stamp } from '../journal/entries.js';
import type { Total } from '../evenings/evenings.js';
import { ALL_TIME } from './periods.js';
import { totalsIn } from './standings.js';
import type { Transfer } from './transfers.js';

/** What each is owed, or if negative owes: the two books among people, less what has been paid. */
export function debtsOf(db: Db, serverId: string): Total[] {
  return totalsIn(db, { serverId, range: ALL_TIME, accounts: [...AMONG_PEOPLE, 'payments'] });
}

export function bookPayment(db: Db, serverId: string, { from, to, amount }: Transfer, stamp: Stamp): Entry {
  const postings = [
    { player: from, amount },
    { player: to, amount: -amount },
  ];
  return appendEntry(db, serverId, { ...stamp, book: 'real', kind: 'payment', postings });
}
