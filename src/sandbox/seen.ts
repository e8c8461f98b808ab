import { ComponentType } from 'discord-api-types/v10';
import { type Component, flatten, isSelect, type Select, textsIn } from './schema/components.js';
import type { MessageBody } from './schema/message.js';

export interface SeenFile {
  readonly id: string;
  readonly name: string;
  readonly url: string;
  readonly size: number;
}

export interface SeenButton {
  readonly label: string;
  readonly customId: string;
  readonly disabled: boolean;
  readonly style: number;
  /** Its name. */
  readonly emoji: string | undefined;
}

/** A message as a person sees it: plain JSON, and the same object until the message changes. */
export interface SeenMessage {
  readonly id: string;
  readonly channelId: string;
  readonly ephemeral: boolean;
  /** The bot "is thinking". */
  readonly loading: boolean;
  readonly createdAt: number;
  readonly editedAt?: number;
  readonly content: string;
  readonly components: readonly Component[];
  /** The content and every text display, as Markdown. */
  readonly text: string;
  readonly buttons: readonly SeenButton[];
  readonly menus: readonly Select[];
  readonly files: readonly SeenFile[];
  /** Whom it notified: ids of users and roles, or `everyone`. An edit notifies nobody. */
  readonly pinged: readonly string[];
  readonly replyTo?: string;
  readonly command?: { readonly name: string; readonly userId: string };
}

export type Appearance = Pick<SeenMessage, 'content' | 'components' | 'text' | 'buttons' | 'menus' | 'files'>;

export function appearanceOf(
  content: string,
  components: readonly Component[],
  files: readonly SeenFile[],
): Appearance {
  const parts = flatten(components);
  return {
    content,
    components,
    files,
    text: [content, ...textsIn(components)].filter(Boolean).join('\n'),
    menus: parts.filter(isSelect),
    buttons: parts
      .filter((part) => part.type === ComponentType.Button)
      .map(({ label = '', custom_id: customId = '', disabled = false, style, emoji }) => ({
        label,
        customId,
        disabled,
        style,
        emoji: emoji?.name,
      })),
  };
}

/** Without `allowed_mentions`, every mention notifies. */
export function pingedBy(text: string, allowed: MessageBody['allowed_mentions']): string[] {
  const mentions = text.matchAll(/<@(!|&)?(\d+)>|@(?:everyone|here)/g);
  const pinged = Array.from(mentions).flatMap(([, sign, id]) => {
    if (id === undefined) return !allowed || allowed.parse.includes('everyone') ? 'everyone' : [];
    const kind = sign === '&' ? 'roles' : 'users';
    return !allowed || allowed.parse.includes(kind) || allowed[kind].includes(id) ? id : [];
  });
  return [...new Set(pinged)];
}
