#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { z } from 'zod';
import { addAdvise } from './advise.js';
import { isExpected } from './failure.js';
import { addLedgerCommands } from './ledger.js';
import { addPrice } from './price.js';
import { addReplay } from './replay.js';
import { addSandbox } from './sandbox.js';
import { addSolve } from './solve.js';
import { addStart } from './start.js';

const { version, description } = z
  .object({ version: z.string(), description: z.string() })
  .parse(JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')));

const program = new Command('schafkopf')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see how it is used.');

addStart(program);
addSandbox(program);
addLedgerCommands(program);
addPrice(program);
addReplay(program);
addSolve(program);
addAdvise(program);

// A reader such as `head` has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`error: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? process.exitCode : 1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!isExpected(error)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
