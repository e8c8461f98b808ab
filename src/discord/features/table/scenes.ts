import { eveningTotals } from '../../../ledger/evenings/evenings.js';
import { playerOf } from '../../../ledger/players/players.js';
import { potOf } from '../../../ledger/evenings/pot.js';
import type { Language } from '../../../locales/language.js';
import { eveningOf } from '../../../table/booking.js';
import { sittersOf, type Table } from '../../../table/table.js';
import { tableView } from '../../../table/view.js';
import type { App } from '../../app.js';
import type { Failure } from '../../delivery/outcome.js';
import { privateDisplay } from '../../ui/display.js';
import { type Names, namesAmong } from '../../ui/names.js';
import { explainFailure } from '../../interactions/explanations.js';
import { mention } from '../../ui/text.js';
import type { Scene } from './views/scene.js';

export interface Hindrances {
  /** Why the last message to the channel did not get through. */
  trouble?: Failure | undefined;
  /** AutoMod has blocked a name, so people appear as mentions, which it does not read. */
  namesBlocked?: boolean;
}

export function sceneOf(
  app: App,
  table: Table,
  language: Language,
  { trouble, namesBlocked }: Hindrances,
): Scene {
  const { db, emojis } = app;
  const view = tableView(table);
  const evening = eveningOf(table);
  const totals = view.inMidHand || !table.current ? [] : eveningTotals(db, evening, [table.current.book]);
  const ids = [...sittersOf(table), ...totals]
    .map(({ player }) => player)
    .concat(table.queue, table.current?.players ?? []);
  const players = Array.from(new Set(ids), (id) => playerOf(db, table.serverId, id));
  const names = namesAmong(players, language);
  const mentions: Names = {
    plain: (id) => `#${id}`,
    inert(id) {
      const userId = players.find((player) => player.id === id)?.userId;
      return userId ? mention(userId) : names.inert(id);
    },
  };
  return {
    emojis,
    totals,
    table: view,
    names: namesBlocked ? mentions : names,
    pot: potOf(db, evening),
    trouble: trouble && explainFailure(trouble, language),
    ...privateDisplay(app, table.serverId, language),
  };
}
