import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { ApiError } from '../errors.js';
import type { SandboxState } from '../state.js';
import { applicationEndpoints } from './application.js';
import { channelEndpoints } from './channels.js';
import { Limits, type Network, type Reply } from './limits.js';
import { bodyOf, type Endpoint } from './request.js';
import { webhookEndpoints } from './webhooks.js';

export interface LoggedRequest {
  readonly method: string;
  /** As Discord's API description has it: `/channels/{channel_id}/messages`. */
  readonly route: string;
  readonly params: readonly string[];
  readonly body: unknown;
  readonly files: readonly string[];
  /** Whether it counts against the bot's 50 requests a second. */
  readonly global: boolean;
  /** That of the channel or the interaction. */
  readonly channelId: string | undefined;
  status?: number;
  code?: number;
}

/** Can delay or fail a request. Calling `proceed` lets it take effect. */
export type Interceptor = (request: LoggedRequest, proceed: () => Reply) => Reply | Promise<Reply>;

export function replyTo({ status, code, message }: ApiError): Reply {
  return { status, body: { code, message } };
}

/** Error codes that mean a bug in the bot, since no injected fault or race causes them. */
const MISTAKES = [Code.GeneralError, Code.InvalidFormBodyOrContentType, Code.CannotSendAnEmptyMessage];

/** Discord's HTTP API, as far as a bot with commands and components needs it. */
export class Api {
  readonly requests: LoggedRequest[] = [];
  readonly counts = { requests: 0, global: 0, limited: 0 };
  /** What the bot got wrong. */
  readonly mistakes: string[] = [];
  intercept: Interceptor = (_, proceed) => proceed();
  readonly #state: SandboxState;
  readonly #keepsLog: boolean;
  readonly #oneWay: number;
  readonly #limits: Limits | undefined;
  readonly #routes: { method: string; route: string; pattern: RegExp; endpoint: Endpoint }[];

  constructor(state: SandboxState, keepsLog: boolean, network?: Network) {
    this.#state = state;
    this.#keepsLog = keepsLog;
    this.#oneWay = (network?.latency ?? 0) / 2;
    this.#limits = network && new Limits(network);
    const endpoints = {
      ...applicationEndpoints(state),
      ...channelEndpoints(state),
      ...webhookEndpoints(state),
    };
    this.#routes = Object.entries(endpoints).map(([name, endpoint]) => {
      const [method = '', route = ''] = name.split(' ');
      return {
        method,
        route,
        endpoint,
        pattern: new RegExp(`^/api/v10${route.replace(/{\w+}/g, '([^/]+)')}$`),
      };
    });
  }

  async serve(request: IncomingMessage, url: URL, response: ServerResponse): Promise<void> {
    const { status, body, headers } = await this.#answer(request, url).catch((error: unknown) =>
      this.#refusal(error, url.pathname),
    );
    if (this.#oneWay > 0) await setTimeout(this.#oneWay);
    const isHtml = typeof body === 'string';
    const type = body && { 'content-type': isHtml ? 'text/html' : 'application/json' };
    response.writeHead(status, { ...type, ...headers });
    response.end(isHtml ? body : body && JSON.stringify(body));
  }

  async #answer(request: IncomingMessage, { pathname, searchParams: query }: URL): Promise<Reply> {
    const found = this.#routes.find(
      ({ method, pattern }) => method === request.method && pattern.test(pathname),
    );
    if (!found) throw new ApiError(Code.GeneralError, '404: Not Found', 404);
    const { method, route, pattern, endpoint } = found;
    const params = pattern.exec(pathname)?.slice(1).map(decodeURIComponent) ?? [];
    const global = !/^\/(webhooks|interactions)/.test(route);
    if (global && request.headers.authorization !== `Bot ${this.#state.token}`)
      return { status: 401, body: { code: 0, message: '401: Unauthorized' } };

    const { body, uploads } = await bodyOf(request);
    if (this.#oneWay > 0) await setTimeout(this.#oneWay);
    const channelId = global ? params[0] : this.#state.interactions.find(params[1] ?? '')?.channel.id;
    const logged: LoggedRequest = {
      method,
      route,
      params,
      body,
      global,
      channelId,
      files: uploads.map(({ name }) => name),
    };
    if (this.#keepsLog) this.requests.push(logged);
    this.counts.requests += 1;
    this.counts.global += Number(global);

    const proceed = (): Reply => {
      try {
        const result = endpoint({ params, query, body, uploads });
        return { status: result ? 200 : 204, body: result };
      } catch (error) {
        if (error instanceof ApiError) logged.code = error.code;
        return this.#refusal(error, `${method} ${route}`);
      }
    };
    const answer = (): Reply | Promise<Reply> => this.intercept(logged, proceed);
    const reply = await (this.#limits?.apply(logged, answer) ?? answer());
    logged.status = reply.status;
    this.counts.limited += Number(reply.status === 429);
    return reply;
  }

  #refusal(error: unknown, where: string): Reply {
    const refusal = error instanceof ApiError ? error : new ApiError(Code.GeneralError, String(error), 500);
    if (this.#keepsLog && MISTAKES.includes(refusal.code)) this.mistakes.push(`${where}: ${refusal.message}`);
    return replyTo(refusal);
  }
}
