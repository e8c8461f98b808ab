import type { APIInteractionDataResolved, APIUser } from 'discord-api-types/v10';
import { z } from 'zod';

export const personSchema = z.object({ id: z.string(), name: z.string(), bot: z.boolean() });

/** A Discord user. `name` is the one that the server shows, raw: put it through `inert` or `plain`. */
export type Person = z.output<typeof personSchema>;

export function personOf(user: APIUser, nick: string | null | undefined): Person {
  return { id: user.id, name: nick ?? user.global_name ?? user.username, bot: user.bot ?? false };
}

export function personIn(resolved: APIInteractionDataResolved | undefined, id: string): Person | undefined {
  const user = resolved?.users?.[id];
  return user && personOf(user, resolved.members?.[id]?.nick);
}
