// Which public messages a table owes, and what its results are drawn from.
import { z } from 'zod';
import type { Db } from '../db/open.js';
import { type Post, postMessage, redrawMessages, redrawUnsaved } from '../db/outbox.js';
import { tables } from '../db/schema/tables.js';
import { findEvening } from '../ledger/evenings/evenings.js';
import { hashOf } from '../ledger/journal/fair-deal.js';
import { tableIdSchema } from '../util/ids.js';
import { must } from '../util/must.js';
import type { Table } from './table.js';

/** How the table stood when a deal was over. Its result goes on showing that while the table moves on. */
export const snapshotSchema = z.object({
  table: tableIdSchema,
  /** Of the deal. */
  number: z.int(),
  /** Of the seed behind the next deal. */
  hash: z.string().optional(),
  closed: z.enum(tables.closed.enumValues).nullish(),
});

export type Snapshot = z.output<typeof snapshotSchema>;

type Where = Pick<Table, 'id' | 'serverId' | 'channelId' | 'evening'>;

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
    const details = { table: id, number: current.number, hash: hashOf(after.seed), closed };
    post(db, after, { kind: 'result', subject: current.entry, details });
  }
  if (before.wait.reminded) redrawMessages(db, 'reminder', [id]);
  else if (after.wait.reminded) post(db, after, { kind: 'reminder', subject: id });
  // Every start redraws the boards of the open tables, so a move need not store that its board is outdated.
  if (closed) redrawMessages(db, 'board', [id]);
  else redrawUnsaved(db, { kind: 'board', subject: id });
}
