import { z } from 'zod';
import { SEATS } from '../../../engine/seats.js';
import { type EveningSitting, peopleOf } from '../../../ledger/evenings/sittings.js';
import { sheetToWrite } from '../../../ledger/score-sheet/access.js';
import {
  leaveSheet,
  type Listed,
  passDealTo,
  rearrange,
  skipHand,
} from '../../../ledger/score-sheet/seating.js';
import { causeOf } from '../../../locales/phrases.js';
import { settleWords } from '../../../locales/settle.js';
import { readLineUp } from '../../../phrases/line-up.js';
import { canDeal } from '../../../sitting/seating.js';
import { playerIdSchema } from '../../../util/ids.js';
import { mentionedId } from '../../../util/mentions.js';
import type { App } from '../../app.js';
import type { Context } from '../../interactions/context.js';
import { type Control, on } from '../../interactions/routes.js';
import { LIMITS } from '../../ui/components.js';
import { type Form, form, selectField } from '../../ui/forms.js';
import { privateStyle, publicStyle, type Style } from '../../ui/style.js';
import { inert } from '../../ui/text.js';
import { answer, asking, given, refuse } from './answer.js';
import { dealerRoute, moreRoute, seatingFormRoute, seatingRoute, skipRoute, takeOffRoute } from './routes.js';
import { moreView } from './views/more.js';

/** Goes on with the people in a typed list, or gives the text back with what is wrong. */
export function withListed(context: Context, typed: string, then: (list: Listed[]) => unknown): unknown {
  const giveBack = (cause: string): unknown => context.reply.private(`${cause}\n> ${inert(typed)}`);
  const read = readLineUp(typed);
  if (!read.ok) return giveBack(causeOf(read.refusal, context.language, inert));
  const list = read.value.flatMap((name): Listed[] => {
    if (!/^<[@#]/.test(name)) return [name];
    const person = context.person(mentionedId(name) ?? '');
    return person && !person.bot ? [{ userId: person.id, name: person.name }] : [];
  });
  return list.length < read.value.length
    ? giveBack(settleWords[context.language].refusals.strangerMentioned)
    : then(list);
}

function seatingForm(sitting: EveningSitting, { names, language }: Style): Form {
  const words = settleWords[language];
  const known = peopleOf(sitting).slice(0, LIMITS.options);
  const places = Array.from({ length: Math.min(5, known.length) }, (_, at) =>
    selectField({
      name: `place${at + 1}`,
      label: at === 0 ? words.form.dealer : words.form.place(at + 1),
      optional: at >= SEATS.length,
      choices: known.map((id) => ({
        value: String(id),
        label: names.plain(id),
        default: id === sitting.seating[at],
      })),
    }),
  );
  return form(seatingFormRoute.id({ evening: sitting.evening.id }), words.buttons.seating, places);
}

const playersSchema = z.array(z.coerce.number().pipe(playerIdSchema));

export function seatingControls(app: App): Control[] {
  const { db } = app;
  return [
    on(moreRoute, (context, { evening }) =>
      given(context, sheetToWrite(db, asking(app, context), evening), (sitting) =>
        context.reply.private(moreView(db, sitting, privateStyle(app, context))),
      ),
    ),
    on(dealerRoute, (context, { evening }) => {
      const [dealer] = playersSchema.safeParse(context.values).data ?? [];
      return dealer === undefined
        ? refuse(context, 'notSeated')
        : answer(context, passDealTo(db, asking(app, context), evening, dealer));
    }),
    on(skipRoute, (context, { evening }) => {
      const player = playersSchema.safeParse(context.values).data?.find((id) => id !== 0);
      return answer(context, skipHand(db, asking(app, context), evening, player));
    }),
    on(seatingRoute, (context, { evening }) =>
      given(context, sheetToWrite(db, asking(app, context), evening), (sitting) =>
        canDeal(peopleOf(sitting))
          ? context.reply.form(seatingForm(sitting, privateStyle(app, context)))
          : refuse(context, 'tooFew'),
      ),
    ),
    on(seatingFormRoute, (context, { evening }) => {
      const seating = Object.values(context.fields(z.record(z.string(), playersSchema))).flat();
      return answer(context, rearrange(db, asking(app, context), evening, seating));
    }),
    on(takeOffRoute, (context, { evening }) =>
      given(context, leaveSheet(db, asking(app, context), evening), (player) => {
        const { names, language } = publicStyle(app, context);
        return Promise.all([
          context.reply.public(settleWords[language].left(names.inert(player))),
          context.reply.owed(),
        ]);
      }),
    ),
  ];
}
