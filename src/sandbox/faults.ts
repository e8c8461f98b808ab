import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { HOUR, SECOND } from '../util/clock.js';
import { type Api, type Interceptor, type LoggedRequest, replyTo } from './api/api.js';
import { type Reply, tooMany } from './api/limits.js';
import type { Channel, Guild } from './community.js';
import { ApiError } from './errors.js';
import { channelJson } from './json.js';
import type { SeenMessage } from './seen.js';
import type { SandboxState } from './state.js';

const KINDS = {
  any: /./,
  callback: /^POST \/interactions/,
  post: /^POST \/channels/,
  edit: /^PATCH/,
  followUp: /^POST \/webhooks/,
  emoji: /^POST .*emojis/,
};

/** Which requests a fault strikes: the next one, or the next `times`. */
export interface Match {
  readonly on: keyof typeof KINDS;
  readonly where?: (request: LoggedRequest) => boolean;
  readonly times?: number;
}

/** What can go wrong between a bot and Discord, brought about on purpose. */
export class Faults {
  readonly #state: SandboxState;
  readonly #armed = new Set<Match & { left: number; strike: Interceptor }>();

  constructor(state: SandboxState, api: Api) {
    this.#state = state;
    api.intercept = (request, proceed) => {
      const fault = [...this.#armed].find(
        ({ on, where }) => KINDS[on].test(`${request.method} ${request.route}`) && (where?.(request) ?? true),
      );
      if (!fault) return proceed();
      if (--fault.left === 0) this.#armed.delete(fault);
      return fault.strike(request, proceed);
    };
  }

  rateLimit(match: Match, seconds = 0.02): void {
    this.#arm(match, () => tooMany(seconds, 'shared'));
  }

  /** From now on, a message of that age takes no edit by its channel. */
  limitOldEdits({ age = HOUR, where }: Pick<Match, 'where'> & { age?: number } = {}): void {
    const { messages, clock } = this.#state;
    const isOld = ({ global, params: [id = '', messageId = ''] }: LoggedRequest): boolean =>
      global && clock.now() - (messages.in({ id }).get(messageId)?.seen.createdAt ?? Infinity) >= age;
    this.#arm(
      { on: 'edit', where: (request) => isOld(request) && (where?.(request) ?? true), times: Infinity },
      () => tooMany(HOUR / SECOND, 'user', Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached),
    );
  }

  /** With that code, or as the proxy in front of Discord does: with a 413 that is no JSON. */
  refuseUploads(how: Code | 'proxy', times = Infinity): void {
    this.#arm({ on: 'any', where: ({ files }) => files.length > 0, times }, () =>
      how === 'proxy'
        ? { status: 413, body: '<html><h1>413 Payload Too Large</h1></html>' }
        : replyTo(new ApiError(how)),
    );
  }

  /** A 500. With `afterEffect` the request has done its work, and only the answer is lost. */
  fail(match: Match, { afterEffect = false } = {}): void {
    this.#arm(match, (_, proceed) => {
      if (afterEffect) proceed();
      return { status: 500 };
    });
  }

  answer(match: Match, reply: Reply): void {
    this.#arm(match, () => reply);
  }

  refuse(match: Match, code: Code): void {
    this.#arm(match, () => replyTo(new ApiError(code)));
  }

  /** The request takes effect only when it is released. */
  hold(match: Match): { arrived: Promise<void>; release: () => void } {
    let release = (): void => undefined;
    const released = new Promise<void>((resolve) => (release = resolve));
    const arrived = new Promise<void>((resolve) =>
      this.#arm(match, (_, proceed) => {
        resolve();
        return released.then(proceed);
      }),
    );
    return { arrived, release };
  }

  /** Removes the faults that have not struck yet. */
  clear(): void {
    this.#armed.clear();
    this.#state.interactions.late = 0;
  }

  /** The next interactions reach the bot when their three seconds are over. */
  lateInteractions(times = 1): void {
    this.#state.interactions.late = times;
  }

  /** With the Guilds intent alone, the bot is not told. */
  deleteMessage({ id, channelId }: SeenMessage): void {
    const message = this.#state.messages.in({ id: channelId }).get(id);
    if (message) this.#state.messages.delete(message);
  }

  /** Its threads go too, with no event for them. */
  deleteChannel(channel: Channel): void {
    const { community, gateway, messages } = this.#state;
    const { guild } = channel;
    for (const gone of [...guild.channels.values()].filter(
      (each) => each === channel || each.parent === channel,
    )) {
      for (const message of messages.in(gone).values()) messages.delete(message);
      for (const index of [guild.channels, community.channels]) index.delete(gone.id);
    }
    gateway.dispatch(guild, channel.parent ? 'THREAD_DELETE' : 'CHANNEL_DELETE', channelJson(channel));
    this.#state.worldChanged();
  }

  setThread(thread: Channel, state: Channel['state']): void {
    thread.state = state;
    this.#state.gateway.dispatch(thread.guild, 'THREAD_UPDATE', channelJson(thread));
  }

  /** As a mention of the bot there does. */
  addBotToThread(thread: Channel): void {
    thread.private = { hasBot: true };
    this.#state.gateway.dispatch(thread.guild, 'THREAD_CREATE', channelJson(thread));
  }

  removeBot(guild: Guild): void {
    guild.hasBot = false;
    this.#state.gateway.dispatch(guild, 'GUILD_DELETE', { id: guild.id });
  }

  addBot(guild: Guild): void {
    guild.hasBot = true;
    this.#state.worldChanged(guild);
  }

  #arm(match: Match, strike: Interceptor): void {
    this.#armed.add({ ...match, strike, left: match.times ?? 1 });
  }
}
