import { z } from 'zod';
import { type Entry, findEntry } from '../../../ledger/journal/entries.js';
import { undoEntry } from '../../../ledger/evenings/corrections.js';
import { claimRunners, openClaims } from '../../../ledger/evenings/runners.js';
import { priceWords } from '../../../locales/price.js';
import { settleWords } from '../../../locales/settle.js';
import type { Context } from '../../interactions/context.js';
import { privateStyle, stampOf } from '../../ui/style.js';
import { type Control, on } from '../../interactions/routes.js';
import { form, selectField } from '../../ui/forms.js';
import { refuse, withEntry } from './access.js';
import { pickEntryRoute } from '../../ui/shared-routes.js';
import { claimFormRoute, claimRoute, undoRoute } from './routes.js';
import { Scorer } from './scorer.js';
import { receiptView } from './views/receipt.js';

/** After an undo or a correction: says so in public, and redraws the receipt that was pressed. */
export async function showMended(
  scorer: Scorer,
  context: Context,
  undone: Entry,
  correction?: Entry,
): Promise<void> {
  const { app } = scorer;
  await scorer.publish(context, correction ?? undone);
  if (context.message?.ephemeral === false)
    await app.sender.edit(context.message, scorer.receiptOf(undone, context.language));
  app.ledgerChanged(context.serverId);
}

export function undo(scorer: Scorer, context: Context, id: number): unknown {
  const { app } = scorer;
  return withEntry(app, context, id, (entry) => {
    const undone = undoEntry(app.db, entry, stampOf(app, context));
    return 'refused' in undone ? refuse(context, undone.refused) : showMended(scorer, context, undone.entry);
  });
}

export function mendingControls(scorer: Scorer): Control[] {
  const { app } = scorer;
  const { db } = app;
  return [
    on(undoRoute, (context, { entry }) => undo(scorer, context, entry)),
    on(pickEntryRoute, (context) => {
      const entry = findEntry(db, context.serverId, Number(context.values[0]) || 0);
      return entry
        ? context.reply.private(receiptView(db, entry, privateStyle(app, context)))
        : refuse(context, 'unknownEntry');
    }),
    on(claimRoute, (context, { entry: id, count }) =>
      withEntry(app, context, id, (entry) => {
        const words = settleWords[context.language];
        const counts = openClaims(db, entry)?.[count] ?? [];
        if (counts.length === 0) return refuse(context, 'tooLate');
        const choices = counts.map((runners) => ({
          value: String(runners),
          label: priceWords[context.language].runners(runners),
        }));
        const title = count === 'more' ? words.buttons.claim : words.buttons.tooMany;
        return context.reply.form(
          form(claimFormRoute.id({ entry: id }), title, [
            selectField({ name: 'runners', label: words.howMany, choices }),
          ]),
        );
      }),
    ),
    on(claimFormRoute, (context, { entry: id }) =>
      withEntry(app, context, id, (entry) => {
        const { runners } = context.fields(z.object({ runners: z.tuple([z.coerce.number()]) }));
        const claim = claimRunners(db, entry, runners[0], stampOf(app, context));
        return 'refused' in claim ? refuse(context, claim.refused) : scorer.publish(context, claim);
      }),
    ),
  ];
}
