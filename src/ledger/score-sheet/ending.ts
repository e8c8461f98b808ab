import { type Db, transaction } from '../../db/open.js';
import { hasMessage } from '../../db/outbox.js';
import { ok, refused } from '../../util/attempt.js';
import { HOUR } from '../../util/clock.js';
import type { EveningId } from '../../util/ids.js';
import { findEvening, realEveningsIn, eveningsWithoutTable } from '../evenings/evenings.js';
import { endEvening } from '../evenings/plays.js';
import { moveInto } from '../moving/moves.js';
import { type Request, stampOf } from '../players/rights.js';
import { type OnSheet, sheetToWrite } from './access.js';
import { postSheet, postSummary } from './announce.js';

const IDLE_LIMIT = 12 * HOUR;

export function endSheet(db: Db, request: Request, id?: EveningId): OnSheet {
  return transaction(db, () => {
    const sheet = sheetToWrite(db, request, id);
    if (!sheet.ok) return sheet;
    endEvening(db, sheet.value.evening, stampOf(db, request));
    postSummary(db, sheet.value.evening);
    return ok(undefined);
  });
}

/** Ends the evenings that were forgotten, and returns the soonest that another can be. */
export function endIdleSheets(db: Db, now: number, serves: (serverId: string) => boolean): number {
  let soonest = now + IDLE_LIMIT;
  for (const evening of eveningsWithoutTable(db).filter(({ serverId }) => serves(serverId))) {
    const due = evening.touchedAt + IDLE_LIMIT;
    if (due > now) soonest = Math.min(soonest, due);
    else
      transaction(db, () => {
        endEvening(db, evening, { at: now });
        // A file can name any channel, so an evening that moved here is summed up only where its sheet was shown.
        if (!moveInto(db, evening.serverId) || hasMessage(db, { kind: 'sheet', subject: evening.id }))
          postSummary(db, evening, true);
      });
  }
  return soonest;
}

/** For a server or a channel that is gone, where no summary could be read. */
export function abandonSheets(db: Db, now: number, serverId: string, channelId?: string): void {
  for (const evening of eveningsWithoutTable(db, serverId))
    if (evening.channelId === (channelId ?? evening.channelId)) endEvening(db, evening, { at: now });
}

/** Brings an evening's sheet, or once it is over its summary, to the foot of its channel. By default the latest. */
export function showEvening(db: Db, { serverId, channelId }: Request, id?: EveningId): OnSheet {
  const evening =
    id === undefined ? realEveningsIn(db, serverId, channelId, 1)[0] : findEvening(db, serverId, id);
  if (!evening) return refused('noEvening');
  if (evening.channelId !== channelId || evening.place !== 'real') return refused('elsewhere');
  if (evening.endedAt === null) postSheet(db, evening);
  else postSummary(db, evening);
  return ok(undefined);
}
