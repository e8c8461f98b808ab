import { pino, type DestinationStream, type LevelWithSilent, type Logger } from 'pino';

/** What an error's own words can give away. */
const SECRETS: readonly (readonly [RegExp, string])[] = [
  [/(\/(?:webhooks|interactions)\/\d+\/)[^/\s?]+/g, '$1[token]'],
  // A failed query is quoted with its values.
  [/\nparams: .*?(?=\n {4}at |$)/gs, '\nparams: [values]'],
  [/\b[EGHS][ATKOU987]\b/g, '[card]'],
  [/\b[\da-f]{64}\b/g, '[seed]'],
];

function scrubbed(words: string): string {
  return SECRETS.reduce((rest, [secret, mask]) => rest.replace(secret, mask), words);
}

/** Built from named fields: discord.js's errors also carry the token and the whole message, cards and all. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return scrubbed(String(error));
  return {
    type: error.name,
    message: scrubbed(error.message),
    code: 'code' in error ? error.code : undefined,
    stack: scrubbed(error.stack ?? ''),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

/** One JSON object a line. An error goes under `err` or `error`, always with a message of our own. */
export function createLog(level: LevelWithSilent, destination: DestinationStream): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError, error: describeError },
      redact: ['token', '*.token'],
    },
    destination,
  );
}
