import { eveningsToShow } from '../../../ledger/evenings/evenings.js';
import { peopleOf, sittingOf } from '../../../ledger/evenings/sittings.js';
import type { Listed } from '../../../ledger/players/lists.js';
import { sheetAt } from '../../../ledger/score-sheet/access.js';
import { endSheet, showEvening } from '../../../ledger/score-sheet/ending.js';
import { reseatHand } from '../../../ledger/score-sheet/hands.js';
import { lastTimeIn, playersListed, seatListed } from '../../../ledger/score-sheet/seating.js';
import {
  findSlot,
  nextSlot,
  type Slot,
  type Target,
  withSeating,
} from '../../../ledger/score-sheet/slots.js';
import { lastBooked, undoEntry } from '../../../ledger/score-sheet/undo.js';
import { formatDate } from '../../../locales/format.js';
import { describing } from '../../../locales/language.js';
import { causeOf } from '../../../locales/phrases.js';
import { settleWords } from '../../../locales/settle.js';
import { faultInTableSize } from '../../../phrases/line-up.js';
import { PHRASE_LIMIT } from '../../../phrases/read.js';
import { canDeal } from '../../../sitting/seating.js';
import { ok } from '../../../util/attempt.js';
import { entryIdSchema, eveningIdSchema } from '../../../util/ids.js';
import type { App } from '../../app.js';
import { type Command, command, type Suggest } from '../../interactions/commands.js';
import { option } from '../../interactions/options.js';
import { LIMITS } from '../../ui/components.js';
import type { PeopleLists } from '../../ui/people-list.js';
import { privateStyle, requestOf } from '../../ui/style.js';
import { dotted, inert } from '../../ui/text.js';
import { answer, type Asking, asking, given, refuse } from './answer.js';
import { showReceipt } from './corrections.js';
import { formKindOf } from './forms.js';
import type { HandEntry } from './hand-entry.js';
import { suggestReading } from './typed.js';
import { lastTimeView } from './views/seating.js';

const about = describing(settleWords);
const ANY_ID = { min: 1, max: Number.MAX_SAFE_INTEGER };

interface Options {
  readonly hand?: string | undefined;
  readonly players?: string | undefined;
  readonly number?: number | undefined;
  readonly forgotten?: boolean | undefined;
}

const targetIn = ({ number, forgotten }: Options): Target => (forgotten ? { forgotten: number } : { number });

/** Books the hand that was typed, or opens the form. */
function enter(entry: HandEntry, context: Asking, slot: Slot, hand: string | undefined): unknown {
  return hand === undefined
    ? entry.open(context, slot, formKindOf(slot))
    : entry.typed(context, slot, hand, `typed:${context.interactionId}`);
}

function settleAmong(entry: HandEntry, context: Asking, options: Options, list: Listed[]): unknown {
  const { db } = context.app;
  const { hand, number } = options;
  const inSlot = (then: (slot: Slot) => unknown): unknown =>
    given(context, findSlot(db, context, targetIn(options)), then);
  if (number === undefined)
    return given(context, seatListed(db, context, list), async () => {
      await context.reply.owed();
      return hand !== undefined && inSlot((slot) => enter(entry, context, slot, hand));
    });
  // Beside a number, the list says who was there for that hand alone.
  return inSlot((slot) =>
    given(context, playersListed(db, context.serverId, list), (seating) =>
      hand === undefined
        ? answer(context, reseatHand(db, context, withSeating(slot, seating)))
        : enter(entry, context, withSeating(slot, seating), hand),
    ),
  );
}

function settle(entry: HandEntry, lists: PeopleLists, context: Asking, options: Options): unknown {
  const { app, language } = context;
  const { hand, players, number, forgotten } = options;
  if (forgotten && number === undefined) return refuse(context, 'needsNumber');
  const slot = findSlot(app.db, context, targetIn(options));
  if (players === undefined) {
    const lastTime = !slot.ok && slot.refusal.code === 'noEvening' && lastTimeIn(app.db, context);
    if (lastTime) return context.reply.private(lastTimeView(lastTime, privateStyle(app, context)));
    return given(context, slot, (found) => enter(entry, context, found, hand));
  }

  if (forgotten && hand === undefined) return refuse(context, 'needsHand');
  // A list mends a table that is missing or too small. Any other refusal comes before the questions.
  if (!slot.ok && (number !== undefined || slot.refusal.code === 'notAllowed'))
    return refuse(context, slot.refusal.code);
  const sheet = slot.ok ? ok(slot.value.sitting) : sheetAt(app.db, context);
  return lists.read(context, {
    typed: players,
    along: hand,
    present: sheet.ok ? peopleOf(sheet.value) : [],
    faultInCount(count) {
      const fault = faultInTableSize(count);
      return fault && causeOf(fault, language, inert);
    },
    proceed: (now, list) => settleAmong(entry, asking(app, now), options, list),
  });
}

function suggestHand(app: App): Suggest {
  return (caller, typed, others) => {
    const request = requestOf(app, caller);
    const number = Number(others.number) || undefined;
    if (number !== undefined) {
      const slot = findSlot(app.db, request, targetIn({ number, forgotten: others.forgotten === true }));
      return slot.ok ? suggestReading(app, caller, slot.value, typed) : [];
    }
    const sheet = sheetAt(app.db, request);
    return sheet.ok && canDeal(sheet.value.holders)
      ? suggestReading(app, caller, nextSlot(sheet.value), typed)
      : [];
  };
}

function suggestEvenings(app: App): Suggest {
  return (caller) => {
    const { names, language, timeZone } = privateStyle(app, caller);
    return eveningsToShow(app.db, caller.serverId, caller.channelId, LIMITS.options).map((evening) => ({
      value: evening.id,
      name: dotted(
        formatDate(evening.openedAt, language, timeZone, { dateStyle: 'medium' }),
        peopleOf(sittingOf(app.db, evening)).map(names.plain).join(', '),
      ),
    }));
  };
}

export function settleCommands(app: App, entry: HandEntry, lists: PeopleLists): Command[] {
  const { db } = app;
  return [
    command({
      path: ['settle'],
      description: about('settle'),
      options: {
        hand: option.text(about('hand'), { maxLength: 4 * PHRASE_LIMIT }).optional(),
        players: option.text(about('players'), { maxLength: 400 }).optional(),
        number: option.integer(about('number'), { min: 1, max: 100_000 }).optional(),
        forgotten: option.boolean(about('forgotten')).optional(),
      },
      suggest: { hand: suggestHand(app) },
      run: (context, options) => settle(entry, lists, asking(app, context), options),
    }),
    command({
      path: ['evening', 'show'],
      description: about('show'),
      options: { evening: option.integer(about('evening'), ANY_ID).optional() },
      suggest: { evening: suggestEvenings(app) },
      run: (context, { evening }) =>
        answer(context, showEvening(db, asking(app, context), eveningIdSchema.optional().parse(evening))),
    }),
    command({
      path: ['evening', 'end'],
      description: about('end'),
      options: {},
      run: (context) => answer(context, endSheet(db, asking(app, context))),
    }),
    command({
      path: ['ledger', 'undo'],
      description: about('undo'),
      options: { entry: option.integer(about('entry'), ANY_ID).optional() },
      // Without a number it is a guess, so it is shown before it is undone.
      run: (context, { entry: id }) =>
        id === undefined
          ? showReceipt(app, context, lastBooked(db, asking(app, context))?.id)
          : answer(context, undoEntry(db, asking(app, context), entryIdSchema.parse(id))),
    }),
  ];
}
