import { hash } from 'node:crypto';
import { DiscordAPIError, MessageFlags, RESTJSONErrorCodes as Code, type RawFile } from 'discord.js';
import type { Db } from '../../db/open.js';
import { type Cache, newCache } from '../../util/cache.js';
import { type Clock, DAY, MINUTE } from '../../util/clock.js';
import type { View } from '../ui/components.js';
import type { Emojis } from '../ui/emojis.js';
import { type Alias, aliasesOf } from '../ui/names.js';
import type { Channels } from './channels.js';
import { hasCode, reasonOf } from './outcome.js';
import { withoutEmojis, withoutNames, withoutPictures } from './plainer-views.js';

/** A view as a request. */
export interface MessagePayload {
  readonly body: object;
  readonly files: RawFile[];
}

/** Each try costs a request and alerts the moderators, so a message with more names loses them all at once. */
const MOST_SUSPECTS = 6;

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

/** Names to leave out. If the message then arrives, after the guesses before, that proves one name to be blocked. */
interface Guess {
  readonly hidden: readonly Alias[];
  readonly proves?: Alias;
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
  /** By server, the names that its AutoMod has blocked. */
  readonly #blocked: Cache<readonly string[]>;
  /** By server. Not kept for long, since a new namesake changes an alias. */
  readonly #aliases: Cache<readonly Alias[]>;

  constructor(parts: Parts, channels: Channels) {
    this.#parts = parts;
    this.#channels = channels;
    this.#blocked = newCache(parts.clock, DAY);
    this.#aliases = newCache(parts.clock, MINUTE);
  }

  async send<T>(
    channelId: string,
    view: View,
    ephemeral: boolean,
    request: (payload: MessagePayload) => Promise<T>,
  ): Promise<T> {
    const serverId = this.#channels.serverOf(channelId) ?? '';
    let shown = withoutNames(
      this.#channels.mayAttach(channelId) ? view : withoutPictures(view),
      this.#aliasesOn(serverId),
    );
    let guesses: Guess[] | undefined;
    for (let guess: Guess | undefined = { hidden: [] }; ;) {
      try {
        const answer = await request(payloadOf(withoutNames(shown, guess.hidden), ephemeral));
        if (guess.proves) this.#remember(serverId, guess.proves);
        return answer;
      } catch (error) {
        if (reasonOf(error) === 'blocked') guess = (guesses ??= this.#guessesAt(serverId, shown)).shift();
        else shown = this.#plainer(channelId, shown, error);
        if (!guess) throw error;
      }
    }
  }

  #remember(serverId: string, { plain }: Alias): void {
    this.#blocked.set(serverId, [...(this.#blocked.get(serverId) ?? []), plain.text]);
    this.#aliases.delete(serverId);
  }

  #aliasesOn(serverId: string): readonly Alias[] {
    const blocked = this.#blocked.get(serverId);
    const known = blocked ? this.#aliases.get(serverId) : [];
    if (known) return known;
    const aliases = aliasesOf(this.#parts.db, serverId).filter(({ plain }) => blocked?.includes(plain.text));
    this.#aliases.set(serverId, aliases);
    return aliases;
  }

  /** AutoMod does not say which word it minds: each name alone may be the cause, or several. */
  #guessesAt(serverId: string, view: View): Guess[] {
    const suspects = aliasesOf(this.#parts.db, serverId).filter(
      (each) => withoutNames(view, [each]) !== view,
    );
    if (suspects.length > MOST_SUSPECTS) return [{ hidden: suspects }];
    const alone = suspects.map((proves) => ({ proves, hidden: [proves] }));
    const together = suspects.map((proves, at) => ({ proves, hidden: suspects.slice(0, at + 1) }));
    return [...alone, ...together.slice(1)];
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
