import { pino, type DestinationStream, type LevelWithSilent, type Logger } from 'pino';

/** Tokens stand in the paths of interaction routes, and a failed query is quoted with its values. */
function scrubbed(words: string): string {
  return words
    .replace(/(\/(?:webhooks|interactions)\/\d+\/)[^/\s?]+/g, '$1…')
    .replace(/^params: .*$/gm, 'params: …');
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

/** One JSON object a line. Errors go under `err`. */
export function createLog(level: LevelWithSilent, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      redact: ['token', '*.token'],
    },
    destination,
  );
}
