import { FEWEST_PLAYERS, MOST_AT_TABLE } from '../engine/seats.js';
import { mentionedId } from '../util/mentions.js';
import type { PhraseRefusal } from './refusal.js';
import { type Attempt, ok, refusedWith } from '../util/attempt.js';

const NAME_LIMIT = 32;

const MENTION = /(<@!?\d+>)/;

/** Commas part the names. Mentions need none, since Discord puts a space after each. */
function namesIn(text: string): string[] {
  return text
    .split(/[,;\n]/)
    .flatMap((part) => part.split(MENTION))
    .map((name) => name.normalize().replace(/\s+/g, ' ').trim())
    .filter((name) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name));
}

/** The three to seven at a table, as mentions or names. */
export function readLineUp(text: string): Attempt<string[], PhraseRefusal> {
  const listed = namesIn(text);
  // Without any comma, each word is a name.
  const words = listed.flatMap((name) => name.split(' '));
  const names = listed.length < FEWEST_PLAYERS && !/[,;\n]/.test(text) ? words : listed;

  const long = names.find((name) => !mentionedId(name) && Array.from(name).length > NAME_LIMIT);
  if (long)
    return refusedWith({ code: 'nameTooLong', word: long.slice(0, 2 * NAME_LIMIT), most: NAME_LIMIT });
  if (names.length < FEWEST_PLAYERS || names.length > MOST_AT_TABLE)
    return refusedWith({ code: 'tableSize', count: names.length });
  const keys = names.map((name) => mentionedId(name) ?? name.toLowerCase());
  const twice = names.find((_, at) => keys.indexOf(keys[at] ?? '') < at);
  return twice ? refusedWith({ code: 'namedTwice', word: twice }) : ok(names);
}

/** From a list that starts with the dealer: forehand first. Of five, the dealer comes last and sits out. */
export function inSeatOrder<T>(fromDealer: readonly T[]): T[] {
  return [...fromDealer.slice(1), ...fromDealer.slice(0, 1)];
}
