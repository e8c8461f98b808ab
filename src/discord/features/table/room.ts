import { Computers } from '../../../computer/computers.js';
import { findEvening } from '../../../ledger/evenings/evenings.js';
import { seenMember } from '../../../ledger/players/players.js';
import { tableWords } from '../../../locales/table.js';
import { Automatic } from '../../../table/automatic.js';
import type { Cut } from '../../../table/dealing.js';
import { comeBack } from '../../../table/seating.js';
import { allTables, type TableRow } from '../../../table/store.js';
import type { Change, Table } from '../../../table/table.js';
import { Tables } from '../../../table/tables.js';
import type { App } from '../../app.js';
import type { Context } from '../../interactions/context.js';
import { publicDisplay } from '../../ui/display.js';
import { notice } from '../../ui/components.js';
import { Cloth } from './cloth.js';
import { readMessages } from './stored.js';
import { ok } from '../../../util/attempt.js';

/** After a restart, so many tables are redrawn at a time. Presses do not wait for it. */
const REDRAWN_AT_ONCE = 4;

/** Someone at a table: seated, or only looking on. */
export interface Visit {
  readonly cloth: Cloth;
  /** None for a user who has never played on this server. */
  readonly player: number | undefined;

  readonly change: (transition: (table: Table, now: number) => Change) => Change;
  readonly cut: () => Cut;
}

/** The open tables, each with its messages. */
export class Room {
  readonly app: App;
  readonly tables: Tables;
  readonly computers: Computers;
  readonly #cloths = new Map<number, Cloth>();

  constructor(app: App) {
    this.app = app;
    this.computers = new Computers({ onError: (err) => app.log.error({ err }, 'A computer player failed') });
    this.tables = new Tables({
      db: app.db,
      clock: app.clock,
      newSeed: app.config.newSeed,
      automatic: new Automatic(this.computers, app.config.computerEffort),
      after: (ms, what, task) => app.after(ms, what, task),
      isOnline: (serverId) => app.discord.isOnline(serverId),
      changed: (table) => app.background('Redrawing a table', () => this.redraw(table)),
    });
  }

  start(): void {
    const rows = allTables(this.app.db).filter(
      (row) => row.closed !== 'unreadable' && this.app.discord.serves(row.serverId),
    );
    for (const row of rows) this.app.background('Taking up a table', () => this.#resume(row));
    const waiting = [...this.#cloths.values()];
    for (let lane = 0; lane < REDRAWN_AT_ONCE; lane++) {
      this.app.background('Redrawing the tables', async () => {
        for (let cloth = waiting.pop(); cloth && !this.app.stopping.aborted; cloth = waiting.pop())
          await this.redraw(cloth.table);
      });
    }
  }

  spread(table: Table, messages?: string): Cloth {
    const cloth = new Cloth(this.app, table, readMessages(messages), () => this.abandon(table));
    this.#cloths.set(table.id, cloth);
    return cloth;
  }

  async redraw(table: Table): Promise<void> {
    const cloth = this.#cloths.get(table.id);
    if (table.closed) this.#cloths.delete(table.id);
    await cloth?.show(table);
  }

  /** Closes a table whose channel is out of reach. A hand under way is not booked. */
  abandon({ id }: Table): void {
    this.tables.change(id, (table) => ok({ ...table, closed: 'unreachable' }));
  }

  /** Runs `act` at the table with that id, or at the channel's. Any press shows that its player is not away. */
  visit(context: Context, id: number | undefined, act: (visit: Visit) => unknown): unknown {
    const { serverId, channelId, user, reply } = context;
    const words = tableWords[context.language];
    const table = id === undefined ? this.tables.inChannel(channelId) : this.tables.find(id);
    const cloth = table && this.#cloths.get(table.id);
    if (!cloth) return reply.private(id === undefined ? words.noTable : words.refusals.closed);
    if (table.serverId !== serverId || table.channelId !== channelId) return reply.private(words.notYours);

    const player = seenMember(this.app.db, serverId, { userId: user.id, name: user.name })?.id;
    if (player !== undefined)
      this.tables.change(table.id, (current, now) => ok(comeBack(current, player, now)));
    return act({
      cloth,
      player,
      change: (transition) => this.tables.change(table.id, transition),
      cut: () => ({ press: context.interactionId, nextSeed: this.app.config.newSeed() }),
    });
  }

  #resume(row: TableRow): unknown {
    const { db, sender, log } = this.app;
    const table = this.tables.resume(row);
    if (table) return this.spread(table, row.messages);
    log.error({ table: row.id, serverId: row.serverId }, 'A stored table cannot be read, and is closed');
    const { language } = publicDisplay(
      this.app,
      row.serverId,
      findEvening(db, row.serverId, row.eveningId)?.language ?? 'de',
    );
    return sender.post(
      row.channelId,
      notice(tableWords[language].closings.unreadable),
      `unreadable ${row.id}`,
    );
  }
}
