import { createReadStream, statSync } from 'node:fs';
import { type Db, openDatabase } from '../db/open.js';
import { isServerFile, type ServerFile } from '../ledger/moving/file.js';
import { moveServer } from '../ledger/moving/move.js';
import { isHalfMoved } from '../ledger/moving/moves.js';
import { fileWords } from '../locales/files.js';
import { moveRefusalText, movingWords } from '../locales/moving.js';
import { databasePath } from './environment.js';
import { CommandFailure } from './failure.js';

/** Nothing for any other file. A pipe is not looked into, since that would use it up. */
export async function serverFileAt(path: string): Promise<ServerFile | undefined> {
  const file = { open: () => createReadStream(path) };
  return statSync(path).isFile() && (await isServerFile(file)) ? file : undefined;
}

export function refuseHalfMoved(db: Db, serverId: string): void {
  if (isHalfMoved(db, serverId))
    throw new CommandFailure(
      `A move into server ${serverId} is not finished. Wait, or if it broke off, import its file again.`,
    );
}

export async function runMove(
  file: ServerFile,
  serverId: string,
  dryRun: boolean | undefined,
): Promise<void> {
  const [words, { nothingBooked }] = [movingWords.en, fileWords.en];
  const db = openDatabase(databasePath());
  try {
    const moved = await moveServer(db, serverId, file, { at: Date.now(), dryRun });
    if (moved.ok)
      return console.log(`${words.contents(moved.value)}\n${dryRun ? nothingBooked : words.moved}`);
    const why = `${moveRefusalText(moved.refusal, 'en', JSON.stringify)} ${nothingBooked}`;
    if (moved.refusal.code !== 'allThere') throw new CommandFailure(why);
    console.log(why);
  } finally {
    db.$client.close();
  }
}
