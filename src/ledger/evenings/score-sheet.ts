import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { HOUR } from '../../util/clock.js';
import { type Db, transaction } from '../../db/open.js';
import { sheets } from '../../db/schema/sheets.js';
import {
  type Entry,
  type EveningRef,
  isPlay,
  lastTurn,
  type Stamp,
  stands,
  turnEntries,
} from '../journal/entries.js';
import { endEvening, type Evening, eveningTotals, eveningUnderWay, findEvening } from './evenings.js';
import { playerOf } from '../players/players.js';

/** An evening at a real table that is under way. */
export interface ScoreSheet {
  readonly evening: Evening;
  /** Clockwise from the next dealer. Fewer than four after someone has left. */
  readonly lineUp: readonly number[];
  readonly touchedAt: number;
  readonly messages: string;
}

export const IDLE_LIMIT = 12 * HOUR;

const lineUpSchema = z.array(z.int());
const isDeal = (entry: Entry): boolean => isPlay(entry) && stands(entry) && entry.kind !== 'amounts';

export function fromDealer(lineUp: readonly number[], dealer: number | undefined): number[] {
  const at = Math.max(0, lineUp.indexOf(dealer ?? 0));
  return [...lineUp.slice(at), ...lineUp.slice(0, at)];
}

/** The last deal that stands, of those after a turn. */
export function lastDeal(db: Db, evening: EveningRef, after = 0): Entry | undefined {
  for (let turn = lastTurn(db, evening); turn > after; turn--) {
    const deal = turnEntries(db, evening, turn).find(isDeal);
    if (deal) return deal;
  }
  return undefined;
}

/** Forehand deals next, so undoing the last hand also hands the deal back. */
export function findSheet(db: Db, serverId: string, eveningId: number): ScoreSheet | undefined {
  const evening = findEvening(db, serverId, eveningId);
  const row = evening && db.select().from(sheets).where(eq(sheets.eveningId, eveningId)).get();
  if (!evening || !row) return undefined;
  const seated = lineUpSchema.parse(JSON.parse(row.lineUp)).map((id) => playerOf(db, serverId, id).id);
  const forehand = lastDeal(db, evening, row.seatedAfter)?.postings[0]?.player;
  const { touchedAt, messages } = row;
  return { evening, lineUp: fromDealer([...new Set(seated)], forehand), touchedAt, messages };
}

export function sheetIn(db: Db, serverId: string, channelId: string): ScoreSheet | undefined {
  const evening = eveningUnderWay(db, serverId, channelId, 'real');
  return evening && findSheet(db, serverId, evening.id);
}

export function sheetsUnderWay(db: Db): EveningRef[] {
  return db.select({ id: sheets.eveningId, serverId: sheets.serverId }).from(sheets).all();
}

/** Says who sits at the table from the next hand on, clockwise from its dealer. */
export function seatPlayers(db: Db, evening: EveningRef, lineUp: readonly number[], at: number): void {
  const seating = { lineUp: JSON.stringify(lineUp), seatedAfter: lastTurn(db, evening), touchedAt: at };
  db.insert(sheets)
    .values({ eveningId: evening.id, serverId: evening.serverId, ...seating })
    .onConflictDoUpdate({ target: sheets.eveningId, set: seating })
    .run();
}

export function takeOff(db: Db, { evening, lineUp }: ScoreSheet, player: number, at: number): void {
  const others = lineUp.filter((id) => id !== player);
  seatPlayers(db, evening, others, at);
}

export function noteOnSheet(
  db: Db,
  { id }: EveningRef,
  change: { touchedAt: number } | { messages: string },
): void {
  db.update(sheets).set(change).where(eq(sheets.eveningId, id)).run();
}

export function closeSheet(db: Db, evening: EveningRef, stamp: Stamp): void {
  transaction(db, () => {
    endEvening(db, evening, stamp);
    db.delete(sheets).where(eq(sheets.eveningId, evening.id)).run();
  });
}

/** Everyone who sits at the table or has something on the sheet. */
export function playersOf(db: Db, evening: EveningRef): number[] {
  const seated = findSheet(db, evening.serverId, evening.id)?.lineUp ?? [];
  return [...new Set([...seated, ...eveningTotals(db, evening).map(({ player }) => player)])];
}
