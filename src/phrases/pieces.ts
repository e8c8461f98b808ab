/** A stretch of text before anyone asks what it means. Phrases and players' names are cut the same way. */
export interface Piece {
  readonly type: 'word' | 'number' | 'fraction' | 'mention' | 'mark';
  readonly text: string;
  /** A hyphen ties this word to the one before. */
  readonly hyphenated: boolean;
}

const DASH = /[\p{Pd}−]/gu;
/** The s of "Anna's" and "hat's" is nobody's initial. */
const POSSESSIVE = /(?<=\p{L})['’`´]s(?!\p{L})/giu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}´]/gu;

const PIECE = new RegExp(
  [
    /(?<mention><@!?\d+>)/,
    // "mit 3,95 Augen" is two numbers, but nobody lists a number that begins with a nought.
    /(?<fraction>\d+\.\d+|\d+,0\d+|\b0,\d\d\b)/,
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

export function piecesOf(text: string): Piece[] {
  const plain = text.replace(POSSESSIVE, '').replace(INVISIBLE, '').normalize('NFKC').replace(DASH, '-');
  return [...plain.matchAll(PIECE)].map(({ 0: whole, groups = {} }) => ({
    type: TYPES.find((type) => groups[type] !== undefined) ?? 'mark',
    text: groups.word ?? whole,
    hyphenated: groups.hyphen !== undefined,
  }));
}

const lowerCase = (word: string): string => word.toLowerCase();

/** "Grün" as "grun". */
export const withoutAccents = (word: string): string =>
  lowerCase(word).replaceAll('ß', 'ss').normalize('NFD').replace(/\p{M}/gu, '');

/** "Grün" as "gruen". */
const withUmlautsSpelt = (word: string): string => withoutAccents(word.replace(/[äöü]/gi, '$&e'));

export type Spelling = (word: string) => string;
export const EXACT: readonly Spelling[] = [lowerCase];
export const LOOSE: readonly Spelling[] = [withoutAccents, withUmlautsSpelt];
