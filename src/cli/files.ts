import { readFileSync, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { openDatabase } from '../db/open.js';
import { exported, type Format } from '../ledger/export/formats.js';
import { bookImport } from '../ledger/import/book.js';
import { undoImport } from '../ledger/import/imports.js';
import { planImport } from '../ledger/import/plan.js';
import { hasLedger, settingsOf } from '../ledger/settings.js';
import { fileWords } from '../locales/files.js';
import { databasePath, existingDatabase } from './environment.js';
import { CommandFailure } from './failure.js';
import { choicesIn, refusalText, showPreview } from './import-preview.js';
import { refuseHalfMoved, runMove, serverFileAt } from './moving.js';
import { importIdSchema } from '../util/ids.js';

/** What Node.js reads at once. Below it an export may have any size, and `planImport` holds a sheet to its limit. */
const MOST_READABLE = 2 ** 31 - 1;

export interface ImportOptions {
  readonly server: string;
  readonly dryRun?: boolean;
  readonly undo?: number;
  readonly column?: string[];
  readonly row?: string[];
}

export async function printLedger(serverId: string, format: Format): Promise<void> {
  const db = openDatabase(existingDatabase());
  if (!hasLedger(db, serverId))
    throw new CommandFailure(`Server ${serverId} has no ledger in ${db.$client.name}.`);
  refuseHalfMoved(db, serverId);
  if (format !== 'server')
    console.error('These are the entries only. To move a server, use --format server.');
  await pipeline(Readable.from(exported(db, serverId, format)), process.stdout, { end: false });
  db.$client.close();
}

function undo(serverId: string, number: number): void {
  const id = importIdSchema.safeParse(number).data;
  const db = openDatabase(existingDatabase());
  if (id === undefined || !undoImport(db, serverId, id, { at: Date.now() }).ok)
    throw new CommandFailure(fileWords.en.noImport);
  db.$client.close();
  console.log(fileWords.en.undone(id));
}

export async function runImport(file: string | undefined, options: ImportOptions): Promise<void> {
  const { server, dryRun } = options;
  const words = fileWords.en;
  if (options.undo !== undefined) return undo(server, options.undo);
  if (file === undefined) throw new CommandFailure('Name the file to import.');
  const wholeServer = await serverFileAt(file);
  if (wholeServer) return runMove(wholeServer, server, dryRun);
  const choices = choicesIn(options);
  if (statSync(file).size > MOST_READABLE)
    throw new CommandFailure(refusalText({ code: 'too-large' }, choices));

  const bytes = readFileSync(file);
  const db = openDatabase(databasePath());
  try {
    refuseHalfMoved(db, server);
    const plan = await planImport(db, server, bytes, choices, Date.now(), { anySize: true });
    if (!plan.ok) throw new CommandFailure(refusalText(plan.refusal, choices));
    const { preview } = plan.value;
    if (preview.entries === 0) return console.log(words.already);
    showPreview(preview, choices, settingsOf(db, server).timeZone);
    if (dryRun) return console.log(words.nothingBooked);
    const id = await bookImport(db, server, plan.value, { at: Date.now() });
    console.log(
      id === undefined
        ? words.already
        : `Import ${id} is booked. To take it back: schafkopf import --server ${server} --undo ${id}`,
    );
  } finally {
    db.$client.close();
  }
}
