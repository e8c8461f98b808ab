import { randomBytes } from 'node:crypto';
import {
  InteractionResponseType,
  REST,
  RESTJSONErrorCodes as Code,
  Routes,
  type RESTOptions,
} from 'discord.js';
import { z } from 'zod';
import { SECOND } from '../../util/clock.js';
import type { Session } from '../app.js';
import { hasCode, type Address, type Token } from './outcome.js';
import type { Parcel } from './message-payload.js';

const messageSchema = z.object({ id: z.string() });
const callbackSchema = z.object({ resource: z.object({ message: messageSchema }) });

/** What a response needs of its interaction. */
export interface Ticket {
  readonly id: string;
  readonly token: Token;
}

/** The requests themselves. Whatever Discord refuses is thrown. */
export class Wire {
  readonly #session: Session;
  readonly #byToken: REST;
  /** A follow-up has no nonce, so resending one after a 5xx could post it twice. */
  readonly #once: REST;

  constructor(session: Session) {
    // Token routes are exempt from the 50 requests a second, so they get clients without that limiter,
    // and without the bot's token for a 401 to clear. Each token leaves a queue behind, hence the sweep.
    const options: Partial<RESTOptions> = {
      api: session.rest.options.api,
      makeRequest: (url, init) => session.rest.options.makeRequest(url, init),
      globalRequestsPerSecond: Infinity,
      handlerSweepInterval: 10 * SECOND,
    };
    this.#session = session;
    this.#byToken = new REST(options);
    this.#once = new REST({ ...options, retries: 0 });
  }

  /** Discord posts one message for one nonce, however often discord.js sends it. */
  async post(
    channelId: string,
    { body, files }: Parcel,
    nonce = randomBytes(12).toString('hex'),
  ): Promise<string> {
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    return messageSchema.parse(await this.#session.rest.post(Routes.channelMessages(channelId), request)).id;
  }

  edit({ channelId, messageId }: Address, token: Token | undefined, parcel: Parcel): Promise<unknown> {
    return token
      ? this.#byToken.patch(this.#tokenRoute(token, messageId), { auth: false, ...parcel })
      : this.#session.rest.patch(Routes.channelMessage(channelId, messageId), parcel);
  }

  delete({ channelId, messageId }: Address, token: Token | undefined): Promise<unknown> {
    return token
      ? this.#byToken.delete(this.#tokenRoute(token, messageId), { auth: false })
      : this.#session.rest.delete(Routes.channelMessage(channelId, messageId));
  }

  async respond({ id, token }: Ticket, type: InteractionResponseType, parcel?: Parcel): Promise<unknown> {
    const posts =
      type === InteractionResponseType.ChannelMessageWithSource ||
      type === InteractionResponseType.DeferredChannelMessageWithSource;
    try {
      return await this.#byToken.post(Routes.interactionCallback(id, token.value), {
        auth: false,
        body: { type, data: parcel?.body },
        files: parcel?.files,
        query: posts ? new URLSearchParams({ with_response: 'true' }) : undefined,
      });
    } catch (error) {
      // discord.js resends after a 5xx, and the first attempt may have arrived.
      if (!hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged)) throw error;
      return undefined;
    }
  }

  /** The id of the message that a response posted, asked for again if the answer was lost. */
  async postedBy({ token }: Ticket, answer: unknown): Promise<string> {
    const told = callbackSchema.safeParse(answer).data?.resource.message;
    return (
      told ?? messageSchema.parse(await this.#byToken.get(this.#tokenRoute(token, ''), { auth: false }))
    ).id;
  }

  async followUp({ token }: Ticket, parcel: Parcel): Promise<string> {
    const request = { ...parcel, auth: false, query: new URLSearchParams({ wait: 'true' }) };
    return messageSchema.parse(
      await this.#once.post(Routes.webhook(this.#session.applicationId, token.value), request),
    ).id;
  }

  close(): void {
    for (const rest of [this.#session.rest, this.#byToken, this.#once]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
  }

  #tokenRoute({ value, followUp }: Token, messageId: string): `/${string}` {
    return Routes.webhookMessage(this.#session.applicationId, value, followUp ? messageId : '@original');
  }
}
