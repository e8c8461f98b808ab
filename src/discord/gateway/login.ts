import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  type GatewayReadyDispatchData,
  type RESTOptions,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Clock } from '../../util/clock.js';
import { BackOff, LOGIN_PAUSES, sleep } from './back-off.js';
import type { Login } from '../config.js';
import { isOutage } from '../delivery/outcome.js';
import { pauseAfter } from '../../util/retry.js';

/** Discord has said no, and asking again would not help. The message is for the operator. */
export class LoginRefused extends Error {}

const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. Make a new one in the Developer Portal, under Bot, with Reset Token.';

const CLOSE_REASONS = new Map<number, string>([
  [GatewayCloseCodes.AuthenticationFailed, BAD_TOKEN],
  [GatewayCloseCodes.InvalidShard, 'Discord refused SHARD_IDS and SHARD_COUNT.'],
  [GatewayCloseCodes.ShardingRequired, 'Discord wants more shards. Raise SHARD_COUNT, or leave it out.'],
]);

/** Each interaction brings all that the bot needs, so discord.js keeps only what it cannot do without. */
const NO_CACHES = Options.cacheWithLimits({
  GuildEmojiManager: 0,
  GuildMemberManager: 0,
  GuildScheduledEventManager: 0,
  GuildStickerManager: 0,
  MessageManager: 0,
  StageInstanceManager: 0,
  ThreadMemberManager: 0,
  UserManager: 0,
  VoiceStateManager: 0,
});

export interface Connection {
  readonly client: Client;
  readonly applicationId: string;
  /** Resolves if Discord ends the session for good. Any other break is mended by discord.js. */
  readonly lost: Promise<LoginRefused>;
}

interface LoginParts {
  readonly login: Login;
  readonly clock: Clock;
  readonly log: Logger;
  readonly signal: AbortSignal;
  /** Called before a client logs in, so that no event is missed. */
  readonly listen: (client: Client) => void;
}

export function restOptions({ apiUrl, makeRequest }: Login): Partial<RESTOptions> {
  return { ...(apiUrl && { api: apiUrl }), ...(makeRequest && { makeRequest }) };
}

function newClient({ login, clock, log, signal }: LoginParts): Client {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    allowedMentions: { parse: [] },
    makeCache: NO_CACHES,
    rest: restOptions(login),
    ...(login.shards ? { shards: login.shards.ids, shardCount: login.shards.count } : { shards: 'auto' }),
    ws: {
      async buildIdentifyThrottler(manager) {
        const { session_start_limit: limit } = await manager.fetchGatewayInformation();
        return new BackOff(limit.max_concurrency, clock, signal);
      },
    },
  });
  return client
    .on(Events.Error, (err) => log.error({ err }, 'discord.js failed'))
    .on(Events.ShardError, (err, shard) => log.debug({ err, shard }, 'Gateway error'))
    .on(Events.ShardReady, (shard) => log.info({ shard }, 'Connected'))
    .on(Events.ShardResume, (shard) => log.info({ shard }, 'Resumed'))
    .on(Events.ShardReconnecting, (shard) => signal.aborted || log.info({ shard }, 'Reconnecting'));
}

/** What is wrong if the first request, for the gateway's address, fails like this. Nothing if it may pass. */
function refusalIn(error: unknown): LoginRefused | undefined {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  // The second is a token that cannot even go into a header.
  if (code === DiscordjsErrorCodes.TokenInvalid || code === 'UND_ERR_INVALID_ARG')
    return new LoginRefused(BAD_TOKEN);
  if (isOutage(error)) return undefined;
  const reason = error instanceof Error ? error.message.replace(/\s+/g, ' ') : String(error);
  return new LoginRefused(`The login failed (${reason}). Check DISCORD_TOKEN and DISCORD_API_URL.`);
}

/** Resolves with the first shard, whose servers need not wait five seconds for each of the others. */
async function connect(parts: LoginParts): Promise<Connection> {
  const client = newClient(parts);
  parts.listen(client);
  const lost = new Promise<LoginRefused>((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) =>
      resolve(new LoginRefused(CLOSE_REASONS.get(code) ?? `Discord ended the session with code ${code}.`)),
    );
  });
  try {
    return await new Promise((resolve, reject) => {
      client.ws.once(GatewayDispatchEvents.Ready, ({ application }: GatewayReadyDispatchData) =>
        resolve({ client, applicationId: application.id, lost: Promise.race([lost, brokenOff]) }),
      );
      // discord.js drops every shard when one fails to log in.
      const brokenOff = new Promise<LoginRefused>((end) => {
        client.login(parts.login.token).catch((error: unknown) => {
          const failure = error instanceof Error ? error : new Error(String(error));
          reject((client.ws.gateway ? undefined : refusalIn(error)) ?? failure);
          end(new LoginRefused(`A shard could not log in (${failure.message}).`));
        });
      });
      void lost.then(reject);
    });
  } catch (error) {
    await client.destroy();
    throw error;
  }
}

/** Tries until it is logged in, at ever longer intervals. Throws `LoginRefused`, or the signal's reason. */
export async function logIn(parts: LoginParts): Promise<Connection> {
  for (let failures = 1; ; failures++) {
    try {
      return await connect(parts);
    } catch (err) {
      if (err instanceof LoginRefused) throw err;
      const pause = pauseAfter(failures, LOGIN_PAUSES);
      parts.log.warn({ err, retryInMs: pause }, 'Cannot reach Discord');
      await sleep(parts.clock, pause, parts.signal);
    }
  }
}
