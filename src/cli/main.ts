#!/usr/bin/env node
import { Command } from 'commander';
import { addAdvise } from './advise.js';
import { isExpected } from './failure.js';
import { addLedgerCommands } from './ledger.js';
import { manifest } from './manifest.js';
import { addPrice } from './price.js';
import { addReplay } from './replay.js';
import { addSandbox } from './sandbox.js';
import { addSolve } from './solve.js';
import { addStart } from './start.js';

const program = new Command('schafkopf')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see how it is used.');

addStart(program);
addSandbox(program);
program
  .command('doctor')
  .description('check this host, its settings and database, and Discord’s answer to the token')
  .action(async () => (await import('./doctor/doctor.js')).doctor());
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
