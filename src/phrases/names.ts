import levenshtein from 'damerau-levenshtein';
import { EXACT, LOOSE, type Piece, piecesOf, soundOf, type Spelling, withoutAccents } from './pieces.js';

/** Someone who can be named in a phrase. Members can also be mentioned. */
export interface Named {
  readonly name: string;
  readonly userId?: string | null;
  /** Whoever is typing, and so "ich". */
  readonly isSpeaker?: boolean;
}

const isWordLike = ({ type }: Piece): boolean => type !== 'mark';
const textsOf = (pieces: readonly Piece[]): string[] => pieces.map(({ text }) => text);

/** Whether `typed` begins `name`, word by word. Words of the name may be run together, but none cut in two. */
function begins(typed: readonly string[], name: readonly string[]): boolean {
  const [first, ...rest] = typed;
  if (first === undefined) return false;
  if (rest.length === 0) return name.join('').startsWith(first);
  return name.some((_, i) => name.slice(0, i + 1).join('') === first && begins(rest, name.slice(i + 1)));
}

const equals = (typed: readonly string[], name: readonly string[]): boolean =>
  typed.join('') === name.join('') && begins(typed, name);

/** "Huber" for "Max Huber". */
const beginsOrIsIn = (typed: readonly string[], name: readonly string[]): boolean =>
  begins(typed, name) || name.some((_, i) => equals(typed, name.slice(i, i + typed.length)));

const isGenitive = (typed: readonly string[], name: readonly string[]): boolean =>
  typed.join('') === `${name.slice(0, typed.length).join('')}s`;

const sorted = (word: string): string => Array.from(word).sort().join('');

/** "Ressi", "Rsei" and "Seppl" are nobody else. "Rosi" may be, so a changed letter is not forgiven. */
function isVariant([typed = '']: readonly string[], [name = '']: readonly string[]): boolean {
  const isSwapped = sorted(typed) === sorted(name) && levenshtein(typed, name).steps === 1;
  const isPetName = typed.startsWith(name) && /^(?:l|erl|i|y)$/.test(typed.slice(name.length));
  return name.length >= 3 && (soundOf(typed) === soundOf(name) || isSwapped || isPetName);
}

/** Finds who is meant by some pieces of a phrase. Players are known by their position in the list. */
export class Names {
  readonly #players: readonly Named[];
  /** Each name with its emoji and punctuation, and without. */
  readonly #full: readonly string[][];
  readonly #bare: readonly string[][];
  /** The most pieces that any name has. */
  readonly longest: number;

  constructor(players: readonly Named[]) {
    const pieces = players.map(({ name }) => piecesOf(name));
    this.#players = players;
    this.#full = pieces.map(textsOf);
    this.#bare = pieces.map((name) => textsOf(name.filter(isWordLike)));
    this.longest = Math.max(1, ...pieces.map(({ length }) => length));
  }

  /** The closest spelling decides, so Jürgen and Jurgen can share a table. */
  whole(typed: readonly Piece[]): number[] {
    const id = typed.length === 1 && typed[0]?.type === 'mention' && typed[0].text.replace(/\D/g, '');
    return (
      [
        this.#players.flatMap(({ userId }, index) => (userId === id ? [index] : [])),
        fitting(this.#full, typed, EXACT, equals),
        fitting(this.#full, typed, LOOSE, equals),
        fitting(this.#bare, typed, LOOSE, equals),
      ].find((found) => found.length > 0) ?? []
    );
  }

  /** By the beginning of a name, by one of its words, or as in "Annas Solo". */
  beginning(typed: readonly Piece[]): number[] {
    if (typed[0]?.type !== 'word') return [];
    const begun = fitting(this.#bare, typed, LOOSE, beginsOrIsIn);
    return begun.length > 0 ? begun : fitting(this.#bare, typed, LOOSE, isGenitive);
  }

  misspelt(typed: Piece): number[] {
    return fitting(this.#bare, [typed], LOOSE, isVariant);
  }

  /** Near enough to ask about. */
  resembling(typed: Piece): number[] {
    return fitting(
      this.#bare,
      [typed],
      [withoutAccents],
      ([word = ''], [name = '']) => levenshtein(word, name).similarity >= 0.5,
    );
  }

  speaker(): number[] {
    return this.#players.flatMap(({ isSpeaker }, index) => (isSpeaker ? [index] : []));
  }

  nameAt(position: number): string {
    return this.#players[position]?.name ?? '';
  }
}

function fitting(
  names: readonly string[][],
  typed: readonly Piece[],
  spellings: readonly Spelling[],
  fits: typeof begins,
): number[] {
  const words = textsOf(typed);
  return names.flatMap((name, index) =>
    spellings.some((spell) => fits(words.map(spell), name.map(spell))) ? [index] : [],
  );
}
