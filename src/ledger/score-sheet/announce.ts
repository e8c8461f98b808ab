// The new messages that a request owes. Redraws of older ones are owed by `revise`.
import type { Db } from '../../db/open.js';
import { postMessage } from '../../db/outbox.js';
import type { EntryId } from '../../util/ids.js';
import type { Evening } from '../evenings/evenings.js';
import type { Request } from '../players/rights.js';

/** `ping` holds the ids of users to notify. */
export function postSheet(db: Db, { id, serverId, channelId, language }: Evening, ping?: string[]): void {
  postMessage(db, { kind: 'sheet', subject: id, serverId, channelId, language, ping });
}

export function postSummary(db: Db, { id, serverId, channelId, language }: Evening, wasIdle = false): void {
  postMessage(db, { kind: 'summary', subject: id, serverId, channelId, language, details: { wasIdle } });
}

/** Where it was asked for. The sheet of an evening under way there then moves below it. */
export function postReceipt(db: Db, request: Request, entry: EntryId, evening?: Evening): void {
  const { serverId, channelId } = request;
  const { language } = evening ?? request;
  postMessage(db, { kind: 'receipt', subject: entry, serverId, channelId, language });
  if (evening?.place === 'real' && evening.endedAt === null && evening.channelId === channelId)
    postSheet(db, evening);
}
