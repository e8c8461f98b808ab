import { type Entry, findEntry } from '../../../ledger/journal/entries.js';
import { type Evening, findEvening } from '../../../ledger/evenings/evenings.js';
import { eveningOfEntry } from '../../../ledger/evenings/corrections.js';
import { findSheet, playersOf, type ScoreSheet, sheetIn } from '../../../ledger/evenings/score-sheet.js';
import { type SettleRefusal, settleWords } from '../../../locales/settle.js';
import type { App } from '../../app.js';
import type { Caller, Context } from '../../interactions/context.js';
import { isTreasurer } from '../../../ledger/players/rights.js';
import { ownPlayer } from '../../ui/style.js';

export function refuse({ reply, language }: Context, why: SettleRefusal): Promise<unknown> {
  return reply.private(settleWords[language].refusals[why]);
}

export function mayScore(app: App, caller: Caller, evening: Evening): boolean {
  if (isTreasurer(app.db, caller)) return true;
  const player = ownPlayer(app, caller);
  return player !== undefined && (player === evening.openedBy || playersOf(app.db, evening).includes(player));
}

/** The sheet of this channel, or the one that a button names, whoever asks. */
export function sheetAt(
  { db }: App,
  { serverId, channelId }: Caller,
  eveningId?: number,
): ScoreSheet | SettleRefusal {
  if (eveningId === undefined) return sheetIn(db, serverId, channelId) ?? 'noEvening';
  if (findEvening(db, serverId, eveningId)?.channelId !== channelId) return 'elsewhere';
  return findSheet(db, serverId, eveningId) ?? 'over';
}

/** Runs `work` for someone who may write on the sheet, and tells anyone else why not. */
export function withSheet(
  app: App,
  context: Context,
  eveningId: number | undefined,
  work: (sheet: ScoreSheet) => unknown,
): unknown {
  const sheet = sheetAt(app, context, eveningId);
  if (typeof sheet === 'string') return refuse(context, sheet);
  return mayScore(app, context, sheet.evening) ? work(sheet) : refuse(context, 'notAllowed');
}

/** Why the caller may not undo, correct or claim on an entry. */
export function whyNotMend(app: App, caller: Caller, entry: Entry): SettleRefusal | undefined {
  if (entry.importId !== undefined) return 'partOfImport';
  if (entry.book !== 'real') return caller.isManager ? undefined : 'onlineHand';
  if (isTreasurer(app.db, caller)) return undefined;
  if (entry.kind === 'payment')
    return entry.postings[1]?.player === ownPlayer(app, caller) ? undefined : 'notYourPayment';
  const evening = eveningOfEntry(app.db, entry);
  return evening && mayScore(app, caller, evening) ? undefined : 'notAllowed';
}

export function withEntry(app: App, context: Context, id: number, work: (entry: Entry) => unknown): unknown {
  const entry = findEntry(app.db, context.serverId, id);
  if (!entry) return refuse(context, 'unknownEntry');
  const refusal = whyNotMend(app, context, entry);
  return refusal ? refuse(context, refusal) : work(entry);
}
