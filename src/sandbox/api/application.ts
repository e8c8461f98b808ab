import { z } from 'zod';
import { checked, invalid } from '../errors.js';
import { commandsSchema } from '../schema/commands.js';
import type { SandboxState } from '../state.js';
import type { Endpoint } from './request.js';

const MOST_EMOJI_BYTES = 256 * 1024;

const emojiSchema = z.object({
  name: z.string().regex(/^\w{2,32}$/),
  image: z
    .string()
    .regex(/^data:image\/(png|jpeg|gif|webp);base64,/)
    .transform((uri) => Buffer.from(uri.slice(uri.indexOf(',') + 1), 'base64'))
    .refine(({ length }) => length <= MOST_EMOJI_BYTES, 'is larger than 256 KiB'),
});

export function applicationEndpoints(state: SandboxState): Record<string, Endpoint> {
  const { gateway, emojis, bot } = state;
  return {
    'GET /gateway/bot': () => ({
      url: gateway.url,
      shards: gateway.shards,
      session_start_limit: gateway.logins.json(),
    }),
    'GET /applications/@me': () => ({
      id: bot.id,
      name: bot.name,
      interactions_endpoint_url: gateway.endpointUrl ?? null,
    }),
    'PUT /applications/{application_id}/commands'({ body }) {
      state.commands = checked(commandsSchema, body).map((command) => ({ ...command, id: state.nextId() }));
      state.worldChanged();
      return state.commands.map((command) => ({ ...command, type: 1, application_id: bot.id, version: '1' }));
    },
    'GET /applications/{application_id}/emojis': () => ({
      items: Array.from(emojis.values(), ({ id, name }) => ({ id, name })),
    }),
    'POST /applications/{application_id}/emojis'({ body }) {
      const { name, image } = checked(emojiSchema, body);
      if ([...emojis.values()].some((emoji) => emoji.name === name)) throw invalid('that name is taken');
      const id = state.nextId();
      emojis.set(id, { id, name, image });
      return { id, name };
    },
  };
}
