import { LRUCache } from 'lru-cache';
import { type Db, prepared, transaction } from '../../db/open.js';
import { fold, type Sitting, type Standing } from '../../sitting/fold.js';
import { isDeal, type Share } from '../../sitting/turn.js';
import type { EveningId, PlayerId } from '../../util/ids.js';
import { type EveningRef, turnEntries } from '../journal/entries.js';
import { type Entry, isOfTurn, isPlay, stands, type TurnEntry } from '../journal/entry.js';
import { type Evening, eveningOf } from './evenings.js';
import { readTurns, type StoredTurn } from './turn-store.js';
import { storeTurnsFromEntries } from './turns-from-entries.js';

/** An evening with all that follows from its turns. */
export interface EveningSitting extends Sitting<StoredTurn> {
  readonly evening: Evening;
  readonly turns: readonly StoredTurn[];
}

export function sittingOf(db: Db, ref: EveningRef): EveningSitting {
  const evening = eveningOf(db, ref);
  if (evening.revision > 0) {
    const turns = readTurns(db, evening);
    return { evening, turns, ...fold(evening.rules, turns) };
  }
  return transaction(db, () => {
    // Another process may have done it meanwhile.
    if (eveningOf(db, ref).revision === 0) storeTurnsFromEntries(db, evening);
    return sittingOf(db, ref);
  });
}

const standings = prepared(() => new LRUCache<EveningId, Standing & { revision: number }>({ max: 5000 }));

/** The end of the fold alone. An online table asks after every card, so it is kept until the evening changes. */
export function standingOf(db: Db, ref: EveningRef): Standing {
  const known = standings(db).get(ref.id);
  if (known?.revision === eveningOf(db, ref).revision) return known;
  const { evening, turns, lines, ...standing } = sittingOf(db, ref);
  // A transaction may yet be rolled back, and its revision given out again.
  if (!db.$client.inTransaction) standings(db).set(ref.id, { ...standing, revision: evening.revision });
  return standing;
}

export function sittingOfEntry(db: Db, { serverId, eveningId }: TurnEntry): EveningSitting {
  return sittingOf(db, { serverId, id: eveningId });
}

/** Everyone who sits at the table, then all who did. */
export function peopleOf({ seating, turns }: EveningSitting): PlayerId[] {
  const earlier = turns.flatMap((turn) => (turn.number === null ? [] : [...turn.holders, ...turn.seating]));
  return [...new Set([...seating, ...earlier])];
}

export function nextNumber(turns: readonly StoredTurn[]): number {
  return (turns.findLast(({ number }) => number !== null)?.number ?? 0) + 1;
}

/** Runners can be claimed until the cards are cut for the next deal. */
export function lastDeal({ evening, turns }: EveningSitting): StoredTurn | undefined {
  return evening.place === 'real' && evening.endedAt === null ? turns.findLast(isDeal) : undefined;
}

/** The entries that a turn has come to and that stand, in the order booked. */
export function standingEntries(db: Db, evening: EveningRef, serial: number): TurnEntry[] {
  return turnEntries(db, evening, serial).filter(isOfTurn).filter(stands);
}

/** The entry that says what a turn was about. */
export function playOf(db: Db, evening: EveningRef, { serial }: StoredTurn): TurnEntry | undefined {
  return standingEntries(db, evening, serial).find(isPlay);
}

function ofSameTurn(db: Db, entry: Entry): TurnEntry[] {
  return isOfTurn(entry)
    ? standingEntries(db, { id: entry.eveningId, serverId: entry.serverId }, entry.turn)
    : [];
}

/** What a hand's winners pass on to the kitty as things stand. */
export function toKitty(db: Db, entry: Entry): number {
  return (
    ofSameTurn(db, entry)
      .find(({ kind }) => kind === 'gains-to-kitty')
      ?.postings.at(-1)?.amount ?? 0
  );
}

/** What a hand's declarers have from the pot as things stand; negative where they had to double it. */
export function fromPot(db: Db, entry: Entry): readonly Share[] {
  return (
    ofSameTurn(db, entry).find(({ kind }) => kind === 'pot-won' || kind === 'pot-doubled')?.postings ?? []
  );
}
