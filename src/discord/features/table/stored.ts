import { z } from 'zod';
import { MINUTE } from '../../../util/clock.js';
import { LANGUAGES } from '../../../locales/language.js';
import { type Address, addressSchema } from '../../delivery/outcome.js';

/** Where a table's messages are. If that cannot be read, they are simply posted again. */
const messagesSchema = z.object({
  board: addressSchema.optional(),
  reminder: addressSchema.optional(),
  /** The last hand whose result has been posted. */
  announced: z.int().default(0),
  hands: z
    .array(z.object({ player: z.int(), language: z.enum(LANGUAGES), address: addressSchema.optional() }))
    .default([]),
});

export type Messages = z.output<typeof messagesSchema>;

export function readMessages(json = '{}'): Messages {
  try {
    return messagesSchema.parse(JSON.parse(json));
  } catch {
    return messagesSchema.parse({});
  }
}

/** What is worth a write. Every click brings a new token, and one that is a few minutes old does as well. */
export function gistOf({ board, reminder, announced, hands }: Messages): string {
  const place = (address?: Address): string =>
    `${address?.messageId ?? ''}/${Math.floor((address?.token?.expiresAt ?? 0) / (5 * MINUTE))}`;
  const privates = hands.map(({ player, language, address }) => `${player} ${language} ${place(address)}`);
  return [place(board), place(reminder), announced, ...privates].join();
}
