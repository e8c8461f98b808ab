import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { systemClock } from '../util/clock.js';
import type { Sandbox } from '../sandbox/index.js';
import { readBehaviour } from './environment.js';
import { CommandFailure, isPortTaken } from './failure.js';

const USUAL_PORT = 4832;

const SUGGESTIONS = [
  '/help',
  '/table open computers:3',
  '/settle players:@Anna, @Sepp, @Resi, @Tom',
  '/leaderboard',
  '/rules',
];

interface Options {
  readonly port?: number;
  readonly database?: string;
}

function portIn(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

async function listening(port: number | undefined): Promise<Sandbox> {
  const { startSandbox } = await import('../sandbox/index.js');
  try {
    return await startSandbox({
      clock: systemClock,
      port: port ?? USUAL_PORT,
      botName: 'Schafkopf',
      keepsLog: false,
    });
  } catch (error) {
    if (!isPortTaken(error)) throw error;
    if (port === undefined) return listening(0);
    throw new CommandFailure(`Port ${port} is in use. Choose another with --port.`);
  }
}

/** A server with four members. The first manages it, and speaks this computer's language. */
function furnish({ community }: Sandbox): string {
  const german = new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('de');
  const guild = community.addGuild({ name: 'Wirtshaus' });
  community.addChannel(guild, { name: 'stammtisch' });
  community.addChannel(guild, { name: 'nebenzimmer' });
  community.addRole(guild, { name: 'Kassier' });
  community.addUser(guild, { name: 'Anna', locale: german ? 'de' : 'en-US', manager: true });
  community.addUser(guild, { name: 'Sepp', locale: 'de' });
  community.addUser(guild, { name: 'Resi', locale: 'de' });
  community.addUser(guild, { name: 'Tom', locale: 'en-US' });
  return guild.id;
}

/** The stand-in forgets its messages when it stops, so unless told otherwise the database goes with them. */
function scratchDatabase(): string {
  const folder = mkdtempSync(join(tmpdir(), 'schafkopf-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'sandbox.db');
}

export async function runSandbox(options: Options): Promise<void> {
  const behaviour = readBehaviour();
  const [{ runBot }, { mountPage }] = await Promise.all([
    import('./run.js'),
    import('../sandbox/web/server.js'),
  ]);
  const sandbox = await listening(options.port);
  try {
    const serverId = furnish(sandbox);
    const database = options.database ?? scratchDatabase();
    mountPage(sandbox, { title: 'Schafkopf', suggestions: SUGGESTIONS });
    await runBot({
      login: { token: sandbox.token, apiUrl: sandbox.apiUrl },
      database,
      behaviour,
      logLevel: behaviour.LOG_LEVEL ?? 'warn',
      announce() {
        console.log(
          `The sandbox is running. Open ${sandbox.url} and try ${SUGGESTIONS.slice(0, 2).join(' or ')}`,
        );
        console.log(`Its server has the id ${serverId}, and its database is ${database}`);
        console.log(options.database ? 'Ctrl+C stops it.' : 'Ctrl+C stops it, and deletes that database.');
      },
    });
  } finally {
    await sandbox.close();
  }
}

export function addSandbox(program: Command): void {
  program
    .command('sandbox')
    .description('try the bot in a browser, on a local stand-in for Discord')
    .option('--port <port>', `the port on 127.0.0.1 (default: ${USUAL_PORT}, or any free one)`, portIn)
    .option('--database <file>', 'keep the ledger in this file (default: a temporary one)')
    .action(runSandbox);
}
