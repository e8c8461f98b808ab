import { readFileSync, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { openDatabase } from '../db/open.js';
import { exported, type Format } from '../ledger/export/formats.js';
import { bookImport } from '../ledger/import/book.js';
import { undoImport } from '../ledger/import/imports.js';
import { planImport, type Preview } from '../ledger/import/plan.js';
import { MAX_BYTES } from '../ledger/import/problems.js';
import { type Choices, choicesSchema } from '../ledger/import/sheet/choices.js';
import { hasLedger } from '../ledger/settings.js';
import { doubtText, fileWords, omissionsText, problemText } from '../locales/files.js';
import { databasePath, existingDatabase } from './environment.js';
import { CommandFailure } from './failure.js';
import { importIdSchema } from '../util/ids.js';

export interface ImportOptions {
  readonly server: string;
  readonly dryRun?: boolean;
  readonly undo?: number;
}

export async function printLedger(serverId: string, format: Format): Promise<void> {
  const db = openDatabase(existingDatabase());
  if (!hasLedger(db, serverId))
    throw new CommandFailure(`Server ${serverId} has no ledger in ${db.$client.name}.`);
  await pipeline(Readable.from(exported(db, serverId, format)), process.stdout, { end: false });
  db.$client.close();
}

const quoted = (value: string): string => JSON.stringify(value);

function optionFor(answer: Choices): string {
  return Object.entries(answer)
    .map(([key, value]) => {
      const name = key.replace('wholeNumbers', 'whole-numbers');
      return typeof value === 'boolean' ? `--${value ? '' : 'no-'}${name}` : `--${name} ${value}`;
    })
    .join(' ');
}

function show(preview: Preview): void {
  const words = fileWords.en;
  console.log(`${words.layouts[preview.layout]}: ${words.entries(preview.entries)}.`);
  for (const { name, amount } of preview.balances)
    console.log(`${String(amount).padStart(10)}  ${name.replace(/\p{Control}/gu, ' ')}`);
  for (const line of omissionsText(preview, 'en', quoted)) console.log(line);
  for (const doubt of preview.doubts)
    console.error(
      `warning: ${doubtText(doubt, preview.across, 'en', quoted)} Settle it with ${doubt.answers.map(optionFor).join(' or ')}.`,
    );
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
  const choices = choicesSchema.safeParse(options).data;
  if (!choices) throw new CommandFailure('--year takes a year, such as 2025.');
  if (statSync(file).size > MAX_BYTES)
    throw new CommandFailure(problemText({ code: 'too-large' }, 'en', quoted));

  const bytes = readFileSync(file);
  const db = openDatabase(databasePath());
  try {
    const plan = planImport(db, server, bytes, choices, Date.now());
    if (!plan.ok) {
      const hint = plan.refusal.worksAsStandings ? ' Say so with --running.' : '';
      throw new CommandFailure(`${problemText(plan.refusal, 'en', quoted)}${hint} ${words.nothingBooked}`);
    }
    const { preview } = plan.value;
    if (preview.entries === 0) return console.log(words.already);
    show(preview);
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
