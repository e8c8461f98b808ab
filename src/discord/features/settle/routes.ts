import { z } from 'zod';
import { route } from '../../interactions/routes.js';

const id = z.int().min(0);
const evening = { evening: id };

export const FORM_KINDS = ['hand', 'ramsch', 'typed'] as const;
export type FormKind = (typeof FORM_KINDS)[number];

/** Opens a form. It is filled in from the entry that it `corrects`, or from a `draft` that was refused. */
export const openFormRoute = route('settle.open', {
  ...evening,
  kind: z.enum(FORM_KINDS),
  corrects: id.optional(),
  draft: z.string().optional(),
});
/** `key` is this one opening of the form, which books once however often it is sent. */
export const formRoute = route('settle.form', {
  ...evening,
  kind: z.enum(FORM_KINDS),
  key: z.string(),
  corrects: id.optional(),
});
/** All passed, after the turn `after`. */
export const passedRoute = route('settle.passed', {
  ...evening,
  kind: z.enum(['stock', 'thrown-in']),
  after: id,
});
/** Books the result of an entry once more. */
export const againRoute = route('settle.again', { ...evening, entry: id, key: z.string() });
export const moreRoute = route('settle.more', evening);
export const dealerRoute = route('settle.dealer', evening);
export const seatingRoute = route('settle.seating', evening);
export const seatingFormRoute = route('settle.seated', evening);
export const takeOffRoute = route('settle.leave', evening);
export const endRoute = route('settle.end', evening);

export const undoRoute = route('entry.undo', { entry: id });
export const claimRoute = route('entry.claim', { entry: id, count: z.enum(['more', 'fewer']) });
export const claimFormRoute = route('entry.claimed', { entry: id });
