import { z } from 'zod';
import { MOST_AT_TABLE } from '../../../engine/seats.js';
import { type EveningSitting, peopleOf } from '../../../ledger/evenings/sittings.js';
import type { Listed } from '../../../ledger/players/lists.js';
import { sheetAt, sheetToWrite } from '../../../ledger/score-sheet/access.js';
import { joinSheet, leaveSheet } from '../../../ledger/score-sheet/coming-and-going.js';
import { describing } from '../../../locales/language.js';
import { seatingWords } from '../../../locales/seating.js';
import { settleWords } from '../../../locales/settle.js';
import { type EveningId, type PlayerId, playerIdSchema } from '../../../util/ids.js';
import type { App } from '../../app.js';
import { type Command, command, type Suggest } from '../../interactions/commands.js';
import type { Context } from '../../interactions/context.js';
import { type Control, on } from '../../interactions/routes.js';
import { type Form, form, memberField, selectField, textField } from '../../ui/forms.js';
import type { PeopleLists } from '../../ui/people-list.js';
import { findNamed, findPicked, playerOption, refuseName, suggestPlayers } from '../../ui/player-option.js';
import { privateStyle, publicStyle, requestOf, type Style } from '../../ui/style.js';
import { mention } from '../../ui/text.js';
import { answer, asking, given, refuse } from './answer.js';
import { comesFormRoute, comesRoute, goesFormRoute, goesRoute, takeOffRoute } from './routes.js';

const about = describing(seatingWords);

/** `typed` is taken as a list with commas, so that a new name of two words is one guest. */
function join(
  app: App,
  lists: PeopleLists,
  context: Context,
  sitting: EveningSitting,
  typed: string,
  after?: PlayerId,
): unknown {
  const proceed = (now: Context, list: Listed[]): unknown =>
    answer(now, joinSheet(app.db, asking(app, now), sitting.evening.id, list, after));
  const picked = findPicked(app, context, typed);
  if (picked?.kind === 'member' || picked?.kind === 'guest') return proceed(context, [picked]);
  if (/^#\d+$/.test(typed)) return refuseName(context, { code: 'noSuchPlayer', typed });
  return lists.read(context, {
    typed: `${typed},`,
    present: peopleOf(sitting).filter((player) => !sitting.seating.includes(player)),
    faultInCount: (count) => (count === 0 ? settleWords[context.language].refusals.nobodyNamed : undefined),
    proceed,
  });
}

function leave(app: App, context: Context, evening: EveningId, player?: PlayerId): unknown {
  return given(context, leaveSheet(app.db, asking(app, context), evening, player), (gone) => {
    const { names, language } = publicStyle(app, context);
    return Promise.all([
      context.reply.public(settleWords[language].left(names.inert(gone))),
      context.reply.owed(),
    ]);
  });
}

/** Goes on with the one at the table who is named, if anyone is. */
function withSeated(
  app: App,
  context: Context,
  { seating }: EveningSitting,
  typed: string | undefined,
  then: (player?: PlayerId) => unknown,
): unknown {
  if (typed === undefined) return then();
  const found = findNamed(app, context, typed, ({ id }) => seating.includes(id));
  if (found.ok) return then(found.value.id);
  return found.refusal.code === 'noSuchPlayer'
    ? refuse(context, 'notAtTable')
    : refuseName(context, found.refusal);
}

function suggestPeople(app: App, whoAre: 'seated' | 'absent'): Suggest {
  return (caller, ...typed) => {
    const sheet = sheetAt(app.db, requestOf(app, caller));
    if (!sheet.ok) return [];
    return suggestPlayers(
      app,
      ({ id, kind }) => kind !== 'computer' && sheet.value.seating.includes(id) === (whoAre === 'seated'),
    )(caller, ...typed);
  };
}

export function comingAndGoingCommands(app: App, lists: PeopleLists): Command[] {
  const { db } = app;
  return [
    command({
      path: ['evening', 'join'],
      description: about('join'),
      options: { player: playerOption(about('newcomer')), after: playerOption(about('after')).optional() },
      suggest: { player: suggestPeople(app, 'absent'), after: suggestPeople(app, 'seated') },
      run: (context, { player, after }) =>
        given(context, sheetToWrite(db, asking(app, context)), (sitting) =>
          withSeated(app, context, sitting, after, (id) => join(app, lists, context, sitting, player, id)),
        ),
    }),
    command({
      path: ['evening', 'leave'],
      description: about('leave'),
      options: { player: playerOption(about('leaver')).optional() },
      suggest: { player: suggestPeople(app, 'seated') },
      run: (context, { player }) =>
        given(context, sheetAt(db, asking(app, context)), (sitting) =>
          withSeated(app, context, sitting, player, (id) => leave(app, context, sitting.evening.id, id)),
        ),
    }),
  ];
}

function comesForm({ evening, seating }: EveningSitting, { names, language }: Style): Form {
  const words = seatingWords[language];
  const choices = seating.map((id) => ({
    value: String(id),
    label: names.plain(id),
    default: id === seating.at(-1),
  }));
  return form(comesFormRoute.id({ evening: evening.id }), words.comes, [
    textField({ name: 'name', label: words.name, hint: words.nameHint, optional: true, maxLength: 100 }),
    memberField({ name: 'member', label: words.member, optional: true }),
    choices.length > 0 && selectField({ name: 'after', label: words.after, choices }),
  ]);
}

function goesForm({ evening, seating }: EveningSitting, { names, language }: Style): Form {
  const words = seatingWords[language];
  const choices = seating.map((id) => ({ value: String(id), label: names.plain(id) }));
  return form(goesFormRoute.id({ evening: evening.id }), words.goes, [
    selectField({ name: 'player', label: words.whoGoes, choices }),
  ]);
}

const playerSchema = z.coerce.number().pipe(playerIdSchema);
const comesSchema = z.object({
  name: z.string().default(''),
  member: z.array(z.string()).default([]),
  after: z.array(playerSchema).default([]),
});

export function comingAndGoingControls(app: App, lists: PeopleLists): Control[] {
  const onSheet = (
    context: Context,
    evening: EveningId,
    then: (sitting: EveningSitting) => unknown,
  ): unknown => given(context, sheetToWrite(app.db, asking(app, context), evening), then);
  return [
    on(comesRoute, (context, { evening }) =>
      onSheet(context, evening, (sitting) =>
        sitting.seating.length < MOST_AT_TABLE
          ? context.reply.form(comesForm(sitting, privateStyle(app, context)))
          : refuse(context, 'tableFull'),
      ),
    ),
    on(comesFormRoute, (context, { evening }) => {
      const { name, member, after } = context.fields(comesSchema);
      // With a member picked, a name beside it is the same person once more.
      const typed = member[0] === undefined ? name : mention(member[0]);
      return onSheet(context, evening, (sitting) => join(app, lists, context, sitting, typed, after[0]));
    }),
    on(goesRoute, (context, { evening }) =>
      onSheet(context, evening, (sitting) =>
        sitting.seating.length > 0
          ? context.reply.form(goesForm(sitting, privateStyle(app, context)))
          : refuse(context, 'tooFew'),
      ),
    ),
    on(goesFormRoute, (context, { evening }) =>
      leave(app, context, evening, context.fields(z.object({ player: z.tuple([playerSchema]) })).player[0]),
    ),
    on(takeOffRoute, (context, { evening }) => leave(app, context, evening)),
  ];
}
