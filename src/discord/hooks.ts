import type { MessageKind, PublicMessage } from '../db/outbox.js';
import type { Failure } from './delivery/outcome.js';
import type { View } from './ui/components.js';

/** Draws a message from stored state. Nothing means that it should not exist. */
export type Drawer = (
  message: PublicMessage & { readonly details: string | null },
) => View | undefined | Promise<View | undefined>;

export type Drawers = Readonly<Partial<Record<MessageKind, Drawer>>>;

export interface Place {
  readonly serverId: string;
  readonly channelId: string;
}

/** One user's data on a server, or without `userId` all of the server's. */
export interface Erasure {
  readonly serverId: string;
  readonly userId?: string;
}

/** What a part of the bot is asked and told. A hook may return a promise. */
export interface Hooks {
  /** How each of its kinds of public message is drawn. */
  readonly messages?: Drawers;
  /** A public message was posted, or posting or editing it has failed. */
  messageSent?(message: PublicMessage, request: 'post' | 'edit', failure: Failure | undefined): void;
  /** After the login and before the first interaction, which waits for it. */
  start?(): unknown;
  /** After the last interaction, while messages can still be sent and the database is open. */
  stop?(): unknown;
  /** A thread was locked or unlocked, or the bot was added to it. */
  threadChanged?(channelId: string, isLocked: boolean): unknown;
  /** A channel or thread was deleted. */
  channelGone?(place: Place): unknown;
  /** The bot was removed from the server. */
  serverGone?(serverId: string): unknown;
  beforeErase?(erasure: Erasure): unknown;
}
