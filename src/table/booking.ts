import type { Db } from '../db/open.js';
import { handResult } from '../engine/hand.js';
import { recordOf } from '../engine/record.js';
import type { EveningRef } from '../ledger/journal/entries.js';
import { endEvening } from '../ledger/evenings/evenings.js';
import { bookPlay, type Played } from '../ledger/evenings/plays.js';
import { returnPot } from '../ledger/evenings/pot.js';
import { hashOf } from '../ledger/journal/fair-deal.js';
import { markClosed } from './store.js';
import type { TableHand, Table } from './table.js';

export function eveningOf({ evening, serverId }: Pick<Table, 'evening' | 'serverId'>): EveningRef {
  return { id: evening, serverId };
}

/** Nothing while the hand goes on. */
function playedIn({ hand, players, seed, press }: TableHand): Played | undefined {
  if (hand.thrownIn) return { kind: hand.thrownIn === 'stock' ? 'stock' : 'thrown-in', players };
  const result = handResult(hand);
  const fair = result && { seed, press, hash: hashOf(seed) };
  return result && { kind: 'hand', players, result, record: { ...recordOf(hand), fair } };
}

/** Books what a change of the table means for the ledger. Call it in the transaction that saves the table. */
export function booked(db: Db, before: Table, after: Table, at: number): Table {
  const evening = eveningOf(after);
  let { current } = after;
  if (before.current && before.current.book !== current?.book) returnPot(db, evening, { at });

  const played = current && current.entry === undefined ? playedIn(current) : undefined;
  if (current && played) {
    const key = `table:${evening.id}:${current.number}`;
    current = { ...current, entry: bookPlay(db, { evening, book: current.book, key, at }, played).entry.id };
  }
  if (after.closed) {
    endEvening(db, evening, { at });
    markClosed(db, after.id, after.closed);
  }
  return { ...after, current };
}
