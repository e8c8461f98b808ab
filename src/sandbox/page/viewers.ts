// Who looks at which channel. It is kept in the address, so a reload or a second tab shows the same.
import type { Named, Person, Server, Viewer, World } from '../web/protocol.js';
import { keyOf, readViewer } from '../web/viewer.js';

const MOST_PANES = 4;

export interface Place {
  viewer: Viewer;
  server: Server;
  channel: Named;
  user: Person;
}

export function readViewers(): Viewer[] {
  return new URLSearchParams(location.search).getAll('viewer').slice(0, MOST_PANES).map(readViewer);
}

export function writeViewers(viewers: Viewer[]): void {
  history.replaceState(null, '', `?${viewers.map((viewer) => `viewer=${keyOf(viewer)}`).join('&')}`);
}

/** An unknown user or channel gives way to the first that there is. */
export function locate({ servers }: World, viewers: Viewer[]): Place[] {
  return (viewers.length > 0 ? viewers : [{ userId: '', channelId: '' }]).flatMap(({ userId, channelId }) => {
    const server = servers.find(({ channels }) => channels.some(({ id }) => id === channelId)) ?? servers[0];
    const channel = server?.channels.find(({ id }) => id === channelId) ?? server?.channels[0];
    const user = server?.users.find(({ id }) => id === userId) ?? server?.users[0];
    if (!server || !channel || !user) return [];
    return { viewer: { userId: user.id, channelId: channel.id }, server, channel, user };
  });
}

export function sideBySide({ server, channel, user }: Place): Viewer[] {
  return [user, ...server.users.filter((other) => other !== user)]
    .slice(0, MOST_PANES)
    .map(({ id }) => ({ userId: id, channelId: channel.id }));
}
