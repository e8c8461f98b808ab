import { hash } from 'node:crypto';
import { DiscordAPIError, MessageFlags, RESTJSONErrorCodes as Code, type RawFile } from 'discord.js';
import type { Db } from '../../db/open.js';
import type { Clock } from '../../util/clock.js';
import type { View } from '../ui/components.js';
import type { Emojis } from '../ui/emojis.js';
import type { Alias } from '../ui/names.js';
import { BlockedNames } from './blocked-names.js';
import type { Channels } from './channels.js';
import { hasCode, reasonOf } from './outcome.js';
import { withoutEmojis, withoutNames, withoutPictures } from './plainer-views.js';

/** A view as a request. */
export interface MessagePayload {
  readonly body: object;
  readonly files: RawFile[];
}

/** Equal for views that show the same. A picture counts by its description. */
export function digestOf({ components }: View): string {
  return hash('sha256', JSON.stringify(components), 'base64');
}

function payloadOf({ components, files = [], ping = [] }: View, ephemeral: boolean): MessagePayload {
  return {
    body: {
      flags: MessageFlags.IsComponentsV2 | (ephemeral ? MessageFlags.Ephemeral : 0),
      components,
      allowed_mentions: { parse: [], users: [...new Set(ping)] },
      attachments: files.map(({ name }, index) => ({ id: String(index), filename: name })),
    },
    files: files.map(({ name, data }) => ({ name, data })),
  };
}

function isAboutEmojis(error: unknown): boolean {
  return (
    hasCode(error, Code.UnknownEmoji) ||
    (hasCode(error, Code.InvalidFormBodyOrContentType) && /emoji/i.test(error.message))
  );
}

/** Discord has many ways to refuse an upload, so any refusal counts that is not known to mean something else. */
function mayBeAboutFiles(error: unknown): boolean {
  return (
    error instanceof DiscordAPIError && [undefined, 'too-large', 'upload-refused'].includes(reasonOf(error))
  );
}

async function passesAutoMod(request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (reasonOf(error) === 'blocked') return false;
    throw error;
  }
}

interface Parts {
  readonly db: Db;
  readonly clock: Clock;
  readonly emojis: Emojis;
}

/** Sends a view, and again in a plainer form while Discord refuses its emojis, its pictures or a name in it. */
export class Payloads {
  readonly #parts: Parts;
  readonly #channels: Channels;
  readonly #blocked: BlockedNames;

  constructor(parts: Parts, channels: Channels) {
    this.#parts = parts;
    this.#channels = channels;
    this.#blocked = new BlockedNames(parts.db, parts.clock);
  }

  /** `edit` changes the message that `request` has sent. */
  async send<T>(
    channelId: string,
    view: View,
    ephemeral: boolean,
    request: (payload: MessagePayload) => Promise<T>,
    edit: (payload: MessagePayload, sent: T) => Promise<unknown> = request,
  ): Promise<T> {
    const serverId = this.#channels.serverOf(channelId) ?? '';
    let shown = withoutNames(
      this.#channels.mayAttach(channelId) ? view : withoutPictures(view),
      this.#blocked.on(serverId),
    );
    let suspects: readonly Alias[] = [];
    let sent: T;
    for (;;) {
      try {
        sent = await request(payloadOf(withoutNames(shown, suspects), ephemeral));
        break;
      } catch (error) {
        if (reasonOf(error) !== 'blocked') shown = this.#plainer(channelId, shown, error);
        else if (suspects.length > 0) throw error;
        else {
          suspects = this.#blocked.suspectsIn(serverId, shown);
          if (suspects.length === 0) throw error;
        }
      }
    }
    if (suspects.length > 0)
      await this.#blocked.narrow(serverId, suspects, (hidden) =>
        passesAutoMod(edit(payloadOf(withoutNames(shown, hidden), false), sent)),
      );
    return sent;
  }

  /** Throws the error if there is nothing left to leave out. */
  #plainer(channelId: string, view: View, error: unknown): View {
    const { emojis } = this.#parts;
    let plainer = view;
    if (isAboutEmojis(error)) {
      emojis.refused();
      plainer = withoutEmojis(view, emojis);
    } else if (mayBeAboutFiles(error)) {
      if (hasCode(error, Code.AccessToFileUploadsHasBeenLimitedForThisGuild))
        this.#channels.refusesUploads(channelId);
      plainer = withoutPictures(view);
    }
    if (digestOf(plainer) === digestOf(view)) throw error;
    return plainer;
  }
}
