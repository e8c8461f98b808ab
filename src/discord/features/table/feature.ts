import { findMember } from '../../../ledger/players/players.js';
import { leave } from '../../../table/seating.js';
import type { Table } from '../../../table/table.js';
import type { App, Feature } from '../../app.js';
import { on } from '../../interactions/routes.js';
import { openTable, tableCommands } from './commands.js';
import { moveControls } from './moves.js';
import { reviewControl } from './review.js';
import { Room } from './room.js';
import { practiceRoute } from '../../ui/shared-routes.js';
import { seatControls } from './seats.js';
import { ok } from '../../../util/attempt.js';

/** Playing in a channel. */
export function tableFeature(app: App): Feature {
  const room = new Room(app);
  const { tables } = room;
  const tablesOf = (serverId: string): Table[] => tables.all().filter((table) => table.serverId === serverId);
  const abandonAll = (all: readonly Table[]): void => all.forEach((table) => room.abandon(table));

  return {
    commands: tableCommands(room),
    controls: [
      ...seatControls(room),
      ...moveControls(room),
      reviewControl(room),
      on(practiceRoute, (context) =>
        openTable(room, context, { computers: 3, seats: 4, pace: 'normal', level: 'beginner' }),
      ),
    ],
    start: () => room.start(),
    stop: () => room.computers.close(),
    channelGone: ({ serverId, channelId }) =>
      abandonAll(tablesOf(serverId).filter((table) => table.channelId === channelId)),
    serverGone: (serverId) => abandonAll(tablesOf(serverId)),
    ledgerChanged: (serverId) => Promise.all(tablesOf(serverId).map((table) => room.redraw(table))),
    async beforeErase({ serverId, userId }) {
      const open = tablesOf(serverId);
      const player = userId === undefined ? undefined : findMember(app.db, serverId, userId)?.id;
      for (const { id } of open) {
        const after = tables.change(id, (table, now) => {
          if (userId === undefined) return ok({ ...table, closed: 'agreed' });
          return player === undefined ? ok(table) : leave(table, player, now);
        });
        if (after.ok) await room.redraw(after.value);
      }
    },
  };
}
