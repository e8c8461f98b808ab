import { z } from 'zod';
import { transaction } from '../../../db/open.js';
import { must } from '../../../util/must.js';
import { SEATS } from '../../../engine/seats.js';
import { type Evening, openEvening } from '../../../ledger/evenings/evenings.js';
import { mentionedId } from '../../../util/mentions.js';
import { MOST_AT_TABLE, readLineUp } from '../../../phrases/line-up.js';
import {
  guestPlayer,
  memberPlayer,
  type Player,
  playerOf,
  sameName,
} from '../../../ledger/players/players.js';
import {
  findSheet,
  fromDealer,
  playersOf,
  type ScoreSheet,
  seatPlayers,
  sheetIn,
  takeOff,
} from '../../../ledger/evenings/score-sheet.js';
import { settingsOf } from '../../../ledger/settings.js';
import { causeOf } from '../../../locales/phrases.js';
import { settleWords } from '../../../locales/settle.js';
import type { App } from '../../app.js';
import type { Context } from '../../interactions/context.js';
import { ownPlayer, privateStyle, publicStyle, stampOf } from '../../ui/style.js';
import { type Control, on } from '../../interactions/routes.js';
import { LIMITS } from '../../ui/components.js';
import { type Form, form, selectField } from '../../ui/forms.js';
import { inert } from '../../ui/text.js';
import { mayScore, refuse, sheetAt, withSheet } from './access.js';
import { dealerRoute, moreRoute, seatingFormRoute, seatingRoute, takeOffRoute } from './routes.js';
import { Scorer } from './scorer.js';
import { moreView } from './views/sheet.js';

/** A typed name is someone already on the sheet, if exactly one is called so, and otherwise a guest. */
function playerNamed({ db }: App, context: Context, name: string, known: readonly Player[]): number {
  const { serverId } = context;
  const person = context.person(mentionedId(name) ?? '');
  if (person) return memberPlayer(db, serverId, { userId: person.id, name: person.name }).id;
  const [only, another] = known.filter((player) => sameName(player.name, name));
  return (only && !another ? only : guestPlayer(db, serverId, name)).id;
}

class NamedTwice extends Error {}

/** Starts an evening with these players, or changes who sits at the one under way. Returns its sheet, or why not. */
export function seatTyped(app: App, context: Context, typed: string): ScoreSheet | string {
  const { db } = app;
  const { serverId, channelId, language } = context;
  const { refusals } = settleWords[language];
  const sheet = sheetIn(db, serverId, channelId);
  if (sheet && !mayScore(app, context, sheet.evening)) return refusals.notAllowed;
  const read = readLineUp(typed);
  if (!read.ok) return causeOf(read.refusal, language, inert);
  const isStranger = (name: string): boolean =>
    /^<[@#]/.test(name) && context.person(mentionedId(name) ?? '')?.bot !== false;
  if (read.value.some(isStranger)) return refusals.strangerMentioned;

  const known = (sheet ? playersOf(db, sheet.evening) : []).map((id) => playerOf(db, serverId, id));
  try {
    return transaction(db, () => {
      const stamp = stampOf(app, context);
      const lineUp = read.value.map((name) => playerNamed(app, context, name, known));
      if (new Set(lineUp).size < lineUp.length) throw new NamedTwice();
      const { rules } = settingsOf(db, serverId);
      const evening =
        sheet?.evening ?? openEvening(db, { ...stamp, serverId, channelId, language, rules, place: 'real' });
      seatPlayers(db, evening, lineUp, stamp.at);
      return must(findSheet(db, serverId, evening.id), 'the sheet');
    });
  } catch (error) {
    if (error instanceof NamedTwice) return refusals.samePlayer;
    throw error;
  }
}

function seatingForm(app: App, context: Context, { evening, lineUp }: ScoreSheet): Form {
  const { names, language } = privateStyle(app, context);
  const words = settleWords[language];
  const known = playersOf(app.db, evening).slice(0, LIMITS.options);
  const places = Array.from({ length: Math.min(MOST_AT_TABLE, known.length) }, (_, at) =>
    selectField({
      name: `place${at + 1}`,
      label: at === 0 ? words.form.dealer : words.form.place(at + 1),
      optional: at >= SEATS.length,
      choices: known.map((id) => ({ value: String(id), label: names.plain(id), default: id === lineUp[at] })),
    }),
  );
  return form(seatingFormRoute.id({ evening: evening.id }), words.buttons.seating, places);
}

export function seatingControls(scorer: Scorer): Control[] {
  const { app } = scorer;
  const { db, clock } = app;
  const reseat = (context: Context, evening: Evening, lineUp: readonly number[]): Promise<void> => {
    seatPlayers(db, evening, lineUp, clock.now());
    return scorer.bringDown(context, evening);
  };
  return [
    on(moreRoute, (context, { evening }) =>
      withSheet(app, context, evening, (sheet) =>
        context.reply.private(moreView(db, sheet, privateStyle(app, context))),
      ),
    ),
    on(dealerRoute, (context, { evening }) =>
      withSheet(app, context, evening, (sheet) =>
        reseat(context, sheet.evening, fromDealer(sheet.lineUp, Number(context.values[0]))),
      ),
    ),
    on(seatingRoute, (context, { evening }) =>
      withSheet(app, context, evening, (sheet) =>
        playersOf(db, sheet.evening).length < SEATS.length
          ? context.reply.private(settleWords[context.language].tooFew)
          : context.reply.form(seatingForm(app, context, sheet)),
      ),
    ),
    on(seatingFormRoute, (context, { evening }) =>
      withSheet(app, context, evening, (sheet) => {
        const known = playersOf(db, sheet.evening);
        const places = context.fields(
          z.record(z.string(), z.array(z.coerce.number().refine((id) => known.includes(id)))),
        );
        const lineUp = Object.values(places).flat();
        return new Set(lineUp).size < lineUp.length
          ? refuse(context, 'samePlayer')
          : reseat(context, sheet.evening, lineUp);
      }),
    ),
    on(takeOffRoute, async (context, { evening }) => {
      const sheet = sheetAt(app, context, evening);
      if (typeof sheet === 'string') return refuse(context, sheet);
      const player = ownPlayer(app, context);
      if (player === undefined || !sheet.lineUp.includes(player)) return refuse(context, 'notOnSheet');
      takeOff(db, sheet, player, clock.now());
      const { names, language } = publicStyle(app, sheet.evening);
      await context.reply.public(settleWords[language].left(names.inert(player)));
      return scorer.bringDown(context, sheet.evening);
    }),
  ];
}
