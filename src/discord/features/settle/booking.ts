import type { Db } from '../../../db/open.js';
import { SEATS } from '../../../engine/seats.js';
import { type Entry, findByKey } from '../../../ledger/journal/entries.js';
import type { Evening } from '../../../ledger/evenings/evenings.js';
import { correctPlay, eveningOfEntry, whyUnmendable } from '../../../ledger/evenings/corrections.js';
import { inSeatOrder, MOST_AT_TABLE } from '../../../phrases/line-up.js';
import { type Read, readPhrase } from '../../../phrases/read.js';
import type { Report } from '../../../engine/report.js';
import { playerOf } from '../../../ledger/players/players.js';
import { bookPlay } from '../../../ledger/evenings/plays.js';
import { playedOf, recentTwin } from '../../../ledger/evenings/reports.js';
import { playersOf, type ScoreSheet } from '../../../ledger/evenings/score-sheet.js';
import { settleWords } from '../../../locales/settle.js';
import type { App } from '../../app.js';
import type { Caller, Context } from '../../interactions/context.js';
import { privateStyle, stampOf } from '../../ui/style.js';
import { entryTitle } from '../../ui/entry.js';
import { button, row, text, view } from '../../ui/components.js';
import { refuse, withEntry, withSheet } from './access.js';
import { showMended } from './mending.js';
import { againRoute } from './routes.js';
import { Scorer } from './scorer.js';

/** Where a result goes: into the next turn of an evening, or in the place of an entry. */
export interface Slot {
  readonly evening: Evening;
  /** Players' ids: the four seats, then anyone who sits out. */
  readonly positions: number[];
  readonly corrects?: Entry;
}

export function nextSlot({ evening, lineUp }: ScoreSheet): Slot {
  return { evening, positions: inSeatOrder(lineUp) };
}

/** A hand keeps its four players. Plain amounts may be corrected for anyone at the table. */
function correctionSlot(db: Db, evening: Evening, corrects: Entry): Slot {
  const own = corrects.postings.map(({ player }) => player);
  const positions = [...new Set([...own, ...playersOf(db, evening)])].slice(0, MOST_AT_TABLE);
  return { evening, positions, corrects };
}

export function withSlot(
  app: App,
  context: Context,
  target: { evening?: number; corrects?: number },
  work: (slot: Slot) => unknown,
): unknown {
  const seated = (slot: Slot): unknown =>
    new Set(slot.positions.slice(0, SEATS.length)).size < SEATS.length
      ? context.reply.private(settleWords[context.language].tooFew)
      : work(slot);
  if (target.corrects === undefined)
    return withSheet(app, context, target.evening, (sheet) => seated(nextSlot(sheet)));
  return withEntry(app, context, target.corrects, (entry) => {
    const evening = eveningOfEntry(app.db, entry);
    const refusal = whyUnmendable(entry);
    if (refusal || evening?.place !== 'real') return refuse(context, refusal ?? 'followsFromAnother');
    return seated(correctionSlot(app.db, evening, entry));
  });
}

/** Reads a typed result. Among namesakes, the names are those that the sheet shows. */
export function readTyped(app: App, caller: Caller, { evening, positions }: Slot, phrase: string): Read {
  const { names } = privateStyle(app, caller);
  const players = positions.map((id) => {
    const { userId } = playerOf(app.db, caller.serverId, id);
    return { name: names.plain(id), userId, isSpeaker: userId === caller.user.id };
  });
  return readPhrase(phrase, { players, rules: evening.rules });
}

/** `key` names the form or the command, and books once. A result that has just been booked asks first, unless `sure`. */
export function book(
  scorer: Scorer,
  context: Context,
  slot: Slot,
  report: Report,
  { key, sure = false }: { key: string; sure?: boolean },
): unknown {
  const { app } = scorer;
  const { db } = app;
  const { evening, positions, corrects } = slot;
  const played = playedOf(report, positions);
  if (corrects) {
    const corrected = correctPlay(db, corrects, stampOf(app, context), played);
    return 'refused' in corrected
      ? refuse(context, corrected.refused)
      : showMended(scorer, context, corrected.entry, corrected.correction);
  }
  if (findByKey(db, evening.serverId, key)) return refuse(context, 'alreadyBooked');
  const twin = sure ? undefined : recentTwin(db, evening, report, positions, app.clock.now());
  if (twin) {
    const words = settleWords[context.language];
    const again = button(againRoute.id({ evening: evening.id, entry: twin.id, key }), words.buttons.again);
    return context.reply.private(
      view(text(words.twin(entryTitle(twin, privateStyle(app, context)))), row(again)),
    );
  }
  const { entry } = bookPlay(db, { ...stampOf(app, context), evening, book: 'real', key }, played);
  return scorer.publish(context, entry);
}
