import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { SECOND } from '../../util/clock.js';

/** How slow and how strict Discord is. It goes by the real time, as a client's rate limiter does. */
export interface Network {
  /** Of a request, there and back, in milliseconds. */
  readonly latency: number;
  /** In so many milliseconds, a channel takes five requests of each kind, and a token five in all. */
  readonly window: number;
}

export const REAL_NETWORK: Network = { latency: 150, window: 5 * SECOND };

const BUCKET_SIZE = 5;
/** In a fifth of the window: on Discord, a second. */
const GLOBAL_SIZE = 50;

export interface Reply {
  readonly status: number;
  /** A string is sent as HTML. */
  readonly body?: object | string | undefined;
  readonly headers?: Record<string, string>;
}

export function tooMany(seconds: number, scope: 'user' | 'shared' | 'global', code?: Code): Reply {
  const global = scope === 'global';
  return {
    status: 429,
    headers: {
      'retry-after': String(seconds),
      'x-ratelimit-scope': scope,
      ...(global && { 'x-ratelimit-global': 'true' }),
    },
    body: { message: code ? Code[code] : 'You are being rate limited.', retry_after: seconds, global, code },
  };
}

/** Counts requests in windows, each of which begins with its first request. */
class Buckets {
  readonly #size: number;
  readonly #window: number;
  /** Those that end first come first. */
  readonly #open = new Map<string, { left: number; readonly endsAt: number }>();

  constructor(size: number, window: number) {
    this.#size = size;
    this.#window = window;
  }

  /** `left` is negative if the request is one too many. */
  take(key: string): { left: number; seconds: number } {
    const now = Date.now();
    for (const [each, { endsAt }] of this.#open) {
      if (endsAt > now) break;
      this.#open.delete(each);
    }
    const bucket = this.#open.get(key) ?? { left: this.#size, endsAt: now + this.#window };
    this.#open.set(key, bucket);
    return { left: --bucket.left, seconds: (bucket.endsAt - now) / SECOND };
  }
}

interface Counted {
  readonly method: string;
  readonly route: string;
  readonly params: readonly string[];
  readonly global: boolean;
}

/** Discord's rate limits, with the headers that tell of them. First responses have none. */
export class Limits {
  readonly #routes: Buckets;
  readonly #global: Buckets;

  constructor({ window }: Network) {
    this.#routes = new Buckets(BUCKET_SIZE, window);
    this.#global = new Buckets(GLOBAL_SIZE, window / 5);
  }

  async apply(request: Counted, proceed: () => Reply | Promise<Reply>): Promise<Reply> {
    const { method, route, params, global } = request;
    const all = global ? this.#global.take('') : undefined;
    if (all && all.left < 0) return tooMany(all.seconds, 'global');
    if (!/^\/(channels|webhooks)/.test(route)) return proceed();

    const bucket = global ? `channel-${method.toLowerCase()}` : 'webhook';
    const { left, seconds } = this.#routes.take(`${bucket} ${params[global ? 0 : 1] ?? ''}`);
    const reply = left < 0 ? tooMany(seconds, 'user') : await proceed();
    const headers = {
      'x-ratelimit-bucket': bucket,
      'x-ratelimit-limit': String(BUCKET_SIZE),
      'x-ratelimit-remaining': String(Math.max(0, left)),
      'x-ratelimit-reset': String(Date.now() / SECOND + seconds),
      'x-ratelimit-reset-after': String(seconds),
    };
    return { ...reply, headers: { ...headers, ...reply.headers } };
  }
}
