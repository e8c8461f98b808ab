import { isDeepStrictEqual } from 'node:util';
import { type Db, transaction } from '../../db/open.js';
import type { Report } from '../../engine/report.js';
import { keepingClaims } from '../../sitting/claims.js';
import { outcomeAmong, outcomeOf, reportOf, tellsTheSame } from '../../sitting/reports.js';
import { type Outcome, type Turn, turnSchema } from '../../sitting/turn.js';
import { type Attempt, ok, refused, refusedWith } from '../../util/attempt.js';
import { MINUTE } from '../../util/clock.js';
import type { EntryId } from '../../util/ids.js';
import { must } from '../../util/must.js';
import { bookPlay } from '../evenings/plays.js';
import { nextSerial, revise } from '../evenings/revise.js';
import { playOf } from '../evenings/sittings.js';
import type { StoredTurn } from '../evenings/turn-store.js';
import { findByKey, findEntry } from '../journal/entries.js';
import type { Entry } from '../journal/entry.js';
import { type Request, stampOf } from '../players/rights.js';
import type { OnSheet, SheetRefusal } from './access.js';
import { postReceipt } from './announce.js';
import { positionsOf, type Slot } from './slots.js';

export interface Telling {
  /** By the slot's positions. */
  readonly report: Report;
  /** Whether it says anything about runners. A correction that does not leaves the claims alone. */
  readonly statesRunners: boolean;
  /** Names the form or the command, which books once. */
  readonly key: string;
}

/** The same result was booked within the last minute, perhaps by someone else at the table. */
export interface Twin {
  readonly code: 'twin';
  readonly entry: Entry;
}

/** Later hands move up by one, as far as the first number that an undo has left free. */
function inserted(turns: readonly StoredTurn[], position: number, turn: StoredTurn): StoredTurn[] {
  let taken = turn.number ?? 0;
  const later = turns.slice(position).map((other) => {
    if (other.number === null || other.number > taken) return other;
    return { ...other, number: ++taken };
  });
  return [...turns.slice(0, position), turn, ...later];
}

function fill(db: Db, request: Request, slot: Slot, outcome: Outcome, key?: string): OnSheet {
  const { sitting, seating, holders, number } = slot;
  const { evening, turns } = sitting;
  const facts: Turn = { seating, holders, outcome };
  if (slot.kind === 'replace' && isDeepStrictEqual(turnSchema.parse(slot.turn), turnSchema.parse(facts)))
    return refused('sameAsBefore');

  return transaction(db, () => {
    const stamp = stampOf(db, request);
    const retell = (turn: StoredTurn, list: StoredTurn[]): Entry => {
      revise(db, sitting, list, stamp, { serial: turn.serial, key });
      return must(playOf(db, evening, turn), 'the entry of a hand');
    };
    let entry: Entry;
    if (slot.kind === 'replace') {
      const turn = { ...slot.turn, ...facts };
      entry = retell(turn, turns.with(turns.indexOf(slot.turn), turn));
    } else if (slot.kind === 'insert') {
      const at = turns[slot.position - 1]?.at ?? evening.openedAt;
      const turn = { ...facts, serial: nextSerial(sitting), book: evening.place, number, at };
      entry = retell(turn, inserted(turns, slot.position, turn));
    } else entry = bookPlay(db, sitting, facts, { ...stamp, book: evening.place, key });
    postReceipt(db, request, entry.id, evening);
    return ok(undefined);
  });
}

/** Books a result: as the next hand, as a forgotten one, or in another's place. */
export function tellHand(
  db: Db,
  request: Request,
  slot: Slot,
  { report, statesRunners, key }: Telling,
): Attempt<undefined, SheetRefusal | Twin> {
  const { evening, turns, rules } = slot.sitting;
  if (findByKey(db, evening.serverId, key)) return refused('alreadyBooked');
  const positions = positionsOf(slot);
  const outcome = outcomeOf(report, positions);
  if (slot.kind === 'replace')
    return fill(db, request, slot, keepingClaims(slot.turn.outcome, outcome, statesRunners, rules), key);

  const isTwin = (turn: StoredTurn): boolean =>
    slot.kind === 'next' && Math.abs(request.at - turn.at) <= MINUTE && tellsTheSame(turn, report, positions);
  const twin = turns.findLast(isTwin);
  const entry = twin && playOf(db, evening, twin);
  return entry ? refusedWith({ code: 'twin', entry }) : fill(db, request, slot, outcome, key);
}

/** Books a twin's result once more: it really was played twice. */
export function repeatHand(db: Db, request: Request, slot: Slot, twin: EntryId, key: string): OnSheet {
  const { evening, turns } = slot.sitting;
  if (findByKey(db, evening.serverId, key)) return refused('alreadyBooked');
  const entry = findEntry(db, evening.serverId, twin);
  if (entry?.eveningId !== evening.id) return refused('unknownEntry');
  const turn = turns.find(({ serial }) => serial === entry.turn);
  if (!turn) return refused('alreadyUndone');
  const positions = positionsOf(slot);
  const report = reportOf(turn, positions);
  return report ? fill(db, request, slot, outcomeOf(report, positions), key) : refused('notSeated');
}

/** Corrects who was there, who dealt and so who sat out, to what the slot says. The result stays. */
export function reseatHand(db: Db, request: Request, slot: Slot): OnSheet {
  if (slot.kind !== 'replace') return refused('noSuchHand');
  const outcome = outcomeAmong(slot.turn, slot.holders);
  return outcome ? fill(db, request, slot, outcome) : refused('notSeated');
}
