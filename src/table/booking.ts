import type { Db } from '../db/open.js';
import { type Hand, handResult } from '../engine/hand.js';
import { recordOf } from '../engine/record.js';
import type { EveningRef } from '../ledger/journal/entries.js';
import { bookPlay, endEvening, returnPot } from '../ledger/evenings/plays.js';
import { sittingOf } from '../ledger/evenings/sittings.js';
import { turnAt } from '../sitting/seating.js';
import type { Outcome } from '../sitting/turn.js';
import { hashOf } from '../ledger/journal/fair-deal.js';
import { changesBook } from './dealing.js';
import { markClosed } from './store.js';
import type { TableHand, Table } from './table.js';

export function eveningOf({ evening, serverId }: Pick<Table, 'evening' | 'serverId'>): EveningRef {
  return { id: evening, serverId };
}

/** Nothing while the hand goes on. */
function outcomeOf(hand: Hand): Outcome | undefined {
  if (hand.thrownIn) return { kind: hand.thrownIn === 'stock' ? 'stock' : 'thrown-in' };
  const result = handResult(hand);
  return result && { kind: 'hand', result, claims: [] };
}

function bookedHand(db: Db, evening: EveningRef, current: TableHand, at: number): TableHand {
  const { hand, seating, players: holders, book, number, seed, press } = current;
  const outcome = current.entry === undefined ? outcomeOf(hand) : undefined;
  if (!outcome) return current;
  const record = hand.play && { ...recordOf(hand), fair: { seed, press, hash: hashOf(seed) } };
  const playing = { book, record, at, rules: hand.rules, key: `table:${evening.id}:${number}` };
  return {
    ...current,
    entry: bookPlay(db, sittingOf(db, evening), { seating, holders, outcome }, playing).id,
  };
}

/** The turns that `nextDeal` has reckoned with. */
function bookDeal(db: Db, before: Table, { book, seating, calls }: TableHand, at: number): void {
  const evening = eveningOf(before);
  if (changesBook(before, book)) returnPot(db, evening, { at });
  for (const kind of calls) bookPlay(db, sittingOf(db, evening), turnAt(seating, { kind }), { book, at });
}

/** Books what a change of the table means for the ledger. Call it in the transaction that saves the table. */
export function booked(db: Db, before: Table, after: Table, at: number): Table {
  const evening = eveningOf(after);
  if (after.current && after.current.number !== before.current?.number)
    bookDeal(db, before, after.current, at);
  const current = after.current && bookedHand(db, evening, after.current, at);
  if (after.closed) {
    endEvening(db, evening, { at });
    markClosed(db, after.id, after.closed);
  }
  return { ...after, current };
}
