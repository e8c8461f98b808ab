import { ComponentType, MessageFlags, RESTJSONErrorCodes as Code, type RawFile } from 'discord.js';
import type { Emojis } from '../ui/emojis.js';
import type { Block, View } from '../ui/components.js';
import { hasCode } from './outcome.js';

/** A view as a request. */
export interface Parcel {
  readonly body: object;
  readonly files: RawFile[];
}

function parcelOf({ components, files = [], ping = [] }: View, ephemeral: boolean): Parcel {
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

/** Pictures are a garnish. A file offered for download is the point of its message, and stays. */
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

export interface Wrapping {
  readonly emojis: Emojis;
  readonly mayAttach: boolean;
  readonly ephemeral?: boolean;
}

/** Sends a view, and again in a plainer form if Discord refuses its pictures or emojis. */
export async function deliver<T>(
  view: View,
  wrapping: Wrapping,
  send: (parcel: Parcel) => Promise<T>,
): Promise<T> {
  const { emojis, mayAttach, ephemeral = false } = wrapping;
  const parcel = parcelOf(mayAttach ? view : withoutPictures(view), ephemeral);
  try {
    return await send(parcel).catch((error: unknown) => {
      if (
        !hasCode(error, Code.UnknownEmoji) &&
        !(hasCode(error, Code.InvalidFormBodyOrContentType) && /emoji/i.test(error.message))
      ) {
        throw error;
      }
      emojis.refused();
      return send({ ...parcel, body: withoutEmojis(parcel.body, emojis) });
    });
  } catch (error) {
    const aboutFiles = hasCode(error, Code.MissingPermissions) || hasCode(error, Code.RequestEntityTooLarge);
    if (!aboutFiles || !mayAttach || withoutPictures(view) === view) throw error;
    return deliver(view, { ...wrapping, mayAttach: false }, send);
  }
}
