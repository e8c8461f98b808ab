import { randomBytes } from 'node:crypto';
import { type InteractionType, RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { MINUTE, SECOND } from '../util/clock.js';
import type { Channel, Guild, Member } from './community.js';
import { ApiError } from './errors.js';
import { botPermissionsIn, channelJson, memberJson, messageJson, userJson } from './json.js';
import type { Stored } from './messages.js';
import { MOST_FILE_BYTES } from './schema/message.js';
import type { Modal } from './schema/modal.js';
import type { SeenMessage } from './seen.js';
import type { Stage } from './stage.js';

const DEADLINE = 3 * SECOND;
const TOKEN_LIFETIME = 15 * MINUTE;
const UNANSWERED: Response = { kind: 'unanswered' };

/** What a person sends. */
export interface Sent {
  readonly type: InteractionType;
  readonly data: object;
  /** The message that was clicked, or from which the form was opened. */
  readonly message?: Stored | undefined;
  /** Such as `table open`. */
  readonly command?: string;
}

/** The bot's first response. */
export interface Response {
  readonly kind: 'message' | 'deferred' | 'update' | 'acknowledged' | 'form' | 'choices' | 'unanswered';
  readonly form?: Modal;
  readonly choices?: { name: string; value: string | number }[];
}

/** What a token stands for. Under load there are 200,000 at a time, so it names messages and holds none. */
export interface Ticket {
  readonly id: string;
  readonly type: InteractionType;
  readonly command: string | undefined;
  readonly member: Member;
  readonly channel: Channel;
  readonly at: number;
  readonly clicked: string | undefined;
  answered: boolean;
  /** What the token calls `@original`. */
  original: string | undefined;
  readonly followUps: string[];
}

export interface Outcome extends Response {
  readonly sent: Sent;
  /** The message that was posted or clicked, as it is now. None once it is deleted. */
  readonly message: SeenMessage | undefined;
  /** Its text, and that of the follow-ups so far. */
  readonly text: string;
}

/** Interactions, from the click until their token has expired. */
export class Interactions {
  /** How many of the next ones reach the bot too late. */
  late = 0;
  readonly #stage: Stage;
  readonly #byToken = new Map<string, Ticket>();
  readonly #awaited = new Map<Ticket, (response: Response) => void>();
  #sweptAt = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Resolves with the bot's first response, or when there can no longer be one. */
  async send(member: Member, channel: Channel, sent: Sent): Promise<Outcome> {
    const { clock, gateway, messages } = this.#stage;
    const token = randomBytes(24).toString('base64url');
    const isLate = this.late > 0;
    if (isLate) this.late -= 1;
    const ticket: Ticket = {
      id: this.#stage.nextId(),
      type: sent.type,
      command: sent.command,
      member,
      channel,
      at: clock.now() - (isLate ? DEADLINE : 0),
      clicked: sent.message?.seen.id,
      answered: false,
      original: undefined,
      followUps: [],
    };
    const response = new Promise<Response>((resolve) => this.#awaited.set(ticket, resolve));
    this.#forgetExpired();
    this.#byToken.set(token, ticket);

    const isHeard =
      channel.guild.hasBot &&
      gateway.dispatch(channel.guild, 'INTERACTION_CREATE', this.#json(ticket, sent, token));
    if (!isHeard || isLate) this.settle(ticket, UNANSWERED);
    const cancel = clock.after(DEADLINE, () => this.settle(ticket, UNANSWERED));
    const seen = (id = ''): SeenMessage | undefined => messages.in(channel).get(id)?.seen;
    return {
      ...(await response.finally(cancel)),
      sent,
      get message() {
        return seen(ticket.original);
      },
      get text() {
        return [ticket.original, ...ticket.followUps].flatMap((id) => seen(id)?.text ?? []).join('\n');
      },
    };
  }

  /** Ends the person's wait. */
  settle(ticket: Ticket, response: Response): void {
    this.#awaited.get(ticket)?.(response);
    this.#awaited.delete(ticket);
  }

  /** For a first response. */
  waiting(id: string, token: string): Ticket {
    const ticket = this.#byToken.get(token);
    if (ticket?.answered) throw new ApiError(Code.InteractionHasAlreadyBeenAcknowledged);
    if (ticket?.id !== id || this.#ageOf(ticket) >= DEADLINE) throw new ApiError(Code.UnknownInteraction);
    return ticket;
  }

  /** For all that comes after the first response. */
  answered(token: string): Ticket {
    const ticket = this.#byToken.get(token);
    if (ticket && !ticket.answered) throw new ApiError(Code.UnknownWebhook);
    if (!ticket || this.#ageOf(ticket) >= TOKEN_LIFETIME) throw new ApiError(Code.InvalidWebhookToken);
    return ticket;
  }

  /** Whose interaction a token belongs to. */
  find(token: string): Ticket | undefined {
    return this.#byToken.get(token);
  }

  /** Nobody waits for a bot that has gone. */
  giveUp(where: (guild: Guild) => boolean): void {
    for (const ticket of this.#awaited.keys())
      if (where(ticket.channel.guild)) this.settle(ticket, UNANSWERED);
  }

  #ageOf({ at }: Ticket): number {
    return this.#stage.clock.now() - at;
  }

  /** Not on every click, since a walk through a Map also passes all that was deleted from its front. */
  #forgetExpired(): void {
    const now = this.#stage.clock.now();
    if (now - this.#sweptAt < SECOND) return;
    this.#sweptAt = now;
    for (const [token, ticket] of this.#byToken) {
      if (this.#ageOf(ticket) < TOKEN_LIFETIME) return;
      this.#byToken.delete(token);
    }
  }

  #json({ id, member, channel }: Ticket, { type, data, message }: Sent, token: string): object {
    const { bot } = this.#stage;
    const { guild } = channel;
    return {
      ...{ id, type, data, token, version: 1, context: 0, application_id: bot.id },
      guild_id: guild.id,
      guild: { id: guild.id, locale: 'en-US', features: [] },
      guild_locale: 'en-US',
      channel_id: channel.id,
      channel: channelJson(channel),
      member: { ...memberJson(member), user: userJson(member.user) },
      locale: member.user.locale,
      app_permissions: String(botPermissionsIn(channel)),
      attachment_size_limit: MOST_FILE_BYTES,
      entitlements: [],
      authorizing_integration_owners: { 0: guild.id },
      message: message && messageJson(message, bot),
    };
  }
}
