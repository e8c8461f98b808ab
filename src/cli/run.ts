import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import type { LevelWithSilent, Logger } from 'pino';
import { SECOND, systemClock } from '../util/clock.js';
import { Disk } from '../db/disk.js';
import { lockDatabase } from '../db/lock.js';
import { openDatabase } from '../db/open.js';
import { type Bot, startBot } from '../discord/bot.js';
import { type Config, DEFAULT_CONFIG, type Login } from '../discord/config.js';
import { FEATURES } from '../discord/features/index.js';
import type { Check } from '../discord/gateway/checks.js';
import { Findings } from '../discord/gateway/findings.js';
import { LoginRefused } from '../discord/gateway/login.js';
import { createLog } from '../discord/log.js';
import type { Behaviour } from './environment.js';
import { CommandFailure } from './failure.js';
import { serveHealth } from './health.js';
import { keepDailyBackups } from '../db/daily-backups.js';

/** Every move is saved before it is shown, so all that a stop can cut short is a message. */
const STOP_PATIENCE = 8 * SECOND;

export interface Run {
  readonly login: Login;
  readonly database: string;
  readonly healthPort?: number;
  readonly behaviour: Behaviour;
  readonly logLevel: LevelWithSilent;
  /** Hears of each step of the start-up. What happens later goes into the log. */
  readonly report?: (check: Check) => void;
  readonly announce: (bot: Bot, checks: readonly Check[]) => void;
}

function configOf({ ALLOW_CURRENCIES, COMPUTER_THINK_MS }: Behaviour): Config {
  return { ...DEFAULT_CONFIG, allowCurrencies: ALLOW_CURRENCIES, computerEffort: { ms: COMPUTER_THINK_MS } };
}

/** Node would print an error whole, and one from discord.js holds a token and a player's cards. */
function logStrayErrors(log: Logger): void {
  process.stderr.on('error', () => undefined);
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise was left rejected'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Crashed');
    process.exit(1);
  });
}

/** npm passes on a Ctrl+C that the terminal has sent already, so a second signal changes nothing. */
function signalled(): Promise<undefined> {
  return new Promise((done) => {
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => done(undefined));
  });
}

async function stop(bot: Bot, log: Logger): Promise<void> {
  const overdue = await Promise.race([bot.stop(), setTimeout(STOP_PATIENCE, true, { ref: false })]);
  if (overdue) log.warn('Stopped with messages still unsent');
  else log.info('Stopped');
}

/** Runs the bot until a signal stops it, Discord refuses it or the disk fails. The process ends soon after. */
export async function runBot({
  login,
  database,
  healthPort,
  behaviour,
  logLevel,
  report,
  announce,
}: Run): Promise<void> {
  // On a large machine V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=100');
  if (database.trim() === ':memory:') throw new CommandFailure('The database must be a file, not :memory:.');
  const lock = lockDatabase(database);
  if (!lock) throw new CommandFailure(`Another bot is already running on ${database}.`);
  const db = openDatabase(database);
  const disk = new Disk(db);
  const log = createLog(logLevel, process.stderr);
  const stopping = signalled();
  logStrayErrors(log);
  const stopBackups = keepDailyBackups(database, systemClock, (err) => log.error({ err }, 'A backup failed'));

  let bot: Bot | undefined;
  const findings = new Findings((check) =>
    report && !bot ? report(check) : log[check.ok ? 'info' : 'warn'](check.line),
  );
  try {
    report?.({ ok: true, line: `The database is ${resolve(database)}.` });
    if (healthPort) (await serveHealth(healthPort, { db, disk, findings, bot: () => bot })).unref();
    const parts = {
      findings,
      login,
      db,
      disk,
      log,
      clock: systemClock,
      config: configOf(behaviour),
      features: FEATURES,
    };
    bot = await Promise.race([startBot(parts), stopping]);
    if (!bot) return;
    announce(bot, findings.all);
    const failure = await Promise.race([bot.lost, disk.failed, stopping]);
    await stop(bot, log);
    if (failure) throw failure;
    await disk.flushed();
  } catch (error) {
    throw error instanceof LoginRefused ? new CommandFailure(error.message) : error;
  } finally {
    await stopBackups();
    await disk.close();
    db.$client.close();
    lock.release();
    // discord.js can leave a timer or a socket behind that would keep the process alive.
    void setTimeout(SECOND / 4, undefined, { ref: false }).then(() => process.exit());
  }
}
