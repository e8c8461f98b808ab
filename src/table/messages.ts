// Which public messages a table owes, and what its results are drawn from.
import { z } from 'zod';
import type { Db } from '../db/open.js';
import { type Post, postMessage, redrawMessages, redrawUnsaved } from '../db/outbox.js';
import { tables } from '../db/schema/tables.js';
import { eveningTotals } from '../ledger/evenings/totals.js';
import { findEvening } from '../ledger/evenings/evenings.js';
import { standingOf } from '../ledger/evenings/sittings.js';
import { potOf } from '../sitting/fold.js';
import { hashOf } from '../ledger/journal/fair-deal.js';
import { type PlayerId, playerIdSchema, tableIdSchema } from '../util/ids.js';
import { must } from '../util/must.js';
import { eveningOf } from './booking.js';
import { nextSeating } from './dealing.js';
import { isInMidHand, type Table } from './table.js';

/** How the table stood when a deal was over. Its result goes on showing that while the table moves on. */
export const snapshotSchema = z.object({
  table: tableIdSchema,
  /** Of the deal. */
  number: z.int(),
  /** Of the seed behind the next deal. */
  hash: z.string().optional(),
  closed: z.enum(tables.closed.enumValues).nullish(),
  pot: z.int().default(0),
  totals: z.array(z.object({ player: playerIdSchema, amount: z.int(), hands: z.int() })).default([]),
});

export type Snapshot = z.output<typeof snapshotSchema>;

type Where = Pick<Table, 'id' | 'serverId' | 'channelId' | 'evening'>;

/** The pot and, between hands, the totals in the book of the last one. */
export function scoreOf(db: Db, table: Table): Pick<Snapshot, 'pot' | 'totals'> {
  const evening = eveningOf(table);
  const totals = table.current && !isInMidHand(table) ? eveningTotals(db, evening, [table.current.book]) : [];
  return {
    pot: potOf(standingOf(db, evening)),
    totals: totals.map(({ player, amount, hands }) => ({ player, amount, hands })),
  };
}

/** Who dealt the hand under way, or deals the next. Nobody while a chair is free before the first. */
export function dealerOf(db: Db, table: Table): PlayerId | undefined {
  if (isInMidHand(table)) return table.current?.seating[0];
  if (!table.current && table.chairs.includes(null)) return undefined;
  return nextSeating(table, standingOf(db, eveningOf(table)))[0];
}

function post(
  db: Db,
  { serverId, channelId, evening }: Where,
  what: Pick<Post, 'kind' | 'subject' | 'details'>,
): void {
  const { language } = must(findEvening(db, serverId, evening), 'the evening of a table');
  postMessage(db, { ...what, serverId, channelId, language });
}

/** Brings the table down to the foot of its channel. */
export function postBoard(db: Db, table: Where): void {
  post(db, table, { kind: 'board', subject: table.id });
}

/** Call it in the transaction that saves the table. */
export function oweMessages(db: Db, before: Table, after: Table): void {
  const { id, current, closed } = after;
  if (current?.entry !== undefined && current.entry !== before.current?.entry) {
    const snapshot = { table: id, number: current.number, hash: hashOf(after.seed), closed };
    post(db, after, {
      kind: 'result',
      subject: current.entry,
      details: { ...snapshot, ...scoreOf(db, after) },
    });
  }
  if (before.wait.reminded) redrawMessages(db, 'reminder', [id]);
  else if (after.wait.reminded) post(db, after, { kind: 'reminder', subject: id });
  // Every start redraws the boards of the open tables, so a move need not store that its board is outdated.
  if (closed) redrawMessages(db, 'board', [id]);
  else redrawUnsaved(db, { kind: 'board', subject: id });
}
