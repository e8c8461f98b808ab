import { FEWEST_PLAYERS, MOST_AT_TABLE, SEATS } from '../engine/seats.js';
import { type Attempt, ok, refusedWith } from '../util/attempt.js';
import { mentionedId } from '../util/mentions.js';
import type { PhraseRefusal } from './refusal.js';

const NAME_LIMIT = 32;

const COMMA = /[,;\n]/;
const MENTION = /(<@!?\d+>)/;
/** The number that tells namesakes apart, as in "Sepp (2)", is no word of its own. */
const WORD = /\S+(?:\s+\(\d+\))?/g;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

const isAnd = (word: string): boolean => /^(?:und|and|&)$/i.test(word);

/** Several words that would be parted unless they are one person's name. */
export interface Run {
  readonly text: string;
  /** The names that it would be parted into. */
  readonly parts: readonly string[];
  readonly hasAnd: boolean;
  /** All that stands between mentions, where these alone would fill a table. It may well be one new name. */
  readonly standsAlone: boolean;
}

type IsOneName = (run: Run) => boolean;

/** "und" parts names, a pasted `@name` begins one, and in a list without commas so does every word. */
function parted(words: readonly string[], bySpaces: boolean): string[] {
  const names: string[][] = [[]];
  for (const word of words) {
    if (bySpaces || isAnd(word) || word.startsWith('@')) names.push([]);
    if (!isAnd(word)) names.at(-1)?.push(word);
  }
  return names.map((name) => name.join(' ')).filter((name) => name !== '');
}

/** Makes one word of each run that is one name, the longest first. */
function joined(words: readonly string[], isOneName: (run: readonly string[]) => boolean): string[] {
  const result: string[] = [];
  for (let at = 0; at < words.length;) {
    let run = words.slice(at, at + NAME_LIMIT / 2);
    while (run.length > 1 && !isOneName(run)) run = run.slice(0, -1);
    result.push(run.join(' '));
    at += run.length;
  }
  return result;
}

/** Any number of names and mentions. Mentions need no commas, since Discord puts a space after each. */
export function splitNames(text: string, isOneName: IsOneName = () => false): string[] {
  const bySpaces = !COMMA.test(text);
  const pieces = text
    .normalize()
    .split(COMMA)
    .flatMap((part) => part.split(MENTION))
    .map((piece) => (piece.match(WORD) ?? []).filter((word) => VISIBLE.test(word)))
    .filter((words) => words.length > 0);
  return pieces.flatMap((words) => {
    const whole = joined(words, (run) => {
      if (isAnd(run[0] ?? '') || isAnd(run.at(-1) ?? '')) return false;
      const parts = parted(run, bySpaces);
      const standsAlone = bySpaces && pieces.length >= SEATS.length && run.length === words.length;
      return (
        parts.length > 1 && isOneName({ text: run.join(' '), parts, hasAnd: run.some(isAnd), standsAlone })
      );
    });
    return parted(whole, bySpaces);
  });
}

/** What is wrong with the names of a list, however many they are. */
export function faultInNames(names: readonly string[]): PhraseRefusal | undefined {
  const seen = new Set<string>();
  for (const name of names) {
    if (!mentionedId(name) && Array.from(name.replace(/^@| \(\d+\)$/g, '')).length > NAME_LIMIT)
      return { code: 'nameTooLong', word: name.slice(0, 2 * NAME_LIMIT), most: NAME_LIMIT };
    const key = mentionedId(name) ?? name.toLowerCase();
    if (seen.has(key)) return { code: 'namedTwice', word: name };
    seen.add(key);
  }
  return undefined;
}

export function faultInTableSize(count: number): PhraseRefusal | undefined {
  return count < FEWEST_PLAYERS || count > MOST_AT_TABLE ? { code: 'tableSize', count } : undefined;
}

/** The three to seven at a table, where nobody is known. */
export function readLineUp(text: string): Attempt<string[], PhraseRefusal> {
  const names = splitNames(text);
  const fault = faultInNames(names) ?? faultInTableSize(names.length);
  return fault ? refusedWith(fault) : ok(names);
}
