import { existsSync } from 'node:fs';
import { z } from 'zod';
import { listBackups } from '../db/backup-folder.js';
import type { Login } from '../discord/config.js';
import { readEnvFile } from './env-file.js';
import { CommandFailure } from './failure.js';

const whole = (min: number, max: number): z.ZodType<number, string> => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number(error).min(min, error).max(max, error));
};

const storageSchema = z.object({
  DATABASE_PATH: z
    .string()
    .refine(
      (path) => existsSync(path) || !/^(~[\\/]|\$[{A-Z]|%\w+%)/.test(path),
      'must be written out, since ~ and variables are not expanded',
    )
    .default('data/schafkopf.db'),
});

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const MOST_SHARDS = 65_536;

const behaviourSchema = z.object({
  ALLOW_CURRENCIES: z.stringbool('must be true or false').default(false),
  COMPUTER_THINK_MS: whole(10, 10_000).default(1000),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .optional(),
});

const botSchema = z
  .object({
    ...storageSchema.shape,
    ...behaviourSchema.shape,
    DISCORD_TOKEN: z.string().optional(),
    DISCORD_API_URL: z
      .url({
        protocol: /^https?$/,
        error: 'must be an http or https address, such as https://discord.com/api',
      })
      // discord.js adds the version itself.
      .transform((url) => url.replace(/(\/v10)?\/*$/, ''))
      .optional(),
    HEALTH_PORT: whole(1, 65_535).optional(),
    SHARD_COUNT: whole(1, MOST_SHARDS).optional(),
    SHARD_IDS: z
      .string()
      .regex(/^\d+([\s,;]+\d+)*$/, 'must be whole numbers separated by commas, such as 0,1')
      .transform((list) => [...new Set(list.split(/\D+/).map(Number))])
      .optional(),
  })
  .refine(({ SHARD_IDS: ids = [], SHARD_COUNT: count = 0 }) => ids.every((id) => id < count), {
    path: ['SHARD_IDS'],
    error: 'needs a SHARD_COUNT that is greater than each of them',
    when: ({ issues }) => issues.length === 0,
  });

export type Behaviour = z.output<typeof behaviourSchema>;
export type Environment = z.output<typeof botSchema>;

/** The environment wins over `.env`, and a blank value is no value. */
function read<Schema extends z.ZodObject>(schema: Schema): z.output<Schema> {
  const given = [readEnvFile(Object.keys(schema.shape)), process.env]
    .flatMap((source) => Object.entries(source))
    .map(([name, value = '']) => [name, value.trim()] as const)
    .filter(([, value]) => value !== '');
  const values = schema.safeParse(Object.fromEntries(given));
  if (values.success) return values.data;
  const problems = new Set(values.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`));
  throw new CommandFailure([...problems].join(' '));
}

/** For the commands that work without Discord, whatever else the environment holds. */
export function databasePath(): string {
  return read(storageSchema).DATABASE_PATH;
}

/** Opening would make a new database, and so hide a wrong path. Beside backups it refuses to, and names them. */
export function existingDatabase(): string {
  const path = databasePath();
  if (!existsSync(path) && listBackups(path).length === 0)
    throw new CommandFailure(`There is no database at ${path}. Check DATABASE_PATH.`);
  return path;
}

export function readBehaviour(): Behaviour {
  return read(behaviourSchema);
}

/** Nothing without a token. */
export function loginOf(environment: Environment): Login | undefined {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, SHARD_COUNT: count, SHARD_IDS: ids } = environment;
  const shards = count ? { count, ids: ids ?? Array.from({ length: count }, (_, id) => id) } : undefined;
  return token === undefined ? undefined : { token, apiUrl, shards };
}

export function readEnvironment(): Environment {
  return read(botSchema);
}
