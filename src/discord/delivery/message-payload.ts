import { hash } from 'node:crypto';
import { ComponentType, MessageFlags, RESTJSONErrorCodes as Code, type RawFile } from 'discord.js';
import type { Emojis } from '../ui/emojis.js';
import type { Block, View } from '../ui/components.js';
import { hasCode } from './outcome.js';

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

/** A message can do without its pictures. A file offered for download is the point of its message, and stays. */
function withoutPictures(view: View): View {
  const pictures = new Set<string>();
  const stays = (block: View['components'][number] | Block): boolean => {
    if (block.type !== ComponentType.MediaGallery) return true;
    for (const { media } of block.items) pictures.add(media.url);
    return false;
  };
  const components = view.components
    .filter(stays)
    .map((block) =>
      block.type === ComponentType.Container
        ? { ...block, components: block.components.filter(stays) }
        : block,
    );
  if (pictures.size === 0) return view;
  return {
    ...view,
    components,
    files: view.files?.filter(({ name }) => !pictures.has(`attachment://${name}`)),
  };
}

function withoutEmojis(value: object, emojis: Emojis): object {
  const stripped = (each: unknown): unknown => {
    if (typeof each === 'string')
      return each.replace(/<a?:(\w+):\d+>/g, (_, name: string) => emojis.textOf(name));
    if (Array.isArray(each)) return each.map(stripped);
    return typeof each === 'object' && each !== null ? withoutEmojis(each, emojis) : each;
  };
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => key !== 'emoji')
      .map(([key, each]) => [key, stripped(each)]),
  );
}

export interface PayloadOptions {
  readonly emojis: Emojis;
  readonly mayAttach: boolean;
  readonly ephemeral?: boolean;
}

/** Sends a view, and again in a plainer form if Discord refuses its pictures or emojis. */
export async function deliver<T>(
  view: View,
  options: PayloadOptions,
  send: (payload: MessagePayload) => Promise<T>,
): Promise<T> {
  const { emojis, mayAttach, ephemeral = false } = options;
  const payload = payloadOf(mayAttach ? view : withoutPictures(view), ephemeral);
  try {
    return await send(payload).catch((error: unknown) => {
      if (
        !hasCode(error, Code.UnknownEmoji) &&
        !(hasCode(error, Code.InvalidFormBodyOrContentType) && /emoji/i.test(error.message))
      ) {
        throw error;
      }
      emojis.refused();
      return send({ ...payload, body: withoutEmojis(payload.body, emojis) });
    });
  } catch (error) {
    const aboutFiles = hasCode(error, Code.MissingPermissions) || hasCode(error, Code.RequestEntityTooLarge);
    if (!aboutFiles || !mayAttach || withoutPictures(view) === view) throw error;
    return deliver(view, { ...options, mayAttach: false }, send);
  }
}
