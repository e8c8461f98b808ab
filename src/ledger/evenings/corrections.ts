import { type Db, transaction } from '../../db/open.js';
import { must } from '../../util/must.js';
import { appendEntry, reverse } from '../journal/append.js';
import {
  type Entry,
  entryOf,
  findByKey,
  isPlay,
  type Stamp,
  stands,
  turnEntries,
} from '../journal/entries.js';
import { type Evening, findEvening } from './evenings.js';
import { type Played, priced } from './plays.js';
import { putPotRight } from './pot.js';

/** A pot entry or a reversal only follows from another entry, and an import is undone as a whole. */
export type Unmendable = 'alreadyUndone' | 'followsFromAnother' | 'partOfImport';

export interface Undone {
  /** As it is now, with `undone` set. */
  readonly entry: Entry;
  readonly reversal: Entry;
  /** The reversals and new entries that put the pot right. */
  readonly potChanges: readonly Entry[];
}

export interface Corrected extends Undone {
  readonly correction: Entry;
}

type Target = Pick<Entry, 'id' | 'serverId'>;

export function whyUnmendable(entry: Entry): Unmendable | undefined {
  if (entry.importId !== undefined) return 'partOfImport';
  if (entry.undone) return 'alreadyUndone';
  return isPlay(entry) || entry.kind === 'runners' || entry.kind === 'payment'
    ? undefined
    : 'followsFromAnother';
}

export function eveningOfEntry(db: Db, { serverId, eveningId }: Entry): Evening | undefined {
  return eveningId === undefined ? undefined : findEvening(db, serverId, eveningId);
}

/** Later claims of runners build on the entry, so they go with it. */
function takeBack(db: Db, entry: Entry, evening: Evening | undefined, stamp: Stamp): Entry {
  const booked = evening && entry.turn ? turnEntries(db, evening, entry.turn) : [];
  const claims = booked.filter((other) => other.kind === 'runners' && other.id > entry.id && stands(other));
  for (const claim of claims.reverse()) reverse(db, claim, stamp);
  return reverse(db, entry, stamp);
}

function mendPot(db: Db, { turn }: Entry, evening: Evening | undefined, stamp: Stamp): Entry[] {
  return evening && turn ? putPotRight(db, evening, turn, evening.endedAt !== null, stamp) : [];
}

/** Takes back a hand, a claim or a payment, however old. The caller checks who may. */
export function undoEntry(db: Db, { id, serverId }: Target, stamp: Stamp): Undone | { refused: Unmendable } {
  return transaction(db, () => {
    const entry = entryOf(db, serverId, id);
    const refused = whyUnmendable(entry);
    if (refused) return { refused };
    const evening = eveningOfEntry(db, entry);
    const reversal = takeBack(db, entry, evening, stamp);
    return { reversal, potChanges: mendPot(db, entry, evening, stamp), entry: entryOf(db, serverId, id) };
  });
}

const correctionKey = (id: number): string => `corrects:${id}`;

/** Puts another result in a turn's place, under the evening's rules. An entry is corrected at most once. */
export function correctPlay(
  db: Db,
  { id, serverId }: Target,
  stamp: Stamp,
  played: Played,
): Corrected | { refused: Unmendable } {
  return transaction(db, () => {
    const entry = entryOf(db, serverId, id);
    const refused = whyUnmendable(entry) ?? (isPlay(entry) ? undefined : 'followsFromAnother');
    if (refused) return { refused };
    const evening = must(eveningOfEntry(db, entry), `the evening of entry ${id}`);
    const reversal = takeBack(db, entry, evening, stamp);
    const { book, eveningId, turn, countsAt } = entry;
    const correction = appendEntry(db, serverId, {
      ...priced(played, evening.rules),
      ...{
        book,
        eveningId,
        turn,
        countsAt,
        at: stamp.at,
        by: stamp.by,
        corrects: id,
        key: correctionKey(id),
      },
    });
    const potChanges = mendPot(db, entry, evening, stamp);
    return { reversal, correction, potChanges, entry: entryOf(db, serverId, id) };
  });
}

/** The entry that took this one's place, if it was corrected and not just undone. */
export function correctionOf(db: Db, { id, serverId }: Target): Entry | undefined {
  return findByKey(db, serverId, correctionKey(id));
}
