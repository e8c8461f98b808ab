import { z } from 'zod';
import { entryIdSchema, eveningIdSchema, playerIdSchema } from '../../../util/ids.js';
import { route } from '../../interactions/routes.js';

const evening = { evening: eveningIdSchema };
const entry = { entry: entryIdSchema };
const forgotten = z.int().min(1).optional();

export const FORM_KINDS = ['hand', 'ramsch', 'typed'] as const;
export type FormKind = (typeof FORM_KINDS)[number];

/**
 * Opens a form: for the next hand, for the entry that it `corrects`, or for the `forgotten` hand of that
 * number. A `draft` is one that was refused, and opens as it was left.
 */
export const openFormRoute = route('settle.open', {
  ...evening,
  kind: z.enum(FORM_KINDS),
  corrects: entryIdSchema.optional(),
  draft: z.string().optional(),
  forgotten,
});
/** `key` is this one opening of the form, which books once however often it is sent. */
export const formRoute = route('settle.form', {
  ...evening,
  kind: z.enum(FORM_KINDS),
  key: z.string(),
  corrects: entryIdSchema.optional(),
  forgotten,
});
/** All passed, or a round is called. `after` is the evening's revision when the sheet was drawn, so two presses book once. */
export const passedRoute = route('settle.passed', {
  ...evening,
  kind: z.enum(['stock', 'thrown-in', 'bock-round', 'ramsch-round']),
  after: z.int(),
});
/** Books the result of an entry once more. */
export const againRoute = route('settle.again', { ...evening, ...entry, key: z.string(), forgotten });
/** Books one of the likely readings of a phrase. */
export const offerRoute = route('settle.offer', { offer: z.string(), choice: z.int() });
export const moreRoute = route('settle.more', evening);
export const dealerRoute = route('settle.dealer', evening);
/** A menu whose values are the numbers that a forgotten hand can have. */
export const forgottenRoute = route('settle.forgotten', evening);
/** A menu whose values are players, or 0 for nobody. */
export const skipRoute = route('settle.skip', evening);
export const seatingRoute = route('settle.seating', evening);
export const seatingFormRoute = route('settle.seated', evening);
/** Those who have been given their places so far, from the dealer on. */
export const orderRoute = route('settle.order', { ...evening, order: z.array(playerIdSchema) });
export const comesRoute = route('settle.comes', evening);
export const comesFormRoute = route('settle.came', evening);
export const goesRoute = route('settle.goes', evening);
export const goesFormRoute = route('settle.went', evening);
/** Starts an evening with the players of this one. */
export const sameAgainRoute = route('settle.same', evening);
export const takeOffRoute = route('settle.leave', evening);
export const endRoute = route('settle.end', evening);

export const undoRoute = route('entry.undo', entry);
export const claimRoute = route('entry.claim', { ...entry, count: z.enum(['more', 'fewer']) });
export const claimFormRoute = route('entry.claimed', entry);
export const satOutRoute = route('entry.out', entry);
export const satOutFormRoute = route('entry.dealer', entry);
