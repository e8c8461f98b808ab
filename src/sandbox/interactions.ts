import { randomBytes } from 'node:crypto';
import { type InteractionType, RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { MINUTE, SECOND } from '../clock.js';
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

export interface Ticket extends Sent {
  readonly id: string;
  readonly member: Member;
  readonly channel: Channel;
  readonly at: number;
  answered: boolean;
  /** What the token calls `@original`. */
  original?: Stored;
  readonly followUps: Stored[];
  readonly settle: (response: Response) => void;
}

export interface Outcome extends Response {
  readonly sent: Sent;
  /** The message that was posted or clicked, as it is now. */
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

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Resolves with the bot's first response, or when there can no longer be one. */
  async send(member: Member, channel: Channel, sent: Sent): Promise<Outcome> {
    const { clock, gateway } = this.#stage;
    const token = randomBytes(24).toString('base64url');
    const isLate = this.late > 0;
    if (isLate) this.late -= 1;
    let settle: Ticket['settle'] = () => undefined;
    const response = new Promise<Response>((resolve) => (settle = resolve));
    const at = clock.now() - (isLate ? DEADLINE : 0);
    const id = this.#stage.nextId();
    const ticket: Ticket = { ...sent, id, member, channel, at, settle, answered: false, followUps: [] };
    this.#forgetExpired();
    this.#byToken.set(token, ticket);

    const isHeard =
      channel.guild.hasBot &&
      gateway.dispatch(channel.guild, 'INTERACTION_CREATE', this.#json(ticket, token));
    if (!isHeard || isLate) settle({ kind: 'unanswered' });
    const cancel = clock.after(DEADLINE, () => settle({ kind: 'unanswered' }));
    return {
      ...(await response.finally(cancel)),
      sent,
      get message() {
        return ticket.original?.seen;
      },
      get text() {
        return [ticket.original ?? [], ticket.followUps]
          .flat()
          .map(({ seen }) => seen.text)
          .join('\n');
      },
    };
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
    for (const { channel, settle } of this.#byToken.values())
      if (where(channel.guild)) settle({ kind: 'unanswered' });
  }

  #ageOf({ at }: Ticket): number {
    return this.#stage.clock.now() - at;
  }

  #forgetExpired(): void {
    for (const [token, ticket] of this.#byToken) {
      if (this.#ageOf(ticket) < TOKEN_LIFETIME) return;
      this.#byToken.delete(token);
    }
  }

  #json({ id, type, data, member, channel, message }: Ticket, token: string): object {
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
