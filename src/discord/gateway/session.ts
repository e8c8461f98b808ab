import type { REST } from 'discord.js';
import type { Break } from '../../util/breaks.js';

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
