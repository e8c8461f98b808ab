import type { Command } from 'commander';
import { loginOf, readEnvironment } from './environment.js';
import { CommandFailure } from './failure.js';
import { runSandbox } from './sandbox.js';

async function start({ orSandbox }: { orSandbox?: boolean }): Promise<void> {
  const environment = readEnvironment();
  const login = loginOf(environment);
  if (!login) {
    if (!orSandbox) {
      throw new CommandFailure(
        'DISCORD_TOKEN is not set. Put it in the environment or in .env, or try `schafkopf sandbox`, which needs none.',
      );
    }
    console.log('DISCORD_TOKEN is not set, so this is the sandbox. See .env.example to run on Discord.');
    return runSandbox({});
  }

  const { runBot } = await import('./run.js');
  await runBot({
    login,
    database: environment.DATABASE_PATH,
    healthPort: environment.HEALTH_PORT,
    behaviour: environment,
    logLevel: environment.LOG_LEVEL ?? 'info',
    report: ({ ok, line }) => console.log(`${ok ? '✓' : '✗'} ${line}`),
    announce({ inviteLink }, checks) {
      const state = checks.every(({ ok }) => ok)
        ? 'is running'
        : 'has started, but what is marked ✗ does not work yet';
      console.log(`The bot ${state}. Invite it to a server: ${inviteLink}`);
    },
  });
}

export function addStart(program: Command): void {
  program
    .command('start')
    .description('run the bot on Discord, as the environment or .env says')
    .option('--or-sandbox', 'run the sandbox if there is no token')
    .action(start);
}
