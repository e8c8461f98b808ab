import { DiscordAPIError, HTTPError, RESTJSONErrorCodes as Code } from 'discord.js';
import { z } from 'zod';

const tokenSchema = z.object({
  value: z.string(),
  expiresAt: z.number(),
  /** A follow-up is reached by its id, a first response as `@original`. */
  followUp: z.boolean().optional(),
});

export const addressSchema = z.object({
  channelId: z.string(),
  messageId: z.string(),
  ephemeral: z.boolean().optional(),
  token: tokenSchema.optional(),
});

export type Token = z.output<typeof tokenSchema>;

/** All it takes to edit a message, also after a restart. Only a token reaches an ephemeral one. */
export type Address = z.output<typeof addressSchema>;

export type Permission = 'ViewChannel' | 'SendMessages' | 'SendMessagesInThreads' | 'AttachFiles';

export type Failure =
  | { readonly ok: false; readonly why: 'missing-permission'; readonly permission: Permission }
  | {
      readonly ok: false;
      readonly why:
        | 'late' // the interaction's three seconds were over
        | 'message-gone'
        | 'channel-gone'
        | 'token-dead'
        | 'archived'
        | 'blocked' // by AutoMod
        | 'too-large'
        | 'unreachable'; // Discord is down, or the network
    };

export type Outcome = { readonly ok: true; readonly address: Address } | Failure;

type Reason = Exclude<Failure['why'], 'missing-permission'>;

export function failed(why: Reason): Failure {
  return { ok: false, why };
}

const REASONS = new Map<number | string, Reason>([
  [Code.UnknownInteraction, 'late'],
  [Code.UnknownMessage, 'message-gone'],
  [Code.UnknownChannel, 'channel-gone'],
  [Code.UnknownGuild, 'channel-gone'],
  [Code.UnknownWebhook, 'token-dead'],
  [Code.InvalidWebhookToken, 'token-dead'],
  [Code.InvalidActionOnArchivedThread, 'archived'],
  [Code.ThreadLocked, 'archived'],
  [Code.MessageWasBlockedByAutomaticModeration, 'blocked'],
  [Code.MessageBlockedByHarmfulLinksFilter, 'blocked'],
  [Code.RequestEntityTooLarge, 'too-large'],
  [Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached, 'unreachable'],
]);

export function hasCode(error: unknown, code: Code): error is DiscordAPIError {
  return error instanceof DiscordAPIError && error.code === code;
}

export function isOutage(error: unknown): boolean {
  if (error instanceof HTTPError) return true;
  if (!(error instanceof Error)) return false;
  return (
    error.name === 'AbortError' ||
    ('code' in error && /^(E(?!RR_)[A-Z_]+|UND_ERR_\w+)$/.test(String(error.code)))
  );
}

/**
 * Names an error that comes with running a bot, and throws any other. Discord does not say which
 * permission is missing: `needed` is the one that the request called for.
 */
export function failureOf(error: unknown, needed: Permission): Failure {
  if (isOutage(error)) return failed('unreachable');
  if (hasCode(error, Code.MissingAccess))
    return { ok: false, why: 'missing-permission', permission: 'ViewChannel' };
  if (hasCode(error, Code.MissingPermissions))
    return { ok: false, why: 'missing-permission', permission: needed };
  const reason = error instanceof DiscordAPIError && REASONS.get(error.code);
  if (reason) return failed(reason);
  throw error;
}
