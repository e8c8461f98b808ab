import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { badRecord, type RecordFault } from '../engine/replay.js';
import { type Attempt, ok } from '../util/attempt.js';

/** What is printed for a record, after its id. */
export type Fields = Readonly<Record<string, unknown>>;
export type Answer = Attempt<Fields, RecordFault>;

const LONGEST_LINE = 100_000;

const envelopeSchema = z.object({
  id: z.union([z.string(), z.number()]).optional().catch(undefined),
  expect: z.record(z.string(), z.unknown()).nullish(),
});

async function* textOf(file: string): AsyncGenerator<string> {
  const chunks: AsyncIterable<Buffer> = file === '-' ? process.stdin : (await open(file)).createReadStream();
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    // Windows PowerShell writes UTF-16 when output is redirected.
    decoder ??= new TextDecoder(chunk[0] === 0xff && chunk[1] === 0xfe ? 'utf-16le' : 'utf-8');
    yield decoder.decode(chunk, { stream: true });
  }
}

/** A line that is too long is cut just beyond the limit, so that it is refused without being held in memory. */
async function* linesOf(file: string): AsyncGenerator<string> {
  let rest = '';
  for await (const text of textOf(file)) {
    const lines = (rest + text).split('\n');
    rest = (lines.pop() ?? '').slice(0, LONGEST_LINE + 1);
    yield* lines;
  }
  yield rest;
}

function causeOf({ issues }: z.ZodError): string {
  return issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}

function jsonIn(line: string): Attempt<unknown, RecordFault> {
  if (line.length > LONGEST_LINE) return badRecord(`the line is longer than ${LONGEST_LINE} characters`);
  try {
    return ok(JSON.parse(line));
  } catch {
    return badRecord('the line is not JSON');
  }
}

function fieldsOf({ play, reason }: RecordFault): Fields {
  return { ...(play && { illegalPlay: play }), error: reason };
}

/** The answer to one line, and what is wrong with it, if anything. */
export async function answerLine<Read>(
  line: string,
  schema: z.ZodType<Read>,
  answerTo: (record: Read) => Answer | Promise<Answer>,
): Promise<{ answer: Fields; fault?: string }> {
  const parsed = jsonIn(line);
  const json = parsed.ok ? parsed.value : {};
  const envelope = envelopeSchema.safeParse(json);
  const { id = null, expect } = envelope.data ?? {};
  const record = envelope.success ? schema.safeParse(json) : envelope;
  const outcome = !parsed.ok
    ? parsed
    : record.success
      ? await answerTo(record.data)
      : badRecord(causeOf(record.error));
  const answer: Fields = { id, ...(outcome.ok ? outcome.value : fieldsOf(outcome.refusal)) };

  const differing = Object.entries(expect ?? {}).find(
    ([key, value]) => !isDeepStrictEqual(answer[key], value),
  );
  // An illegal card is an answer like any other: the record was read.
  const unread = !outcome.ok && outcome.refusal.code === 'badRecord' ? outcome.refusal.reason : undefined;
  return {
    answer,
    fault: unread ?? (differing && `expected ${differing[0]} ${JSON.stringify(differing[1])}`),
  };
}

/**
 * Prints one JSON line for each record of a file, or of standard input for `-`, as soon as it is read.
 * The exit status becomes 1 if a record could not be read or differs from its `expect`.
 */
export async function answerRecords<Read>(
  file: string,
  schema: z.ZodType<Read>,
  answerTo: (record: Read) => Answer | Promise<Answer>,
): Promise<void> {
  let number = 0;
  for await (const line of linesOf(file)) {
    number += 1;
    if (line.trim() === '') continue;
    const { answer, fault } = await answerLine(line, schema, answerTo);
    if (!process.stdout.write(`${JSON.stringify(answer)}\n`)) await once(process.stdout, 'drain');
    if (fault === undefined) continue;
    console.error(`Line ${number}: ${fault}`);
    process.exitCode = 1;
  }
}
