import { InteractionResponseType as Response, MessageFlags } from 'discord.js';
import type { Logger } from 'pino';
import { HOUR, MINUTE, SECOND, type Clock } from '../../util/clock.js';
import { ok, refused, refusedWith } from '../../util/attempt.js';
import { pauseAfter, type Pauses } from '../../util/retry.js';
import type { Session } from '../app.js';
import type { Emojis } from '../ui/emojis.js';
import { type Cache, newCache } from '../../util/cache.js';
import type { View } from '../ui/components.js';
import type { Work } from '../work.js';
import { EditQueue } from './edit-queue.js';
import {
  failureOf,
  type Address,
  type Outcome,
  type Permission,
  type Token,
  type Unconfirmed,
} from './outcome.js';
import { deliver, type MessagePayload } from './message-payload.js';
import { RedrawThrottle } from './redraw-throttle.js';
import { RestClient, type Ticket } from './rest-client.js';

/** Discord gives 15 minutes. The rest is for a request that is held up on its way. */
export const TOKEN_LIFETIME = 14.5 * MINUTE;

/** Between tries while Discord does not answer. The longest decides how soon its return is noticed. */
export const OUTAGE_PAUSES: Pauses = { first: 2 * SECOND, longest: 15 * SECOND };

/** How far our clock may be ahead of Discord's. */
const CLOCK_SKEW = MINUTE;

/** A view, or a function that draws it when its turn has come. Drawing nothing sends nothing. */
export type Drawing = View | (() => View | undefined);

/** What the last interaction from a channel said about it. */
export interface ChannelFacts {
  readonly inThread: boolean;
  readonly mayAttach: boolean;
  readonly missingPermission: Permission | undefined;
}

export interface Origin extends Ticket {
  readonly channelId: string;
}

export function drawn(drawing: Drawing): View | undefined {
  return typeof drawing === 'function' ? drawing() : drawing;
}

/** The one place that sends messages to Discord. What goes wrong in the ordinary way is an outcome. */
export class MessageSender {
  /** For updates that nobody has clicked for. */
  readonly throttle = new RedrawThrottle();
  readonly #clock: Clock;
  readonly #log: Logger;
  readonly #work: Work;
  readonly #emojis: Emojis;
  readonly #rest: RestClient;
  readonly #edits = new EditQueue();
  readonly #channels: Cache<ChannelFacts>;
  /** By message, the newest token that can edit it. */
  readonly #tokens: Cache<Token>;
  readonly #deadTokens: Cache<true>;
  /** By message, a click's acknowledgement that is about to yield a token. */
  readonly #awaited = new Map<string, Promise<unknown>>();
  /** By message, what calls off the retry of an edit. */
  readonly #retries = new Map<string, () => void>();

  constructor(parts: { session: Session; clock: Clock; log: Logger; work: Work; emojis: Emojis }) {
    this.#clock = parts.clock;
    this.#log = parts.log;
    this.#work = parts.work;
    this.#emojis = parts.emojis;
    this.#rest = new RestClient(parts.session);
    this.#channels = newCache(parts.clock, HOUR);
    this.#tokens = newCache(parts.clock, TOKEN_LIFETIME);
    this.#deadTokens = newCache(parts.clock, TOKEN_LIFETIME);
  }

