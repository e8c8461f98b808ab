import type { Viewer } from './protocol.js';

/** A viewer as the page's address names it: `?viewer=USER:CHANNEL`. */
export function keyOf({ userId, channelId }: Viewer): string {
  return `${userId}:${channelId}`;
}

export function readViewer(key: string): Viewer {
  const [userId = '', channelId = ''] = key.split(':');
  return { userId, channelId };
}
