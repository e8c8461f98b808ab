import { z } from 'zod';
import { BIDS } from '../../../engine/contracts.js';
import { moveSchema } from '../../../engine/moves.js';
import { route } from '../../interactions/routes.js';

const id = z.int().min(0);
const move = z.string().refine((text) => moveSchema.safeParse(text).success);

export const cardsRoute = route('table.cards', { table: id });
export const joinRoute = route('table.join', { table: id });
export const leaveRoute = route('table.leave', { table: id });
export const computerRoute = route('table.computer', { table: id });
export const freeRoute = route('table.free', { table: id, player: id });
/** Deal, and Next hand. It deals only while `handNumber` is the last that was dealt. */
export const dealRoute = route('table.deal', { table: id, handNumber: id });

/** A button in a private message says for whom, and for which moment, it was drawn. */
const own = { table: id, player: id, handNumber: id, actions: id };
export type Own = z.output<z.ZodObject<typeof own>>;

export const moveRoute = route('table.move', { ...own, move });
export const goOnRoute = route('table.go', own);
/** The steps of a bid: the Touts, one kind's suits, or a Tout to confirm. With neither, back to the kinds. */
export const menuRoute = route('table.menu', {
  ...own,
  menu: z.enum(['touts', ...BIDS]).optional(),
  confirm: move.optional(),
});
export const asideRoute = route('table.aside', {
  ...own,
  aside: z.enum(['lastTrick', 'trumps', 'why', 'hint']),
});
