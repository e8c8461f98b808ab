import type { Channel } from '../../src/sandbox/index.js';
import type { Table } from '../../src/table/table.js';
import { prepared } from '../../src/db/open.js';
import { storedTable } from '../support/playing.js';
import type { World } from '../support/world.js';

const stateIn = prepared((db) =>
  db.$client.prepare('select state from tables where channel_id = ? and closed is null').pluck(),
);

/** Reads a channel's table from the file. That replays its hand, so it is done only after a change. */
export function tableReader(world: World) {
  const last = new WeakMap<Channel, { state: unknown; table: Table | undefined }>();
  return (channel: Channel) => {
    const state = stateIn(world.db).get(channel.id);
    if (last.get(channel)?.state !== state) last.set(channel, { state, table: storedTable(world, channel) });
    return last.get(channel)?.table;
  };
}
