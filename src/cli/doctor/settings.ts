import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:net';
import { z } from 'zod';
import { SECOND } from '../../util/clock.js';
import { ENV_FILE, hasEnvFile } from '../env-file.js';
import { readEnvironment } from '../environment.js';
import { isPortTaken } from '../failure.js';
import { fault, type Finding, fine, note } from './finding.js';

const READABLE_BY_ALL = 0o004;

export function checkSettings(): Finding {
  const { DISCORD_TOKEN: token } = readEnvironment();
  if (!hasEnvFile()) return fine(`Read from the environment. There is no ${ENV_FILE} in ${process.cwd()}.`);
  // Windows has no such bits, and reports them all as set.
  const exposed = token && process.platform !== 'win32' && statSync(ENV_FILE).mode & READABLE_BY_ALL;
  return exposed
    ? note(`${ENV_FILE} is valid, but every user of this host may read it. Run: chmod 600 ${ENV_FILE}`)
    : fine(`Read from the environment and ${ENV_FILE}.`);
}

const healthSchema = z.looseObject({ ok: z.boolean(), discord: z.boolean(), database: z.boolean() });

async function askHealth(port: number): Promise<Finding> {
  const health = await fetch(`http://127.0.0.1:${port}/health`, {
    redirect: 'error',
    signal: AbortSignal.timeout(5 * SECOND),
  })
    .then(async (response) => healthSchema.parse(await response.json()))
    .catch(() => undefined);
  if (!health) return fault(`Another program has port ${port}. Choose another HEALTH_PORT.`);
  return health.ok
    ? fine(`A bot answers on port ${port}, and is well.`)
    : fault(`A bot answers on port ${port}, and is not well: ${JSON.stringify(health)}`);
}

export async function checkHealthPort(port: number | undefined): Promise<Finding> {
  if (port === undefined) return fine('Off, since HEALTH_PORT is not set.');
  const server = createServer();
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    if (isPortTaken(error)) return askHealth(port);
    throw error;
  }
  await once(server.close(), 'close');
  return fine(`Port ${port} is free.`);
}
