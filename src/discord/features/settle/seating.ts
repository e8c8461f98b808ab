import { z } from 'zod';
import { peopleOf } from '../../../ledger/evenings/sittings.js';
import { sheetToWrite } from '../../../ledger/score-sheet/access.js';
import { passDealTo, rearrange, seatAsBefore, skipHand } from '../../../ledger/score-sheet/seating.js';
import { canDeal } from '../../../sitting/seating.js';
import { playerIdSchema } from '../../../util/ids.js';
import type { App } from '../../app.js';
import { type Control, on } from '../../interactions/routes.js';
import { notice } from '../../ui/components.js';
import { privateStyle } from '../../ui/style.js';
import { answer, asking, given, refuse } from './answer.js';
import {
  dealerRoute,
  moreRoute,
  orderRoute,
  sameAgainRoute,
  seatingFormRoute,
  seatingRoute,
  skipRoute,
} from './routes.js';
import { moreView } from './views/more.js';
import { orderText, orderView, PLACES_IN_FORM, seatingForm } from './views/seating.js';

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
      given(context, sheetToWrite(db, asking(app, context), evening), (sitting) => {
        if (!canDeal(peopleOf(sitting))) return refuse(context, 'tooFew');
        const style = privateStyle(app, context);
        return sitting.seating.length > PLACES_IN_FORM
          ? context.reply.private(orderView(sitting, [], style))
          : context.reply.form(seatingForm(sitting, style));
      }),
    ),
    on(seatingFormRoute, (context, { evening }) =>
      given(context, sheetToWrite(db, asking(app, context), evening), (sitting) => {
        const seating = Object.values(context.fields(z.record(z.string(), playersSchema))).flat();
        // Whoever came while the form was open has no place in it, and must not be dropped.
        return sitting.seating.length > PLACES_IN_FORM
          ? context.reply.private(orderView(sitting, [], privateStyle(app, context)))
          : answer(context, rearrange(db, asking(app, context), evening, seating));
      }),
    ),
    on(orderRoute, (context, { evening, order }) =>
      given(context, sheetToWrite(db, asking(app, context), evening), (sitting) => {
        const style = privateStyle(app, context);
        const placed = order.filter((id) => sitting.seating.includes(id));
        const left = sitting.seating.filter((id) => !placed.includes(id));
        if (left.length > 1) return context.reply.update(orderView(sitting, placed, style));
        const seating = [...placed, ...left];
        if (!canDeal(seating)) return refuse(context, 'tooFew');
        return given(context, rearrange(db, asking(app, context), evening, seating), () =>
          Promise.all([context.reply.update(notice(`✓ ${orderText(seating, style)}`)), context.reply.owed()]),
        );
      }),
    ),
    on(sameAgainRoute, (context, { evening }) =>
      answer(context, seatAsBefore(db, asking(app, context), evening)),
    ),
  ];
}
