import { createHash } from 'node:crypto';
import { InteractionResponseType as Response, MessageFlags } from 'discord.js';
import type { Logger } from 'pino';
import { HOUR, MINUTE, SECOND, type Clock } from '../../util/clock.js';
import type { Session } from '../app.js';
import type { Emojis } from '../ui/emojis.js';
import { Recent } from './recent.js';
import type { View } from '../ui/components.js';
import type { Work } from '../work.js';
import { Lanes } from './edit-queue.js';
import {
  failed,
  failureOf,
  type Address,
  type Failure,
  type Outcome,
  type Permission,
  type Token,
} from './outcome.js';
import { deliver, type Parcel } from './message-payload.js';
import { Turnstile } from './redraw-throttle.js';
import { Wire, type Ticket } from './rest-client.js';

/** Discord gives 15 minutes. The rest is for a request that is held up on its way. */
export const TOKEN_LIFETIME = 14.5 * MINUTE;

/** When to try an edit again that did not get through. */
const RETRIES = [2 * SECOND, 10 * SECOND, MINUTE, 5 * MINUTE];

/** A view, or a function that draws it when its turn has come. Drawing nothing sends nothing. */
export type Drawing = View | (() => View | undefined);

/** What the last interaction from a channel said about it. */
export interface ChannelFacts {
  readonly isThread: boolean;
  readonly mayAttach: boolean;
}

export interface Origin extends Ticket {
  readonly channelId: string;
}

export function drawn(drawing: Drawing): View | undefined {
  return typeof drawing === 'function' ? drawing() : drawing;
}

/** The one place that sends messages to Discord. What goes wrong in the ordinary way is an outcome. */
export class Courier {
  /** For updates that nobody has clicked for. */
  readonly turnstile = new Turnstile();
  readonly #clock: Clock;
  readonly #log: Logger;
  readonly #work: Work;
  readonly #emojis: Emojis;
  readonly #wire: Wire;
  readonly #lanes = new Lanes();
  readonly #channels: Recent<ChannelFacts>;
  /** By message, the newest token that can edit it. */
  readonly #tokens: Recent<Token>;
  readonly #deadTokens: Recent<true>;
  /** By message, a click's acknowledgement that is about to yield a token. */
  readonly #awaited = new Map<string, Promise<unknown>>();
  /** By message, what calls off the retry of an edit. */
  readonly #retries = new Map<string, () => void>();

  constructor(parts: { session: Session; clock: Clock; log: Logger; work: Work; emojis: Emojis }) {
    this.#clock = parts.clock;
    this.#log = parts.log;
    this.#work = parts.work;
    this.#emojis = parts.emojis;
    this.#wire = new Wire(parts.session);
    this.#channels = new Recent(parts.clock, HOUR);
    this.#tokens = new Recent(parts.clock, TOKEN_LIFETIME);
    this.#deadTokens = new Recent(parts.clock, TOKEN_LIFETIME);
  }

