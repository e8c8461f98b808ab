// What can be learnt from Discord without logging in.
import type { Login } from '../config.js';
import { type Application, askApplication, askGateway, type GatewayInfo, inWords } from './ask.js';

/** One plain line for the operator: what works, or what does not and what to do about it. */
export interface Check {
  readonly ok: boolean;
  readonly line: string;
}

/** Discord resets the token of a bot that uses up its logins. These are left for hosts that log in at once. */
const SPARE_LOGINS = 10;

/**
 * How long the next login has to wait. The second half of a day's logins is spread over the rest of that
 * day. The count is Discord's own, so it holds across shards, hosts and restarts.
 */
export function waitForLogin({ session_start_limit: limit }: GatewayInfo): number {
  if (limit.remaining > limit.total / 2) return 0;
  return Math.ceil(limit.reset_after / Math.max(1, limit.remaining - SPARE_LOGINS));
}

export function hasLoginLeft({ session_start_limit: limit }: GatewayInfo): boolean {
  return limit.remaining > SPARE_LOGINS;
}

export function tokenCheck({ name }: Application): Check {
  return { ok: true, line: `Discord accepts the token, which is that of the application ${name}.` };
}

export function endpointCheck({ interactions_endpoint_url: url }: Application): Check {
  return url
    ? {
        ok: false,
        line: 'No command or click reaches the bot, since Discord sends them to an Interactions Endpoint URL. Clear that field in the Developer Portal, under General Information.',
      }
    : { ok: true, line: 'Commands and clicks come to the bot: no Interactions Endpoint URL is set.' };
}

export function budgetCheck(gateway: GatewayInfo): Check {
  const { remaining, total } = gateway.session_start_limit;
  const left = `${remaining} of today’s ${total} logins are left`;
  const wait = waitForLogin(gateway);
  if (wait === 0) return { ok: true, line: `${left}.` };
  return {
    ok: false,
    line: `Only ${left}, so the next waits ${inWords(wait)}. Look for a bot with this token that keeps restarting.`,
  };
}

function shardsCheck({ shards: asked }: GatewayInfo, { shards }: Login): Check {
  const own = shards ? `, and SHARD_COUNT is ${shards.count}` : '';
  return { ok: true, line: `Discord names its gateway and suggests ${asked} as the number of shards${own}.` };
}

/** Uses up no login, and disturbs no bot that is running. */
export async function checkDiscord(login: Login): Promise<Check[]> {
  const application = await askApplication(login);
  if (!application.ok) return [{ ok: false, line: application.refusal.line }];
  const gateway = await askGateway(login);
  return [
    tokenCheck(application.value),
    endpointCheck(application.value),
    ...(gateway.ok
      ? [shardsCheck(gateway.value, login), budgetCheck(gateway.value)]
      : [{ ok: false, line: gateway.refusal.line }]),
  ];
}
