import type { REST } from 'discord.js';
import type { Logger } from 'pino';
import type { Break } from '../util/breaks.js';
import type { Clock } from '../util/clock.js';
import type { PublicMessage } from '../db/outbox.js';
import type { Db } from '../db/open.js';
import { JobRunner } from '../ledger/jobs/job-runner.js';
import type { Painter } from '../pictures/painter.js';
import type { Command } from './interactions/commands.js';
import type { Config } from './config.js';
import type { MessageSender } from './delivery/message-sender.js';
import type { Outbox } from './delivery/outbox.js';
import type { Drawers } from './delivery/public-messages.js';
import type { Failure } from './delivery/outcome.js';
import type { Emojis } from './ui/emojis.js';
import type { Control } from './interactions/routes.js';

/** The bot's standing with Discord, known from a feature's `start` on. */
export interface Session {
  readonly applicationId: string;
  /** For what is not a message. Messages go through the sender. */
  readonly rest: REST;
  /** Whether the server falls to one of this process's shards. */
  serves(serverId: string): boolean;
  /** A server can have the bot's commands without having the bot. */
  isMember(serverId: string): boolean;
  /** When Discord did not work for that server. Resolves only once it has proved that it does now. */
  breaks(serverId: string): Promise<readonly Break[]>;
}

/** What every feature is made from. */
export interface App {
  readonly db: Db;
  readonly clock: Clock;
  readonly log: Logger;
  readonly config: Config;
  readonly discord: Session;
  readonly sender: MessageSender;
  readonly outbox: Outbox;
  readonly emojis: Emojis;
  readonly painter: Painter;
  readonly jobs: JobRunner;
  readonly stopping: AbortSignal;
  /** Work that nobody awaits. A stop waits for it, and a failure is logged as "`what` failed". */
  background(what: string, task: () => unknown): void;
  /** Background work for later. A stop calls it off, and so does the function returned. */
  after(ms: number, what: string, task: () => unknown): () => void;
  /** Lets every feature let go of the data. Await it, then erase. */
  beforeErase(erasure: Erasure): Promise<void>;
}

export interface Place {
  readonly serverId: string;
  readonly channelId: string;
}

/** One user's data on a server, or without `userId` all of the server's. */
export interface Erasure {
  readonly serverId: string;
  readonly userId?: string;
}

/** One part of the bot. A hook may return a promise. */
export interface Feature {
  readonly commands?: readonly Command[];
  readonly controls?: readonly Control[];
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
