import { z } from 'zod';
import { rememberMessage } from '../../../db/outbox.js';
import { FEWEST_PLAYERS } from '../../../engine/seats.js';
import { findEntry } from '../../../ledger/journal/entries.js';
import { claimRunners, findClaims } from '../../../ledger/score-sheet/claims.js';
import { reseatHand } from '../../../ledger/score-sheet/hands.js';
import { findReceipt } from '../../../ledger/score-sheet/receipts.js';
import { findSlot, withSeating } from '../../../ledger/score-sheet/slots.js';
import { undoEntry } from '../../../ledger/score-sheet/undo.js';
import { priceWords } from '../../../locales/price.js';
import { settleWords } from '../../../locales/settle.js';
import { dealtBy, skippers } from '../../../sitting/seating.js';
import { type EntryId, entryIdSchema, playerIdSchema } from '../../../util/ids.js';
import type { App } from '../../app.js';
import type { Context } from '../../interactions/context.js';
import { type Control, on } from '../../interactions/routes.js';
import { form, selectField } from '../../ui/forms.js';
import { pickEntryRoute } from '../../ui/shared-routes.js';
import { privateStyle } from '../../ui/style.js';
import { answer, asking, given, refuse } from './answer.js';
import { claimFormRoute, claimRoute, satOutFormRoute, satOutRoute, undoRoute } from './routes.js';
import { receiptView } from './views/receipt.js';

/** Databases of format 2 do not say where receipts are, so a press on one is the first chance to learn it. */
export function rememberReceipt({ db }: App, context: Context, subject: EntryId): void {
  const { serverId, channelId, language, message } = context;
  const entry = message?.ephemeral === false ? findEntry(db, serverId, subject) : undefined;
  if (message && entry && entry.revision === undefined)
    rememberMessage(db, { kind: 'receipt', subject, serverId, channelId, language }, message);
}

/** An entry's receipt in private, with its buttons. */
export function showReceipt(app: App, context: Context, id: EntryId | undefined): Promise<unknown> {
  const receipt = id === undefined ? undefined : findReceipt(app.db, context.serverId, id);
  return receipt
    ? context.reply.private(receiptView(receipt, privateStyle(app, context)))
    : refuse(context, 'unknownEntry');
}

const picked = z.tuple([z.coerce.number()]).transform(([value]) => value);

const satOutSchema = z.object({
  dealer: picked.pipe(playerIdSchema),
  skipped: z.array(z.coerce.number().pipe(playerIdSchema)).default([]),
});

export function correctionControls(app: App): Control[] {
  const { db } = app;
  return [
    on(pickEntryRoute, (context) =>
      showReceipt(app, context, picked.pipe(entryIdSchema).safeParse(context.values).data),
    ),
    on(undoRoute, (context, { entry }) => {
      rememberReceipt(app, context, entry);
      return answer(context, undoEntry(db, asking(app, context), entry));
    }),
    on(claimRoute, (context, { entry, count }) =>
      given(context, findClaims(db, context, entry), (claims) => {
        if (claims[count].length === 0) return refuse(context, 'tooLate');
        const words = settleWords[context.language];
        const choices = claims[count].map((runners) => ({
          value: String(runners),
          label: priceWords[context.language].runners(runners),
        }));
        const title = count === 'more' ? words.buttons.claim : words.buttons.tooMany;
        const field = selectField({ name: 'runners', label: words.howMany, choices });
        return context.reply.form(form(claimFormRoute.id({ entry }), title, [field]));
      }),
    ),
    on(claimFormRoute, (context, { entry }) => {
      const { runners } = context.fields(z.object({ runners: picked }));
      return answer(context, claimRunners(db, asking(app, context), entry, runners));
    }),
    on(satOutRoute, (context, { entry }) =>
      given(context, findSlot(db, asking(app, context), { corrects: entry }), (slot) => {
        const { seating, number } = slot;
        const { names, language } = privateStyle(app, context);
        const words = settleWords[language];
        const choices = seating.map((id, at) => ({
          value: String(id),
          label: names.plain(id),
          default: at === 0,
        }));
        const field = selectField({ name: 'dealer', label: words.whoDealt, choices });
        const skipped = selectField({
          name: 'skipped',
          label: words.whoSkipped,
          optional: true,
          most: Math.max(1, seating.length - FEWEST_PLAYERS),
          choices: seating.map((id) => ({
            value: String(id),
            label: names.plain(id),
            default: skippers(slot).includes(id),
          })),
        });
        return context.reply.form(form(satOutFormRoute.id({ entry }), words.turn(number), [field, skipped]));
      }),
    ),
    on(satOutFormRoute, (pressed, { entry }) => {
      const context = asking(app, pressed);
      const { dealer, skipped } = context.fields(satOutSchema);
      return given(context, findSlot(db, context, { corrects: entry }), (slot) =>
        answer(context, reseatHand(db, context, withSeating(slot, dealtBy(slot.seating, dealer), skipped))),
      );
    }),
  ];
}
