import { z } from 'zod';
import { playerIdSchema } from '../../../util/ids.js';
import { route } from '../../interactions/routes.js';

const transfer = { from: playerIdSchema, to: playerIdSchema, amount: z.int().positive() };

export const debtsRoute = route('debts', { page: z.int() });
export const payRoute = route('debts.pay', { page: z.int(), ...transfer });
/** `confirmed` names the question. */
export const confirmRoute = route('debts.confirm', { ...transfer, confirmed: z.string() });
/** A menu of lists that are already posted. Its values are `from,to,amount`. */
export const paidRoute = route('debts.paid', { page: z.int() });
