import { type AnySQLiteColumn, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { ImportId, PlayerId } from '../../util/ids.js';

/**
 * A file brought into a ledger. Its entries are written in many short transactions, so that nobody waits
 * for them, and count only while this one row says `booked`. That makes it all or nothing, both ways.
 */
export const imports = sqliteTable(
  'imports',
  {
    id: integer('id').$type<ImportId>().primaryKey({ autoIncrement: true }),
    serverId: text('server_id').notNull(),
    /** A hash of the file's bytes, so that the same file books once however it is read. */
    checksum: text('checksum').notNull(),
    /** Shared by all copies of one sheet. Null where that is not known: for exports, and in format 2. */
    sheet: text('sheet'),
    /**
     * The reversals by which an import corrects an earlier one count only while both are booked. So they have
     * a row of their own, and this names the later import.
     */
    partOf: integer('part_of')
      .$type<ImportId>()
      .references((): AnySQLiteColumn => imports.id),
    state: text('state', { enum: ['pending', 'booked', 'undone'] }).notNull(),
    entries: integer('entries').notNull(),
    at: integer('at').notNull(),
    /** A player's id; null for the command line. */
    bookedBy: integer('booked_by').$type<PlayerId>(),
    undoneAt: integer('undone_at'),
    undoneBy: integer('undone_by').$type<PlayerId>(),
  },
  (table) => [index('imports_server').on(table.serverId)],
);
