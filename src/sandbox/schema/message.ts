import { z } from 'zod';
import { flatten, textsIn, topLevelSchema } from './components.js';

export const MOST_FILE_BYTES = 10 * 1024 * 1024;

const components = z
  .array(topLevelSchema)
  .refine((all) => flatten(all).length <= 40, 'are more than 40')
  .refine((all) => textsIn(all).join('').length <= 4000, 'hold more than 4000 characters')
  .refine((all) => {
    const ids = flatten(all).flatMap((each) => ('custom_id' in each ? (each.custom_id ?? []) : []));
    return new Set(ids).size === ids.length;
  }, 'repeat a custom id');

/** A new message, or the part of one that an edit replaces. */
export const messageSchema = z.object({
  content: z.string().max(2000).nullish(),
  components: components.optional(),
  embeds: z.array(z.unknown()).max(0, 'are not shown by the sandbox').nullish(),
  flags: z.int().min(0).nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), description: z.string().max(1024).nullish() }))
    .max(10)
    .optional(),
  allowed_mentions: z
    .object({
      parse: z.array(z.enum(['users', 'roles', 'everyone'])).default([]),
      users: z.array(z.string()).max(100).default([]),
      roles: z.array(z.string()).max(100).default([]),
    })
    .nullish(),
  nonce: z.coerce.string().max(25).optional(),
  enforce_nonce: z.boolean().optional(),
});

export type MessageBody = z.output<typeof messageSchema>;
