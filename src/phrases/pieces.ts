/** A stretch of text before anyone asks what it means. Phrases and players' names are cut the same way. */
export interface Piece {
  readonly type: 'word' | 'number' | 'fraction' | 'mention' | 'mark';
  readonly text: string;
  /** A hyphen ties this word to the one before. */
  readonly hyphenated: boolean;
  /** What stood between it and the piece before: nothing, a space, or the end of a sentence. */
  readonly gap: 'none' | 'space' | 'stop';
}

const DASH = /[\p{Pd}−]/gu;
/** The s of "Anna's" and "hat's" is nobody's initial. */
const POSSESSIVE = /(?<=\p{L})['’`´]s(?!\p{L})/giu;
const NEGATION = /(?<=\p{L})n['’]t(?!\p{L})/giu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}´]/gu;

const PIECE = new RegExp(
  [
    /(?<mention><@!?\d+>)/,
    // "mit 3,95 Augen" is two numbers, but nobody lists a number that begins with a nought.
    /(?<fraction>\d+\.\d+|\d+,\d\d?(?=\s*(?:€|[Ee]ur))|\d+,0\d+|\b0,\d\d\b)/,
    /(?<number>\d+)/,
    /(?<hyphen>(?<=\p{L})-)?(?<word>\p{L}[\p{L}\p{M}]*)/u,
    // A colon matters only in a score such as 72:48.
    /(?<=\d):(?=\d)|[^\s.!?:'"`‘’‚“”„«»‹›()[\]_@]/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

const TYPES = ['mention', 'fraction', 'number', 'word'] as const;

/** The full stop after a short word is that of an abbreviation. */
function gapAfter(before: string): Piece['gap'] {
  if (/(?:\p{L}{4}\.|[!?])[.!?]*\s+$/u.test(before)) return 'stop';
  return /\s$/.test(before) ? 'space' : 'none';
}

export function piecesOf(text: string): Piece[] {
  const plain = text
    .replace(POSSESSIVE, '')
    .replace(NEGATION, 'nt')
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .replace(DASH, '-');
  return [...plain.matchAll(PIECE)].map(({ 0: whole, groups = {}, index }) => ({
    type: TYPES.find((type) => groups[type] !== undefined) ?? 'mark',
    text: groups.word ?? whole,
    hyphenated: groups.hyphen !== undefined,
    gap: gapAfter(plain.slice(0, index)),
  }));
}

const lowerCase = (word: string): string => word.toLowerCase();

/** "Grün" as "grun". */
export const withoutAccents = (word: string): string =>
  lowerCase(word).replaceAll('ß', 'ss').normalize('NFD').replace(/\p{M}/gu, '');

/** "Grün" as "gruen". */
const withUmlautsSpelt = (word: string): string => withoutAccents(word.replace(/[äöü]/gi, '$&e'));

const SOUNDS: readonly (readonly [RegExp, string])[] = [
  [/^ge(?![iy])/, 'g'],
  [/^v[ae]r?/, 'fa'],
  [/ph|v/g, 'f'],
  [/c(?!h)|g/g, 'k'],
  [/b/g, 'p'],
  [/d/g, 't'],
  [/t?z/g, 's'],
  [/[ae][iy]/g, 'ei'],
  [/(?<!e)ie|y/g, 'i'],
  [/(?<=[aeiou])h/g, ''],
  [/er$/, 'a'],
  [/e(?=[ln]$)/, ''],
  [/(.)\1+/g, '$1'],
];

/** Alike for words that a Bavarian says alike: "Schneider" and "Schneida", "Wenz" and "Wens". */
export const soundOf = (word: string): string =>
  SOUNDS.reduce((sound, [spelt, said]) => sound.replace(spelt, said), withoutAccents(word));

export type Spelling = (word: string) => string;
export const EXACT: readonly Spelling[] = [lowerCase];
export const LOOSE: readonly Spelling[] = [withoutAccents, withUmlautsSpelt];
