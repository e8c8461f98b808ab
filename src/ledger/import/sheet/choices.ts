import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { attempt, type Problem } from '../problems.js';
import { type Attempt, ok } from '../../../util/attempt.js';

/** What a person can tell the reader where a sheet does not speak for itself. */
export const choicesSchema = z
  .object({
    /** Each row is the standing so far, not a hand. */
    running: z.boolean(),
    /** A last row without a label is the totals, not a hand. */
    totals: z.boolean(),
    decimal: z.enum(['comma', 'point']),
    dates: z.enum(['day-first', 'month-first']),
    wholeNumbers: z.enum(['euros', 'pfennig']),
    year: z.int().min(1970).max(2199),
  })
  .partial();
export type Choices = z.infer<typeof choicesSchema>;

/** A place that can be read in more than one way. */
export interface Doubt {
  about: keyof Choices;
  line: number;
  value: string;
  /** The possible answers. The present reading assumes the first. */
  answers: Choices[];
}

class Question extends Error {
  readonly doubt: Doubt;

  constructor(doubt: Doubt) {
    super(doubt.about);
    this.doubt = doubt;
  }
}

/** Breaks off a reading that needs a choice nobody has made. The likeliest answer goes first. */
export function ask<About extends keyof Choices>(
  about: About,
  answers: Required<Choices>[About][],
  line: number,
  value: string,
): never {
  throw new Question({ about, line, value, answers: answers.map((answer) => ({ [about]: answer })) });
}

/** Arithmetic cannot settle these: only a person can say that rows are standings, or what year it was. */
const NEVER_ASSUMED: (keyof Choices)[] = ['running', 'year'];

/**
 * Reads a sheet under every answer to each question that comes up. A question is settled if only one answer
 * makes sense of the sheet, or if all come to the same; otherwise it remains as a doubt.
 */
export function explore<T>(
  read: (choices: Choices) => T,
  choices: Choices,
): Attempt<{ reading: T; doubts: Doubt[] }, Problem> {
  try {
    return attempt(() => ({ reading: read(choices), doubts: [] }));
  } catch (error) {
    if (!(error instanceof Question)) throw error;
    const { doubt } = error;
    const tries = doubt.answers.map((answer) => ({ answer, ...explore(read, { ...choices, ...answer }) }));
    const sound = tries.filter((tried) => tried.ok);
    const [first] = sound;
    // Rows are hands until somebody says otherwise.
    if (doubt.about === 'running' && tries[0]?.ok === false) return tries[0];
    // The answer that got furthest names the real fault.
    if (!first) return tries.reduce((best, next) => (lineOf(next) > lineOf(best) ? next : best));

    const { reading, doubts } = first.value;
    const open =
      NEVER_ASSUMED.includes(doubt.about) ||
      sound.some(({ value }) => !isDeepStrictEqual(value.reading, reading));
    const remaining = { ...doubt, answers: sound.map(({ answer }) => answer) };
    return ok({ reading, doubts: open ? [remaining, ...doubts] : doubts });
  }
}

function lineOf(tried: Attempt<unknown, Problem>): number {
  return !tried.ok && 'line' in tried.refusal ? tried.refusal.line : 0;
}
