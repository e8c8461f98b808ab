import type { Actor, Sandbox } from '../index.js';
import type { Named, PageOptions, Viewer, World } from './protocol.js';

function named(things: ReadonlyMap<string, Named>): Named[] {
  return Array.from(things.values(), ({ id, name }) => ({ id, name }));
}

export function describeWorld(sandbox: Sandbox, options: PageOptions): World {
  const servers = Array.from(sandbox.community.guilds.values(), ({ id, name, members, roles, channels }) => ({
    id,
    name,
    users: Array.from(members.values(), ({ user, nick }) => ({
      id: user.id,
      name: nick ?? user.name,
      locale: user.locale,
    })),
    roles: named(roles),
    channels: named(channels),
  }));
  return { ...options, bot: sandbox.bot, servers };
}

/** Nobody if the channel is gone, or the user is no member of its server. */
export function actorFor(sandbox: Sandbox, { userId, channelId }: Viewer): Actor | undefined {
  const channel = sandbox.community.channels.get(channelId);
  const member = channel?.guild.members.get(userId);
  return channel && member && sandbox.actor(member.user, channel);
}