  /** Posts with the same `nonce` within a few minutes make one message. */
  post(channelId: string, view: View, nonce: string): Promise<Outcome> {
    return this.#attempt(channelId, async () => ({
      channelId,
      messageId: await this.#deliver(channelId, view, false, (payload) =>
        this.#rest.post(channelId, payload, nonce),
      ),
    }));
  }

  /** Looks for a post whose answer never came: as its interaction's first response, then in the channel. */
  async find({ channelId, mark, at, token }: Unconfirmed): Promise<Outcome<Address | undefined>> {
    if (token && this.#isLive(token)) {
      const first = await this.#attempt(channelId, () => this.#rest.postedBy(token));
      if (first.ok && first.value.mark === mark)
        return ok({ channelId, messageId: first.value.messageId, token });
      if (!first.ok && first.refusal.code === 'unreachable') return first;
    }
    const found = await this.#attempt(channelId, async () => {
      for await (const posted of this.#rest.postedSince(channelId, at - CLOCK_SKEW))
        if (posted.mark === mark) return { channelId, messageId: posted.messageId };
      return undefined;
    });
    return found.ok || found.refusal.code === 'unreachable' ? found : ok(undefined);
  }

  /**
   * Edits of one message go out in order, and those that have to wait collapse into the newest. One that
   * meets an outage is tried again for as long as a token lasts, or until `until`.
   */
  edit(address: Address, drawing: Drawing, until = this.#clock.now() + TOKEN_LIFETIME): Promise<Outcome> {
    return this.#queue(address, () => this.#send(address, drawing, until));
  }

  delete(address: Address): Promise<Outcome> {
    return this.#queue(address, async () => {
      const outcome = await this.#reach(address, (token) => this.#rest.delete(address, token));
      this.#tokens.delete(address.messageId);
      return outcome;
    });
  }

  /** Whether an edit has a way to the message. An ephemeral one is out of reach without a live token. */
  canReach(address: Address): boolean {
    return !address.ephemeral || this.#liveToken(address) !== undefined;
  }

  /** As the last interaction from the channel had it. */
  mayAttach(channelId: string): boolean {
    return this.#channels.get(channelId)?.mayAttach ?? true;
  }

  /** As the last interaction from the channel had it. */
  mayPost(channelId: string): boolean {
    return this.#channels.get(channelId)?.missingPermission === undefined;
  }

  // What follows serves `Reply`.

  learn(channelId: string, { inThread, mayAttach, missingPermission }: ChannelFacts): void {
    this.#channels.set(channelId, { inThread, mayAttach, missingPermission });
  }

  /** A first response that posts a message, or without a view the promise of one. */
  respond(origin: Origin, view: View | undefined, ephemeral: boolean): Promise<Outcome> {
    const { channelId, token } = origin;
    return this.#attempt(channelId, async () => {
      const answer = await (view
        ? this.#deliver(channelId, view, ephemeral, (payload) =>
            this.#rest.respond(origin, Response.ChannelMessageWithSource, payload),
          )
        : this.#rest.respond(origin, Response.DeferredChannelMessageWithSource, {
            body: { flags: ephemeral ? MessageFlags.Ephemeral : 0 },
            files: [],
          }));
      // If an earlier response arrived after all, this is that one, and may be public where ours was not.
      const posted = await this.#rest.postedBy(token, answer);
      return this.#keep({ channelId, token, messageId: posted.messageId, ephemeral: posted.ephemeral });
    });
  }

  followUp(origin: Origin, view: View, ephemeral: boolean): Promise<Outcome> {
    const { channelId, token } = origin;
    if (!this.#isLive(token)) return Promise.resolve(refused('token-dead'));
    return this.#attempt(channelId, async () => {
      const messageId = await this.#deliver(channelId, view, ephemeral, (payload) =>
        this.#rest.followUp(origin, payload),
      );
      return this.#keep({ channelId, ephemeral, messageId, token: { ...token, followUp: true } });
    });
  }

  /** A first response that changes nothing. Its token can edit the message that was clicked. */
  acknowledge(origin: Origin, clicked: Address): Promise<Outcome> {
    const outcome = this.#attempt(origin.channelId, async () => {
      await this.#rest.respond(origin, Response.DeferredMessageUpdate);
      return this.#keep({ ...clicked, token: origin.token });
    });
    const awaited = Promise.allSettled([outcome]).then(() => {
      if (this.#awaited.get(clicked.messageId) === awaited) this.#awaited.delete(clicked.messageId);
    });
    this.#awaited.set(clicked.messageId, awaited);
    return outcome;
  }

  /**
   * A first response that redraws the message that was clicked. It cannot wait for an edit that is under
   * way and must not race it, so then the click is only acknowledged and the drawing queues up.
   */
  update(origin: Origin, clicked: Address, drawing: Drawing): Promise<Outcome> {
    const { messageId, channelId } = clicked;
    if (this.#edits.isBusy(messageId)) {
      const acknowledged = this.acknowledge(origin, clicked);
      void this.edit(clicked, drawing);
      return acknowledged;
    }
    const view = drawn(drawing);
    if (!view) return this.acknowledge(origin, clicked);
    this.#callOffRetry(messageId);
    const outcome = this.#attempt(channelId, async () => {
      await this.#deliver(channelId, view, false, (payload) =>
        this.#rest.respond(origin, Response.UpdateMessage, payload),
      );
      return this.#keep({ ...clicked, token: origin.token });
    });
    // What the click did has happened all the same, so the message should show it if there is another way.
    const shown = outcome.then((first) =>
      !first.ok && (first.refusal.code === 'late' || first.refusal.code === 'unreachable')
        ? this.#send(clicked, drawing, origin.token.expiresAt)
        : first,
    );
    this.#edits.hold(messageId, shown);
    void this.#work.run('Redrawing a message', () => Promise.allSettled([shown]));
    return outcome;
  }

  /** A first response that is no message: a form, or suggestions. */
  answer(origin: Origin, type: Response, body: object): Promise<Outcome<unknown>> {
    return this.#attempt(origin.channelId, () => this.#rest.respond(origin, type, { body, files: [] }));
  }

  close(): void {
    this.#rest.close();
  }

  #queue({ messageId }: Address, job: () => Promise<Outcome>): Promise<Outcome> {
    const outcome = this.#edits.queue(messageId, async () => {
      await this.#awaited.get(messageId);
      this.#callOffRetry(messageId);
      return job();
    });
    void this.#work.run('Changing a message', () => outcome);
    return outcome;
  }

  async #send(address: Address, drawing: Drawing, until: number, tries = 1): Promise<Outcome> {
    if (!this.canReach(address)) return refused('token-dead');
    const view = drawn(drawing);
    if (!view) return ok(address);
    const outcome = await this.#reach(address, (token) =>
      this.#deliver(address.channelId, view, false, (payload) => this.#rest.edit(address, token, payload)),
    );
    if (!outcome.ok && outcome.refusal.code === 'unreachable' && this.#clock.now() < until) {
      const cancel = this.#work.after(pauseAfter(tries, OUTAGE_PAUSES), 'Retrying an edit', () => {
        this.#retries.delete(address.messageId);
        if (!this.#edits.isBusy(address.messageId))
          void this.#queue(address, () => this.#send(address, drawing, until, tries + 1));
      });
      this.#retries.set(address.messageId, cancel);
    }
    return outcome;
  }

  #callOffRetry(messageId: string): void {
    this.#retries.get(messageId)?.();
    this.#retries.delete(messageId);
  }

  /** By token while there is a live one, since that is free of the rate limit, and then by the channel. */
  async #reach(address: Address, request: (token: Token | undefined) => Promise<unknown>): Promise<Outcome> {
    const token = this.#liveToken(address);
    if (!token && address.ephemeral) return refused('token-dead');
    const outcome = await this.#attempt(address.channelId, () =>
      request(token).then(() => ({ ...address, token })),
    );
    if (outcome.ok || outcome.refusal.code !== 'token-dead' || !token) return outcome;
    this.#deadTokens.set(token.value, true);
    return this.#reach(address, request);
  }

  #liveToken({ messageId, token }: Address): Token | undefined {
    return [this.#tokens.get(messageId), token].find((each) => each && this.#isLive(each));
  }

  #isLive({ value, expiresAt }: Token): boolean {
    return this.#clock.now() < expiresAt && !this.#deadTokens.get(value);
  }

  #keep(address: Address & { token: Token }): Address {
    this.#tokens.set(address.messageId, address.token);
    return address;
  }

  #deliver<T>(
    channelId: string,
    view: View,
    ephemeral: boolean,
    send: (payload: MessagePayload) => Promise<T>,
  ): Promise<T> {
    return deliver(view, { emojis: this.#emojis, mayAttach: this.mayAttach(channelId), ephemeral }, send);
  }

  #attempt<Value>(channelId: string, request: () => Promise<Value>): Promise<Outcome<Value>> {
    const needed: Permission = this.#channels.get(channelId)?.inThread
      ? 'SendMessagesInThreads'
      : 'SendMessages';
    const outcome = request().then(ok, (error: unknown) => {
      const failure = failureOf(error, needed);
      this.#log[failure.code === 'unreachable' ? 'warn' : 'info'](
        { channelId, why: failure.code },
        'Not delivered',
      );
      return refusedWith(failure);
    });
    void this.#work.run('Sending a message', () => Promise.allSettled([outcome]));
    return outcome;
  }
}
