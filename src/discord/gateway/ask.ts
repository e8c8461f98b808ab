// Requests about the bot itself, whose failure is put into words for the operator.
import {
  DiscordAPIError,
  HTTPError,
  type InternalRequest,
  RateLimitError,
  RequestMethod,
  REST,
  type RESTOptions,
  Routes,
} from 'discord.js';
import { Duration } from 'luxon';
import { z } from 'zod';
import { type Attempt, ok, refusedWith } from '../../util/attempt.js';
import { SECOND } from '../../util/clock.js';
import type { Login } from '../config.js';

export interface Trouble {
  /** `refused` stays so however often it is asked. */
  readonly code: 'bad-token' | 'refused' | 'passing';
  readonly line: string;
  /** How long Discord wants to be left alone, in milliseconds. */
  readonly wait?: number;
}

export type Answer<Value> = Attempt<Value, Trouble>;

export const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. Make a new one in the Developer Portal, under Bot, with Reset Token.';

const gatewaySchema = z.object({
  url: z.string(),
  shards: z.int(),
  session_start_limit: z.object({
    total: z.int(),
    remaining: z.int(),
    reset_after: z.number(),
    max_concurrency: z.int(),
  }),
});

const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  interactions_endpoint_url: z.string().nullish(),
});

export type GatewayInfo = z.output<typeof gatewaySchema>;
export type Application = z.output<typeof applicationSchema>;

export function restOptions({ apiUrl, makeRequest }: Login): Partial<RESTOptions> {
  return { ...(apiUrl && { api: apiUrl }), ...(makeRequest && { makeRequest }) };
}

/** People paste it with the word that precedes it in a header. */
export function tokenOf({ token }: Login): string {
  return token.replace(/^(Bot|Bearer)\s*/i, '');
}

/** As in "2 hours, 5 minutes". */
export function inWords(ms: number): string {
  const seconds = Math.max(1, Math.ceil(ms / SECOND));
  return Duration.fromObject({ seconds }, { locale: 'en' }).rescale().toHuman();
}

function refusalIn({ status, message, rawError }: DiscordAPIError): Trouble {
  if (status === 401) return { code: 'bad-token', line: BAD_TOKEN };
  if (status === 404)
    return { code: 'refused', line: 'What answers is not Discord’s API (404). Check DISCORD_API_URL.' };
  if ('message' in rawError)
    return { code: 'refused', line: `Discord refused the request (${message.replace(/\s+/g, ' ')}).` };
  return {
    code: 'passing',
    line: `A firewall or proxy in front of Discord turns this host away (${status}). The token is not the cause. If it lasts over an hour, use another IP address.`,
  };
}

function troubleOf(error: unknown): Trouble {
  if (error instanceof DiscordAPIError) return refusalIn(error);
  if (error instanceof RateLimitError) {
    const line = `Discord limits the requests of this bot or IP address (429), and asks to wait ${inWords(error.retryAfter)}.`;
    return { code: 'passing', line, wait: error.retryAfter };
  }
  if (error instanceof HTTPError)
    return { code: 'passing', line: `Discord is out of order (${error.status}). See discordstatus.com.` };
  const cause = error instanceof Error ? ('code' in error ? String(error.code) : error.name) : String(error);
  // A token that cannot even go into a header.
  if (cause === 'UND_ERR_INVALID_ARG') return { code: 'bad-token', line: BAD_TOKEN };
  if (cause === 'ZodError' || cause === 'SyntaxError')
    return { code: 'passing', line: 'The answer is not Discord’s. Check any proxy, and DISCORD_API_URL.' };
  return { code: 'passing', line: `Discord cannot be reached (${cause}). Check the network of this host.` };
}

async function askOnce<T>(login: Login, request: InternalRequest, schema: z.ZodType<T>): Promise<Answer<T>> {
  // A client of its own, since one forgets its token at a 401 and waits out a 429 in silence.
  const rest = new REST({
    ...restOptions(login),
    retries: 1,
    offset: 0,
    rejectOnRateLimit: () => true,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  }).setToken(tokenOf(login));
  try {
    return ok(schema.parse(await rest.request(request)));
  } catch (error) {
    return refusedWith(troubleOf(error));
  }
}

/** One 401 can be Discord's slip, so the token is blamed only for a second. */
export async function ask<T>(
  login: Login,
  request: InternalRequest,
  schema: z.ZodType<T>,
): Promise<Answer<T>> {
  const answer = await askOnce(login, request, schema);
  return !answer.ok && answer.refusal.code === 'bad-token' ? askOnce(login, request, schema) : answer;
}

export function askGateway(login: Login): Promise<Answer<GatewayInfo>> {
  return ask(login, { method: RequestMethod.Get, fullRoute: Routes.gatewayBot() }, gatewaySchema);
}

export function askApplication(login: Login): Promise<Answer<Application>> {
  return ask(login, { method: RequestMethod.Get, fullRoute: Routes.currentApplication() }, applicationSchema);
}
