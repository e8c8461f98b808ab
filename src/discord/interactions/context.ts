import {
  ChannelType,
  ComponentType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
  type APIInteraction,
  type APIInteractionGuildMember,
  type APIPingInteraction,
  type APIInteractionDataResolved,
  type APIModalSubmission,
} from 'discord-api-types/v10';
import type { z } from 'zod';
import { languageOf, type Language } from '../../locales/language.js';
import type { Place } from '../hooks.js';
import type { Address, Permission } from '../delivery/outcome.js';
import { personIn, personOf, type Person } from './people.js';
import type { Reply } from './reply.js';

export type OnServer<Interaction> = Interaction & { guild_id: string; member: APIInteractionGuildMember };
export type ServerInteraction = OnServer<Exclude<APIInteraction, APIPingInteraction>>;

/** Who asks, and where. */
export interface Caller extends Place {
  readonly interactionId: string;
  readonly user: Person;
  /** That of the user's Discord, for private messages. */
  readonly language: Language;
  /** Has Manage Server. */
  readonly isManager: boolean;
  readonly roleIds: readonly string[];
  readonly inThread: boolean;
  readonly inPrivateThread: boolean;
  /** What the bot lacks to post here unasked. It can always answer. */
  readonly missingPermission: Permission | undefined;
  readonly mayAttach: boolean;
  /** All that the bot may do here, for `allows`. */
  readonly botPermissions: string;
  /** The largest file that an answer may carry, in bytes. */
  readonly uploadLimit: number;
}

/** One command, click or form. */
export interface Context extends Caller {
  /** The message that was clicked, or from which the form was opened. */
  readonly message: Address | undefined;
  /** What was picked in a menu. */
  readonly values: readonly string[];
  readonly reply: Reply;
  /** A form's fields by name. If they do not fit, the handler ends and the user is told. */
  fields<Fields>(schema: z.ZodType<Fields>): Fields;
  /** Someone picked in a menu or mentioned in an option, if Discord sent their name along. */
  person(userId: string): Person | undefined;
}

/** A form that is not the one its handler expects, such as an older release's. */
export class UnreadableForm extends Error {}

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export function allows(permissions: string, name: keyof typeof PermissionFlagsBits): boolean {
  return (BigInt(permissions) & (PermissionFlagsBits[name] | PermissionFlagsBits.Administrator)) !== 0n;
}

export function callerOf(interaction: ServerInteraction): Caller {
  const { member, channel, app_permissions: own } = interaction;
  const inThread = THREADS.includes(channel?.type ?? ChannelType.GuildText);
  const needed: Permission[] = ['ViewChannel', inThread ? 'SendMessagesInThreads' : 'SendMessages'];
  return {
    interactionId: interaction.id,
    serverId: interaction.guild_id,
    channelId: channel?.id ?? '',
    user: personOf(member.user, member.nick),
    language: languageOf(interaction.locale),
    isManager: allows(member.permissions, 'ManageGuild'),
    roleIds: member.roles,
    inThread,
    inPrivateThread: channel?.type === ChannelType.PrivateThread,
    missingPermission: needed.find((name) => !allows(own, name)),
    mayAttach: allows(own, 'AttachFiles'),
    botPermissions: own,
    uploadLimit: interaction.attachment_size_limit,
  };
}

export function clickedIn({ message }: ServerInteraction): Address | undefined {
  if (!message) return undefined;
  const ephemeral = ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  return { channelId: message.channel_id, messageId: message.id, ephemeral };
}

function fieldValues({ components }: APIModalSubmission): Record<string, unknown> {
  const fields = components.flatMap((each) => (each.type === ComponentType.Label ? [each.component] : []));
  return Object.fromEntries(
    fields.map((field) => [field.custom_id, 'values' in field ? field.values : (field.value ?? undefined)]),
  );
}

export function resolvedIn({ data }: ServerInteraction): APIInteractionDataResolved | undefined {
  const resolved = 'resolved' in data ? data.resolved : undefined;
  return resolved && !('messages' in resolved) ? resolved : undefined;
}

export function contextOf(interaction: ServerInteraction, caller: Caller, reply: Reply): Context {
  return {
    ...caller,
    reply,
    message: clickedIn(interaction),
    values: 'values' in interaction.data ? interaction.data.values : [],
    person: (userId) => (userId === caller.user.id ? caller.user : personIn(resolvedIn(interaction), userId)),
    fields(schema) {
      const fields = schema.safeParse(
        interaction.type === InteractionType.ModalSubmit ? fieldValues(interaction.data) : {},
      );
      if (!fields.success) throw new UnreadableForm();
      return fields.data;
    },
  };
}
