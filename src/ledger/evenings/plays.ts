import { type Db, transaction } from '../../db/open.js';
import { checkResult } from '../../engine/impossible.js';
import { priceOf } from '../../engine/price.js';
import type { RecordJson } from '../../engine/record.js';
import type { Result } from '../../engine/result.js';
import type { Rules } from '../../engine/rules.js';
import { type BySeat, bySeat, SEATS } from '../../engine/seats.js';
import { appendEntry, type NewEntry } from '../journal/append.js';
import {
  type Book,
  type Entry,
  type EveningRef,
  findByKey,
  lastTurn,
  type Share,
  type Stamp,
  stands,
  turnEntries,
} from '../journal/entries.js';
import { findEvening } from './evenings.js';
import { potEntryFor, potOf, returnPot, stakesOf } from './pot.js';

/** What can happen in one turn of an evening. `players` are ids by seat, from forehand. */
export type Played =
  | {
      readonly kind: 'hand';
      readonly players: BySeat<number>;
      readonly result: Result;
      readonly record?: RecordJson;
    }
  | { readonly kind: 'stock' | 'thrown-in'; readonly players: BySeat<number> }
  | { readonly kind: 'amounts'; readonly postings: readonly Share[]; readonly note?: string };

export interface Booking extends Stamp {
  readonly evening: EveningRef;
  readonly book: Book;
  /** Names the hand or the form, never the interaction. Unique on the server. */
  readonly key: string;
}

export interface Booked {
  readonly entry: Entry;
  /** The key had been booked before, and nothing has changed. */
  readonly repeated: boolean;
  /** What each seat took from the pot; negative where they had to double it. */
  readonly fromPot: BySeat<number>;
  /** The pot as it is now. */
  readonly pot: number;
}

export function priced(played: Played, rules: Rules): Omit<NewEntry, 'book' | 'at'> {
  const { kind } = played;
  if (kind === 'amounts') return { kind, postings: played.postings, note: played.note };
  const seated = (amounts: BySeat<number>): Share[] =>
    SEATS.map((seat) => ({ player: played.players[seat], amount: amounts[seat] }));
  if (new Set(played.players).size !== SEATS.length)
    throw new RangeError('A hand takes four different players.');
  if (kind !== 'hand') {
    const stake = kind === 'stock' ? rules.stock : 0;
    return { kind, rules, postings: seated(bySeat(() => 0 - stake)), pot: SEATS.length * stake };
  }
  const { result, record } = played;
  const impossible = record ? undefined : checkResult(result, rules);
  if (impossible) throw new RangeError(`That result is impossible: ${impossible.code}.`);
  return { kind, rules, result, record, postings: seated(priceOf(result, rules).payout) };
}

/** What each seat of a hand has from the pot, as things stand. */
export function fromPot(db: Db, { serverId, eveningId, turn, postings, undone }: Entry): BySeat<number> {
  const booked = eveningId && turn && !undone ? turnEntries(db, { id: eveningId, serverId }, turn) : [];
  const pot = booked.find(
    (entry) => stands(entry) && (entry.kind === 'pot-won' || entry.kind === 'pot-doubled'),
  );
  return bySeat((seat) => pot?.postings.find(({ player }) => player === postings[seat]?.player)?.amount ?? 0);
}

/** Books the evening's next turn under the evening's rules, with what it does to the pot. */
export function bookPlay(
  db: Db,
  { evening: { id, serverId }, book, key, at, by }: Booking,
  played: Played,
): Booked {
  return transaction(db, () => {
    const evening = findEvening(db, serverId, id);
    if (!evening) throw new RangeError(`Server ${serverId} has no evening ${id}.`);
    const earlier = findByKey(db, serverId, key);
    if (earlier)
      return { entry: earlier, repeated: true, fromPot: fromPot(db, earlier), pot: potOf(db, evening) };
    if (evening.endedAt !== null) throw new RangeError(`Evening ${id} is over.`);

    // A pot that people have paid is never played for in practice, nor the other way round.
    if (potOf(db, evening) > 0 && stakesOf(db, evening).book !== book) returnPot(db, evening, { at, by });
    const place = { book, at, by, eveningId: id, turn: lastTurn(db, evening) + 1 };
    const entry = appendEntry(db, serverId, { ...priced(played, evening.rules), ...place, key });
    const potEntry = potEntryFor(entry, potOf(db, evening));
    if (potEntry) appendEntry(db, serverId, { ...potEntry, ...place });
    return { entry, repeated: false, fromPot: fromPot(db, entry), pot: potOf(db, evening) };
  });
}
