import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';

/** What is printed for a record, after its id. An `error` means that it got no answer. */
export type Answer = Readonly<Record<string, unknown>>;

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

function jsonIn(line: string): { json: unknown } | { error: string } {
  if (line.length > LONGEST_LINE) return { error: `the line is longer than ${LONGEST_LINE} characters` };
  try {
    return { json: JSON.parse(line) };
  } catch {
    return { error: 'the line is not JSON' };
  }
}

/** The answer to one line, and what is wrong with it, if anything. */
export async function answerLine<Read>(
  line: string,
  schema: z.ZodType<Read>,
  answerTo: (record: Read) => Answer | Promise<Answer>,
): Promise<{ answer: Answer; fault?: string }> {
  const parsed = jsonIn(line);
  if ('error' in parsed) return { answer: { id: null, ...parsed }, fault: parsed.error };
  const envelope = envelopeSchema.safeParse(parsed.json);
  const { id = null, expect } = envelope.data ?? {};
  const record = envelope.success ? schema.safeParse(parsed.json) : envelope;
  const answer: Answer = {
    id,
    ...(record.success ? await answerTo(record.data) : { error: causeOf(record.error) }),
  };

  const differing = Object.entries(expect ?? {}).find(
    ([key, value]) => !isDeepStrictEqual(answer[key], value),
  );
  // An illegal card is an answer like any other: the record was read.
  const unread =
    typeof answer.error === 'string' && answer.illegalPlay === undefined ? answer.error : undefined;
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