  /** Posts with the same `key` within a few minutes make one message, across a restart too. */
  post(channelId: string, view: View, key?: string): Promise<Outcome> {
    const nonce = key && createHash('sha256').update(`${channelId} ${key}`).digest('hex').slice(0, 24);
    return this.#attempt(channelId, async () => ({
      channelId,
      messageId: await this.#deliver(channelId, view, false, (parcel) =>
        this.#wire.post(channelId, parcel, nonce),
      ),
    }));
  }

  /** Edits of one message go out in order, and those that have to wait collapse into the newest. */
  edit(address: Address, drawing: Drawing): Promise<Outcome> {
    return this.#edit(address, drawing, RETRIES);
  }

  delete(address: Address): Promise<Outcome> {
    return this.#queue(address, async () => {
      const outcome = await this.#reach(address, (token) => this.#wire.delete(address, token));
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

  // What follows serves `Reply`.

  learn(channelId: string, facts: ChannelFacts): void {
    this.#channels.set(channelId, facts);
  }

  /** A first response that posts a message, or without a view the promise of one. */
  respond(origin: Origin, view: View | undefined, ephemeral: boolean): Promise<Outcome> {
    const { channelId, token } = origin;
    return this.#attempt(channelId, async () => {
      const answer = await (view
        ? this.#deliver(channelId, view, ephemeral, (parcel) =>
            this.#wire.respond(origin, Response.ChannelMessageWithSource, parcel),
          )
        : this.#wire.respond(origin, Response.DeferredChannelMessageWithSource, {
            body: { flags: ephemeral ? MessageFlags.Ephemeral : 0 },
            files: [],
          }));
      return this.#keep({
        channelId,
        ephemeral,
        token,
        messageId: await this.#wire.postedBy(origin, answer),
      });
    });
  }

  followUp(origin: Origin, view: View, ephemeral: boolean): Promise<Outcome> {
    const { channelId, token } = origin;
    if (!this.#isLive(token)) return Promise.resolve(failed('token-dead'));
    return this.#attempt(channelId, async () => {
      const messageId = await this.#deliver(channelId, view, ephemeral, (parcel) =>
        this.#wire.followUp(origin, parcel),
      );
      return this.#keep({ channelId, ephemeral, messageId, token: { ...token, followUp: true } });
    });
  }

  /** A first response that changes nothing. Its token can edit the message that was clicked. */
  acknowledge(origin: Origin, clicked: Address): Promise<Outcome> {
    const outcome = this.#attempt(origin.channelId, async () => {
      await this.#wire.respond(origin, Response.DeferredMessageUpdate);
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
    if (this.#lanes.isBusy(messageId)) {
      const acknowledged = this.acknowledge(origin, clicked);
      void this.edit(clicked, drawing);
      return acknowledged;
    }
    const view = drawn(drawing);
    if (!view) return this.acknowledge(origin, clicked);
    this.#callOffRetry(messageId);
    const outcome = this.#attempt(channelId, async () => {
      await this.#deliver(channelId, view, false, (parcel) =>
        this.#wire.respond(origin, Response.UpdateMessage, parcel),
      );
      return this.#keep({ ...clicked, token: origin.token });
    });
    // What the click did has happened all the same, so the message should show it if there is another way.
    const shown = outcome.then((first) =>
      !first.ok && (first.why === 'late' || first.why === 'unreachable')
        ? this.#send(clicked, drawing, RETRIES)
        : first,
    );
    this.#lanes.hold(messageId, shown);
    void this.#work.run('Redrawing a message', () => Promise.allSettled([shown]));
    return outcome;
  }

  /** A first response that is no message: a form, or suggestions. */
  async answer(origin: Origin, type: Response, body: object): Promise<{ readonly ok: true } | Failure> {
    try {
      await this.#wire.respond(origin, type, { body, files: [] });
      return { ok: true };
    } catch (error) {
      return failureOf(error, 'SendMessages');
    }
  }

  close(): void {
    this.#wire.close();
  }

  #edit(address: Address, drawing: Drawing, retries: readonly number[]): Promise<Outcome> {
    return this.#queue(address, () => this.#send(address, drawing, retries));
  }

  #queue({ messageId }: Address, job: () => Promise<Outcome>): Promise<Outcome> {
    const outcome = this.#lanes.queue(messageId, async () => {
      await this.#awaited.get(messageId);
      this.#callOffRetry(messageId);
      return job();
    });
    void this.#work.run('Changing a message', () => outcome);
    return outcome;
  }

  async #send(address: Address, drawing: Drawing, [pause, ...retries]: readonly number[]): Promise<Outcome> {
    if (!this.canReach(address)) return failed('token-dead');
    const view = drawn(drawing);
    if (!view) return { ok: true, address };
    const outcome = await this.#reach(address, (token) =>
      this.#deliver(address.channelId, view, false, (parcel) => this.#wire.edit(address, token, parcel)),
    );
    if (!outcome.ok && outcome.why === 'unreachable' && pause !== undefined) {
      const cancel = this.#work.after(pause, 'Retrying an edit', () => {
        this.#retries.delete(address.messageId);
        if (!this.#lanes.isBusy(address.messageId)) void this.#edit(address, drawing, retries);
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
    if (!token && address.ephemeral) return failed('token-dead');
    const outcome = await this.#attempt(address.channelId, () =>
      request(token).then(() => ({ ...address, token })),
    );
    if (outcome.ok || outcome.why !== 'token-dead' || !token) return outcome;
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
    send: (parcel: Parcel) => Promise<T>,
  ): Promise<T> {
    return deliver(view, { emojis: this.#emojis, mayAttach: this.mayAttach(channelId), ephemeral }, send);
  }

  #attempt(channelId: string, request: () => Promise<Address>): Promise<Outcome> {
    const needed: Permission = this.#channels.get(channelId)?.isThread
      ? 'SendMessagesInThreads'
      : 'SendMessages';
    const outcome = request().then(
      (address): Outcome => ({ ok: true, address }),
      (error: unknown) => {
        const failure = failureOf(error, needed);
        this.#log[failure.why === 'unreachable' ? 'warn' : 'info'](
          { channelId, why: failure.why },
          'Not delivered',
        );
        return failure;
      },
    );
    void this.#work.run('Sending a message', () => Promise.allSettled([outcome]));
    return outcome;
  }
}
