import type { PermissionFlagsBits } from 'discord-api-types/v10';

export type Permission = keyof typeof PermissionFlagsBits;

export interface Role {
  readonly id: string;
  readonly name: string;
}

export interface User extends Role {
  name: string;
  locale: string;
  readonly bot: boolean;
}

export interface Standing {
  readonly nick?: string;
  /** Has Manage Server. */
  readonly manager?: boolean;
  readonly roles?: readonly Role[];
}

export interface Member extends Standing {
  readonly user: User;
}

export interface Guild extends Role {
  readonly members: Map<string, Member>;
  readonly roles: Map<string, Role>;
  readonly channels: Map<string, Channel>;
  hasBot: boolean;
  /** Installed without the `bot` scope: its commands arrive, though it is no member. */
  commandsOnly?: boolean;
  /** What AutoMod blocks. */
  banned?: RegExp;
}

export interface Channel extends Role {
  readonly guild: Guild;
  /** Only a thread has one. */
  readonly parent?: Channel;
  /** What the bot may not do here. */
  readonly denied: Set<Permission>;
  state: 'open' | 'archived' | 'locked';
  /** A private thread is closed to the bot, whatever its permissions, until it is a member. */
  private?: { hasBot: boolean };
}

interface Named {
  readonly name?: string;
  readonly id?: string;
}

/** Discord's ids hold a time above their lowest 22 bits, and a server's shard follows from that part. */
const SHIFT = 22n;

export function shardOf(guildId: string, shards: number): number {
  return Number((BigInt(guildId) >> SHIFT) % BigInt(shards));
}

/** Servers, channels and people. Their ids are the same on every run, so a database that is kept still fits. */
export class Community {
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly users = new Map<string, User>();
  readonly #changed: (added?: Guild) => void;
  #ids = 2n ** 38n;

  constructor(changed: (added?: Guild) => void) {
    this.#changed = changed;
  }

  addGuild({ name = 'Server', id = this.#nextId() }: Named = {}): Guild {
    const guild = { id, name, members: new Map(), roles: new Map(), channels: new Map(), hasBot: true };
    this.guilds.set(id, guild);
    this.#changed(guild);
    return guild;
  }

  /** In a channel, it is a thread. */
  addChannel(within: Guild | Channel, { name = 'general', id = this.#nextId() }: Named = {}): Channel {
    const place = 'guild' in within ? { guild: within.guild, parent: within } : { guild: within };
    const channel: Channel = { id, name, ...place, denied: new Set(), state: 'open' };
    for (const index of [this.channels, place.guild.channels]) index.set(id, channel);
    this.#changed();
    return channel;
  }

  addRole(guild: Guild, { name = 'Role', id = this.#nextId() }: Named): Role {
    const role = { id, name };
    guild.roles.set(id, role);
    this.#changed();
    return role;
  }

  addUser(guild: Guild, about: Named & Standing & { locale?: string; bot?: boolean }): User {
    const { name = 'User', id = this.#nextId(), locale = 'en-US', bot = false, ...standing } = about;
    const user = { id, name, locale, bot };
    this.users.set(id, user);
    this.addMember(guild, user, standing);
    return user;
  }

  addMember(guild: Guild, user: User, standing: Standing = {}): void {
    guild.members.set(user.id, { user, ...standing });
    this.#changed();
  }

  updateUser(user: User, change: { name?: string; locale?: string }): void {
    Object.assign(user, change);
    this.#changed();
  }

  #nextId(): string {
    return String(++this.#ids << SHIFT);
  }
}
