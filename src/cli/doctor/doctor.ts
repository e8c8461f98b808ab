import { checkDiscord } from '../../discord/gateway/checks.js';
import { databasePath, type Environment, loginOf, readEnvironment } from '../environment.js';
import { CommandFailure } from '../failure.js';
import { causeOf, fault, type Finding, fine, note } from './finding.js';
import { checkNode, checkPictures, checkSqlite } from './installation.js';
import { checkHealthPort, checkSettings } from './settings.js';
import { checkBackups, checkDatabase, checkDisk } from './storage.js';

type Found = Finding | Finding[];

interface Check {
  readonly name: string;
  /** The checks without which this one would only repeat their fault. */
  readonly needs?: readonly string[];
  run(): Found | Promise<Found>;
}

async function askDiscord(environment: Environment): Promise<Found> {
  const login = loginOf(environment);
  if (!login) return fault('DISCORD_TOKEN is not set. Put it in the environment or in .env.');
  return (await checkDiscord(login)).map(({ ok, line }) => (ok ? fine(line) : fault(line)));
}

const CHECKS: readonly Check[] = [
  { name: 'Node.js', run: checkNode },
  { name: 'SQLite', run: checkSqlite },
  { name: 'Pictures', run: checkPictures },
  { name: 'Settings', run: checkSettings },
  { name: 'Database', needs: ['SQLite', 'Settings'], run: () => checkDatabase(databasePath()) },
  { name: 'Disk', needs: ['Settings'], run: () => checkDisk(databasePath()) },
  { name: 'Backups', needs: ['SQLite', 'Settings'], run: () => checkBackups(databasePath()) },
  { name: 'Health', needs: ['Settings'], run: () => checkHealthPort(readEnvironment().HEALTH_PORT) },
  { name: 'Discord', needs: ['Settings'], run: () => askDiscord(readEnvironment()) },
];

async function findingsOf(check: Check, failed: ReadonlySet<string>): Promise<Finding[]> {
  const obstacle = check.needs?.find((name) => failed.has(name));
  if (obstacle) return [note(`Not checked, because of ${obstacle}.`)];
  try {
    return [await check.run()].flat();
  } catch (error) {
    return [fault(causeOf(error))];
  }
}

/** Prints a line for each finding. It changes nothing, and can run beside the bot. */
export async function doctor(): Promise<void> {
  const failed = new Set<string>();
  for (const check of CHECKS) {
    for (const { state, line } of await findingsOf(check, failed)) {
      console.log(`${state.padEnd(6)}${check.name.padEnd(10)}${line}`);
      if (state === 'FAIL') failed.add(check.name);
    }
  }
  if (failed.size > 0) throw new CommandFailure(`To be put right: ${[...failed].join(', ')}.`);
}
