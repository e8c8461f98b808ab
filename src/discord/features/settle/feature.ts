import { BOOKS } from '../../../db/schema/entries.js';
import { lastTurn } from '../../../ledger/journal/entries.js';
import { turnsOf } from '../../../ledger/evenings/evening-turns.js';
import { type Evening, latestEvening } from '../../../ledger/evenings/evenings.js';
import { PHRASE_LIMIT } from '../../../phrases/read.js';
import { findMember, playerOf } from '../../../ledger/players/players.js';
import { findSheet, sheetIn, takeOff } from '../../../ledger/evenings/score-sheet.js';
import { describing } from '../../../locales/language.js';
import { settleWords } from '../../../locales/settle.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import type { Context } from '../../interactions/context.js';
import { privateStyle, stampOf } from '../../ui/style.js';
import { option } from '../../interactions/options.js';
import { on } from '../../interactions/routes.js';
import { LIMITS } from '../../ui/components.js';
import { inert } from '../../ui/text.js';
import { refuse, sheetAt, withSheet } from './access.js';
import { withSlot } from './booking.js';
import { Entering } from './entering.js';
import { mendingControls, undo } from './mending.js';
import { endRoute } from './routes.js';
import { Scorer } from './scorer.js';
import { seatingControls, seatTyped } from './seating.js';
import { receiptView } from './views/receipt.js';
import { endView } from './views/sheet.js';

const about = describing(settleWords);

/** Keeping score at a real table. */
export function settleFeature(app: App): Feature {
  const { db, clock } = app;
  const scorer = new Scorer(app);
  const entering = new Entering(scorer);

  async function settle(
    context: Context,
    { players, hand }: { players?: string; hand?: string },
  ): Promise<unknown> {
    if (players !== undefined) {
      const before = sheetIn(db, context.serverId, context.channelId)?.lineUp ?? [];
      const sheet = seatTyped(app, context, players);
      if (typeof sheet === 'string') return context.reply.private(`${sheet}\n> ${inert(players)}`);
      const newcomers = sheet.lineUp.filter((id) => !before.includes(id));
      await scorer.bringDown(
        context,
        sheet.evening,
        newcomers.flatMap((id) => playerOf(db, context.serverId, id).userId ?? []),
      );
      if (hand === undefined) return;
    }
    return withSlot(app, context, {}, (slot) =>
      hand === undefined
        ? entering.open(context, slot, 'hand')
        : entering.typed(context, slot, hand, `typed:${context.interactionId}`),
    );
  }

  const end = (context: Context, eveningId?: number): unknown =>
    withSheet(app, context, eveningId, async ({ evening }) => {
      scorer.end(evening, stampOf(app, context));
      await context.reply.public(await endView(app, evening, false));
    });

  const endAll = (evenings: readonly Evening[]): void =>
    evenings.forEach((evening) => scorer.end(evening, { at: clock.now() }));

  return {
    commands: [
      command({
        path: ['settle'],
        description: about('settle'),
        options: {
          hand: option.text(about('hand'), { maxLength: 4 * PHRASE_LIMIT }).optional(),
          players: option.text(about('players'), { maxLength: 400 }).optional(),
        },
        suggest: { hand: (caller, typed) => entering.suggest(caller, typed) },
        run: settle,
      }),
      command({
        path: ['evening', 'show'],
        description: about('show'),
        options: {},
        run(context) {
          const sheet = sheetAt(app, context);
          return typeof sheet === 'string'
            ? refuse(context, sheet)
            : scorer.bringDown(context, sheet.evening);
        },
      }),
      command({
        path: ['evening', 'end'],
        description: about('end'),
        options: {},
        run: (context) => end(context),
      }),
      command({
        path: ['ledger', 'undo'],
        description: about('undo'),
        options: {
          entry: option.integer(about('entry'), { min: 1, max: Number.MAX_SAFE_INTEGER }).optional(),
        },
        run(context, { entry }) {
          if (entry !== undefined) return undo(scorer, context, entry);
          // Without a number it is a guess, so it is shown before it is undone.
          const evening = latestEvening(db, context.serverId, context.channelId, BOOKS);
          const last = evening && turnsOf(db, evening, lastTurn(db, evening) - LIMITS.options).at(-1)?.play;
          return last
            ? context.reply.private(receiptView(db, last, privateStyle(app, context)))
            : refuse(context, 'unknownEntry');
        },
      }),
    ],
    controls: [
      ...entering.controls(),
      ...seatingControls(scorer),
      ...mendingControls(scorer),
      on(endRoute, (context, { evening }) => end(context, evening)),
    ],
    start: () => scorer.start(),
    channelGone: ({ serverId, channelId }) =>
      endAll(scorer.eveningsOn(serverId).filter((each) => each.channelId === channelId)),
    serverGone: (serverId) => endAll(scorer.eveningsOn(serverId)),
    ledgerChanged: (serverId) =>
      Promise.all(scorer.eveningsOn(serverId).map((evening) => scorer.redraw(evening))),
    beforeErase({ serverId, userId }) {
      if (userId === undefined) return endAll(scorer.eveningsOn(serverId));
      const player = findMember(db, serverId, userId)?.id ?? 0;
      for (const { id } of scorer.eveningsOn(serverId)) {
        const sheet = findSheet(db, serverId, id);
        if (sheet?.lineUp.includes(player)) takeOff(db, sheet, player, clock.now());
      }
    },
  };
}
