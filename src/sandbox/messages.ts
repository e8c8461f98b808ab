import { ComponentType, MessageFlags, RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import type { Channel } from './community.js';
import { ApiError, invalid } from './errors.js';
import { type Component, flatten, mediaIn, textsIn } from './schema/components.js';
import { type MessageBody, MOST_FILE_BYTES } from './schema/message.js';
import { type Appearance, appearanceOf, pingedBy, type SeenFile, type SeenMessage } from './seen.js';
import type { Clock } from '../util/clock.js';

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array | string;
}

export interface Draft extends MessageBody {
  readonly uploads: readonly Upload[];
}

export interface StoredMessage {
  readonly channel: Channel;
  /** The one user who sees an ephemeral message. */
  readonly viewer: string | undefined;
  /** The bot is not told, and its edits still succeed. */
  dismissed: boolean;
  flags: number;
  seen: SeenMessage;
}

export interface ChannelChange {
  readonly kind: 'channel';
  readonly channelId: string;
  readonly posted?: StoredMessage;
}

type Origin = Pick<SeenMessage, 'replyTo' | 'command'> & { viewer?: string; loading?: boolean };

const MESSAGES_KEPT = 500;
const ATTACHED = 'attachment://';

/** What it needs of the rest of the sandbox. */
interface Host {
  readonly clock: Clock;
  readonly url: string;
  readonly emojis: ReadonlyMap<string, unknown>;
  nextId(): string;
  tell(change: ChannelChange): void;
}

/** Every channel's messages and files. */
export class Messages {
  readonly #host: Host;
  readonly #byChannel = new Map<string, Map<string, StoredMessage>>();
  readonly #files = new Map<string, Buffer>();

  constructor(host: Host) {
    this.#host = host;
  }

  /** Oldest first. */
  in({ id }: Pick<Channel, 'id'>): Map<string, StoredMessage> {
    const messages = this.#byChannel.get(id) ?? new Map<string, StoredMessage>();
    this.#byChannel.set(id, messages);
    return messages;
  }

  get(channel: Channel, id: string | undefined): StoredMessage {
    const message = this.in(channel).get(id ?? '');
    if (!message) throw new ApiError(Code.UnknownMessage);
    return message;
  }

  post(channel: Channel, draft: Draft, { viewer, loading = false, ...origin }: Origin = {}): StoredMessage {
    const flags = draft.flags ?? 0;
    const appearance = loading
      ? appearanceOf('', [], [])
      : this.#appearance(channel, draft, flags, appearanceOf('', [], []));
    const seen = {
      ...appearance,
      ...origin,
      id: this.#host.nextId(),
      channelId: channel.id,
      ephemeral: viewer !== undefined,
      loading,
      createdAt: this.#host.clock.now(),
      pinged: pingedBy(appearance.text, draft.allowed_mentions),
    };
    const message = { channel, viewer, flags, seen, dismissed: false };
    const messages = this.in(channel).set(seen.id, message);
    const [oldest] = messages.values();
    if (oldest && messages.size > MESSAGES_KEPT) this.delete(oldest);
    this.#host.tell({ kind: 'channel', channelId: channel.id, posted: message });
    return message;
  }

  edit(message: StoredMessage, draft: Draft): StoredMessage {
    const { seen, channel } = message;
    // The V2 flag can be set later but never taken off, and nothing makes a message more or less ephemeral.
    const flags = message.flags | ((draft.flags ?? 0) & MessageFlags.IsComponentsV2);
    const appearance = this.#appearance(channel, draft, flags, seen);
    for (const file of seen.files) if (!appearance.files.includes(file)) this.#files.delete(file.id);
    message.flags = flags;
    message.seen = {
      ...seen,
      ...appearance,
      loading: false,
      editedAt: seen.loading ? undefined : this.#host.clock.now(),
    };
    this.#host.tell({ kind: 'channel', channelId: channel.id });
    return message;
  }

  delete({ channel, seen }: StoredMessage): void {
    this.in(channel).delete(seen.id);
    for (const { id } of seen.files) this.#files.delete(id);
    this.#host.tell({ kind: 'channel', channelId: channel.id });
  }

  keep({ name, data }: Upload): SeenFile {
    const id = this.#host.nextId();
    const bytes = Buffer.from(data);
    this.#files.set(id, bytes);
    return {
      id,
      name,
      size: bytes.length,
      url: `${this.#host.url}/attachments/${id}/${encodeURIComponent(name)}`,
    };
  }

  read(fileId: string): Buffer | undefined {
    return this.#files.get(fileId);
  }

  /** What a message shows after a draft, or the reason why Discord would not take it. */
  #appearance(channel: Channel, draft: Draft, flags: number, before: Appearance): Appearance {
    const content = draft.content === undefined ? before.content : (draft.content ?? '');
    const components = draft.components ?? before.components;
    const isV2 = (flags & MessageFlags.IsComponentsV2) !== 0;
    if (isV2 && content) throw invalid('content cannot stand beside Components V2');
    if (!isV2 && (components.length > 5 || components.some(({ type }) => type !== ComponentType.ActionRow)))
      throw invalid('these components need the Components V2 flag');
    if (draft.uploads.some(({ data }) => data.length > MOST_FILE_BYTES))
      throw new ApiError(Code.RequestEntityTooLarge);
    if (this.#hasStrangeEmoji(components)) throw invalid('Invalid emoji');
    if (!content && components.length + draft.uploads.length + before.files.length === 0)
      throw new ApiError(Code.CannotSendAnEmptyMessage);
    if (channel.guild.banned?.test([content, ...textsIn(components)].join('\n')))
      throw new ApiError(Code.MessageWasBlockedByAutomaticModeration);

    const stay = before.files.filter(({ id }) => draft.attachments?.some((kept) => kept.id === id) ?? true);
    const files = [...stay, ...draft.uploads.map((upload) => this.keep(upload))];
    attach(components, files);
    return appearanceOf(content, components, files);
  }

  #hasStrangeEmoji(components: readonly Component[]): boolean {
    return flatten(components)
      .flatMap((each): { emoji?: { id?: string } }[] =>
        'options' in each ? each.options : 'emoji' in each ? [each] : [],
      )
      .some(({ emoji }) => emoji?.id !== undefined && !this.#host.emojis.has(emoji.id));
  }
}

/** Puts each file's address in the place of `attachment://name`. */
function attach(components: readonly Component[], files: readonly SeenFile[]): void {
  for (const media of mediaIn(components).filter(({ url }) => url.startsWith(ATTACHED))) {
    const file = files.find(({ name }) => ATTACHED + name === media.url);
    if (!file) throw invalid(`${media.url} is not attached`);
    media.url = file.url;
  }
  for (const part of flatten(components)) {
    if (part.type !== ComponentType.File) continue;
    const file = files.find(({ url }) => url === part.file.url);
    if (!file) throw invalid('a file component must name an attachment');
    Object.assign(part, { name: file.name, size: file.size });
  }
}
