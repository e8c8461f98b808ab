import type { Break } from '../util/breaks.js';
import { type Clock, SECOND } from '../util/clock.js';
import { type Db, transaction } from '../db/open.js';
import { redrawMessages } from '../db/outbox.js';
import { endEvening } from '../ledger/evenings/plays.js';
import { findMember } from '../ledger/players/players.js';
import type { Automatic } from './automatic.js';
import { booked } from './booking.js';
import { oweMessages, postBoard } from './messages.js';
import { type Opening, openTable } from './opening.js';
import { costsSomeone, dueOf, HEARTBEAT, madeUpFor, resumed } from './schedule.js';
import { leave } from './seating.js';
import { findTable, markClosed, saveTable, tableOf, type TableRow } from './store.js';
import type { Change, Table } from './table.js';
import { ok, refused } from '../util/attempt.js';
import type { TableId } from '../util/ids.js';

const TABLES_TO_A_SERVER = 200;
/** How long a table rests after a move could not be saved. */
const REST = 10 * SECOND;

export type Transition = (table: Table, now: number) => Change;

export interface Surroundings {
  readonly db: Db;
  readonly clock: Clock;
  readonly automatic: Automatic;
  readonly newSeed: () => string;
  readonly after: (ms: number, what: string, task: () => unknown) => () => void;
  /** When people at the table could not see or answer. Resolves only once they are known to be able to. */
  readonly breaksAt: (table: Table) => Promise<readonly Break[]>;
}

/** The open tables. Every change is saved, with what it books and the messages it owes, before anyone hears of it. */
export class Tables {
  readonly #around: Surroundings;
  readonly #open = new Map<TableId, { table: Table; cancel: () => void }>();

  constructor(surroundings: Surroundings) {
    this.#around = surroundings;
  }

  on(serverId: string): Table[] {
    return this.#all().filter((table) => table.serverId === serverId);
  }

  #all(): Table[] {
    return Array.from(this.#open.values(), ({ table }) => table);
  }

  find(id: TableId): Table | undefined {
    return this.#open.get(id)?.table;
  }

  /** Open or closed. */
  read(id: TableId): Table | undefined {
    return this.find(id) ?? findTable(this.#around.db, id);
  }

  newSeed(): string {
    return this.#around.newSeed();
  }

  inChannel(channelId: string): Table | undefined {
    return this.#all().find((table) => table.channelId === channelId);
  }

  /** Takes up a stored table after a restart. One that cannot be read is closed, and its row kept. */
  resume(row: TableRow): Table | undefined {
    const { db, clock } = this.#around;
    const table = tableOf(row);
    if (table) return this.#keep(resumed(table, row.savedAt, clock.now()));
    transaction(db, () => {
      markClosed(db, row.id, 'unreadable');
      endEvening(db, { id: row.eveningId, serverId: row.serverId }, { at: clock.now() });
      postBoard(db, { ...row, evening: row.eveningId });
      redrawMessages(db, 'reminder', [row.id]);
    });
    return undefined;
  }

  open(opening: Opening): Change {
    const { db, clock, newSeed } = this.#around;
    if (this.inChannel(opening.channelId)) return refused('channelTaken');
    if (opening.computers >= opening.seats) return refused('tooManyComputers');
    if (this.on(opening.serverId).length >= TABLES_TO_A_SERVER) return refused('tooManyTables');
    const table = transaction(db, () => {
      const opened = openTable(db, opening, newSeed(), clock.now());
      postBoard(db, opened);
      return opened;
    });
    return ok(this.#keep(table));
  }

  /** For when nothing has changed at an open table, and yet its messages are to look different. */
  redraw(id: TableId): void {
    const table = this.find(id);
    if (table) oweMessages(this.#around.db, table, table);
  }

  /** Gives whoever is awaited their full time, after a while in which they could not press. */
  startWaitAgain(id: TableId): void {
    this.change(id, (table, now) => ok({ ...table, wait: { ...table.wait, since: now } }));
  }

  /** Closes a table whose channel is out of reach. A hand under way is not booked. */
  abandon(id: TableId): void {
    this.change(id, (table) => ok({ ...table, closed: 'unreachable' }));
  }

  closeAll(serverId: string): void {
    for (const { id } of this.on(serverId)) this.change(id, (table) => ok({ ...table, closed: 'agreed' }));
  }

  /** Has a user leave every table of the server. */
  unseat(serverId: string, userId: string): void {
    const player = findMember(this.#around.db, serverId, userId)?.id;
    if (player === undefined) return;
    for (const { id } of this.on(serverId)) this.change(id, (table, now) => leave(table, player, now));
  }

  /** Throws if the change cannot be saved, and then nothing has changed. `bringsDown` posts the board anew. */
  change(id: TableId, transition: Transition, { bringsDown = false } = {}): Change {
    const { db, clock } = this.#around;
    const before = this.find(id);
    if (!before) return refused('closed');
    const now = clock.now();
    const change = transition(before, now);
    if (!change.ok || change.value === before) return change;
    let after: Table;
    try {
      after = transaction(db, () => {
        const table = booked(db, before, change.value, now);
        saveTable(db, table, now);
        oweMessages(db, before, table);
        if (bringsDown) postBoard(db, table);
        return table;
      });
    } catch (error) {
      // Nobody is charged for time in which their move could not be saved.
      this.#keep({ ...before, wait: { ...before.wait, since: now + REST } });
      throw error;
    }
    return ok(this.#keep(after));
  }

  #keep(table: Table): Table {
    this.#open.get(table.id)?.cancel();
    if (table.closed) this.#open.delete(table.id);
    else this.#open.set(table.id, { table, cancel: this.#schedule(table) });
    return table;
  }

  #schedule(table: Table): () => void {
    const { after, clock, automatic, breaksAt } = this.#around;
    const due = dueOf(table);
    const wait = Math.max(0, due.at - clock.now());
    if (wait > HEARTBEAT)
      return after(HEARTBEAT, 'Saving a table', () => this.change(table.id, (same) => ok({ ...same })));

    const prepared = automatic.prepare(table, due);
    const moveOn = async (instead?: Table): Promise<void> => {
      const step = await prepared;
      // A press may have come first.
      if (this.find(table.id) === table) this.change(table.id, (_, now) => ok(instead ?? step(now)));
    };
    return after(wait, 'Moving a table on', () => {
      if (!costsSomeone(table, due)) return moveOn();
      // Not awaited, since a stop must not wait for the end of an outage.
      void breaksAt(table).then((breaks) =>
        after(0, 'Moving a table on', () => moveOn(madeUpFor(table, due, breaks))),
      );
      return undefined;
    });
  }
}
