import levenshtein from 'damerau-levenshtein';
import { tidyName } from './players.js';

const SHORTEST_NEAR = 3;

export const exactly = (name: string): string => tidyName(name).toLowerCase();

/** Letters and digits alone, without accents. A name that has none stays as it is. */
function bare(name: string): string {
  const letters = name
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .replaceAll('ß', 'ss');
  return exactly(letters.replace(/[^\p{L}\p{N}]+/gu, ' ')) || name;
}

/** "Jürgen 🍺" is "jurgen" and "juergen". */
export function loosely(name: string): string[] {
  const exact = exactly(name);
  return [...new Set([bare(exact), bare(exact.replace(/[äöü]/g, '$&e'))])];
}

/** Two names that are one slip apart have one of these in common, so no name is compared with all others. */
export function withOneLetterLess(name: string): string[] {
  return [name, ...Array.from(name, (_, at) => name.slice(0, at) + name.slice(at + 1))];
}

/** "Gast 1" is no slip for "Gast 2". */
export function isSlipFor(typed: string, known: string): boolean {
  return (
    Math.min(typed.length, known.length) >= SHORTEST_NEAR &&
    typed.replace(/\D/g, '') === known.replace(/\D/g, '') &&
    levenshtein(typed, known).steps <= 1
  );
}

/** What somebody may be called for short: a word of their name, or its beginning. */
export function shortForms(name: string): string[] {
  // Tom is not short for a guest called "Tom und Max".
  if (/ [au]nd /.test(name)) return [];
  const beginnings = Array.from(name, (_, at) => name.slice(0, at)).filter((part) => !/\d$/.test(part));
  return [...name.split(' '), ...beginnings].filter((form) => form.length >= SHORTEST_NEAR);
}
