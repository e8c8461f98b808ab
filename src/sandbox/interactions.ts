import { randomBytes } from 'node:crypto';
import { type InteractionType, RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { type Clock, MINUTE, SECOND } from '../util/clock.js';
import type { Channel, Guild, Member, User } from './community.js';
import { ApiError } from './errors.js';
import { botPermissionsIn, channelJson, memberJson, messageJson, userJson } from './json.js';
import type { Messages, StoredMessage } from './messages.js';
import { MOST_FILE_BYTES } from './schema/message.js';
import type { Modal } from './schema/modal.js';
import type { SeenMessage } from './seen.js';
import type { Gateway } from './gateway.js';

const DEADLINE = 3 * SECOND;
const TOKEN_LIFETIME = 15 * MINUTE;
const UNANSWERED: Response = { kind: 'unanswered' };

/** What a person sends. */
export interface Sent {
  readonly type: InteractionType;
  readonly data: object;
  /** The message that was clicked, or from which the form was opened. */
  readonly message?: StoredMessage | undefined;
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
export interface Interaction {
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

/** What it needs of the rest of the sandbox. */
interface Host {
  readonly clock: Clock;
  readonly bot: User;
  readonly gateway: Gateway;
  readonly messages: Messages;
  nextId(): string;
}

/** Interactions, from the click until their token has expired. */
export class Interactions {
  /** How many of the next interactions reach the bot too late. */
  late = 0;
  readonly #host: Host;
  readonly #byToken = new Map<string, Interaction>();
  readonly #awaited = new Map<Interaction, (response: Response) => void>();
  #sweptAt = 0;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Resolves with the bot's first response, or when there can no longer be one. */
  async send(member: Member, channel: Channel, sent: Sent): Promise<Outcome> {
    const { clock, gateway, messages } = this.#host;
    const token = randomBytes(24).toString('base64url');
    const isLate = this.late > 0;
    if (isLate) this.late -= 1;
    const interaction: Interaction = {
      id: this.#host.nextId(),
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
    const response = new Promise<Response>((resolve) => this.#awaited.set(interaction, resolve));
    this.#forgetExpired();
    this.#byToken.set(token, interaction);

    const isHeard =
      (channel.guild.hasBot || channel.guild.commandsOnly) &&
      gateway.dispatch(channel.guild, 'INTERACTION_CREATE', this.#json(interaction, sent, token));
    if (!isHeard || isLate) this.settle(interaction, UNANSWERED);
    const cancel = clock.after(DEADLINE, () => this.settle(interaction, UNANSWERED));
    const seen = (id = ''): SeenMessage | undefined => messages.in(channel).get(id)?.seen;
    return {
      ...(await response.finally(cancel)),
      sent,
      get message() {
        return seen(interaction.original);
      },
      get text() {
        return [interaction.original, ...interaction.followUps]
          .flatMap((id) => seen(id)?.text ?? [])
          .join('\n');
      },
    };
  }

  /** Resolves the `send` that waits for this interaction. */
  settle(interaction: Interaction, response: Response): void {
    this.#awaited.get(interaction)?.(response);
    this.#awaited.delete(interaction);
  }

  /** The interaction, if it can still take a first response. Otherwise Discord's error. */
  waiting(id: string, token: string): Interaction {
    const interaction = this.#byToken.get(token);
    if (interaction?.answered) throw new ApiError(Code.InteractionHasAlreadyBeenAcknowledged);
    if (interaction?.id !== id || this.#ageOf(interaction) >= DEADLINE)
      throw new ApiError(Code.UnknownInteraction);
    return interaction;
  }

  /** The interaction, if its token can be used for edits and follow-ups. Otherwise Discord's error. */
  answered(token: string): Interaction {
    const interaction = this.#byToken.get(token);
    if (interaction && !interaction.answered) throw new ApiError(Code.UnknownWebhook);
    if (!interaction || this.#ageOf(interaction) >= TOKEN_LIFETIME)
      throw new ApiError(Code.InvalidWebhookToken);
    return interaction;
  }

  /** Whose interaction a token belongs to. */
  find(token: string): Interaction | undefined {
    return this.#byToken.get(token);
  }

  /** Ends the open interactions of these servers as unanswered, for when the bot has disconnected. */
  giveUp(where: (guild: Guild) => boolean): void {
    for (const interaction of this.#awaited.keys())
      if (where(interaction.channel.guild)) this.settle(interaction, UNANSWERED);
  }

  #ageOf({ at }: Interaction): number {
    return this.#host.clock.now() - at;
  }

  /** Sweeps at most once a second, since a walk through a Map also passes all that was deleted from its front. */
  #forgetExpired(): void {
    const now = this.#host.clock.now();
    if (now - this.#sweptAt < SECOND) return;
    this.#sweptAt = now;
    for (const [token, interaction] of this.#byToken) {
      if (this.#ageOf(interaction) < TOKEN_LIFETIME) return;
      this.#byToken.delete(token);
    }
  }

  #json({ id, member, channel }: Interaction, { type, data, message }: Sent, token: string): object {
    const { bot } = this.#host;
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
