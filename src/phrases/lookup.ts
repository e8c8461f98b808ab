import levenshtein from 'damerau-levenshtein';
import { NUMBER_WORDS } from './numbers.js';
import { LOOSE, soundOf, withoutAccents } from './pieces.js';
import { type Kind, type Meaning, VOCABULARY } from './vocabulary.js';

/** One way to understand a typed word: the known word, and what it says (a compound says several things). */
export interface Sense {
  readonly word: string;
  readonly meanings: readonly Meaning[];
}

const ENDINGS = ['', 'e', 'en', 'n', 'er', 'es', 'em'];

const inflected = (stem: string): string[] =>
  stem.endsWith('~') ? ENDINGS.map((ending) => stem.slice(0, -1) + ending) : [stem];

const KINDS = Object.keys(VOCABULARY).filter((key): key is keyof typeof VOCABULARY => key in VOCABULARY);

const SENSES: ReadonlyMap<string, Sense> = new Map(
  [...KINDS.map((kind) => [VOCABULARY[kind], [{ kind }]] as const), ...NUMBER_WORDS].flatMap(
    ([words, meanings]) =>
      words
        .split(/\s+/)
        .flatMap(inflected)
        .flatMap((word) => LOOSE.map((spell) => [spell(word), { word, meanings }] as const)),
  ),
);

const SOUNDED = [...SENSES].map(([known, sense]) => ({ sound: soundOf(known), sense }));

const LONGEST_COMPOUND = 40;

export const isLittle = ({ meanings }: Sense): boolean =>
  meanings.every(({ kind }) => ['little', 'remark', 'toward', 'has'].includes(kind));

const joined = (head: Sense, tail: Sense): Sense => ({
  word: head.word + tail.word,
  meanings: [...head.meanings, ...tail.meanings],
});

/** The word as it stands in the vocabulary, in any case and with or without umlauts. */
export function listedWord(typed: string): Sense | undefined {
  return SENSES.get(withoutAccents(typed));
}

/** Kinds whose short words are never part of a longer one, or "Reis" would be a Re. */
const LINKS: readonly Kind[] = [
  ...([
    'little',
    'is',
    'has',
    'no',
    'to',
    'toward',
    'by',
    'and',
    'against',
    'each',
    'money',
    'euro',
  ] as const),
  ...(['me', 'we', 'he', 'all', 'up', 'gets', 'later', 'gloom'] as const),
];

function partOfCompound(part: string): Sense | undefined {
  const sense = listedWord(part);
  if (sense?.meanings[0]?.kind === 'remark') return undefined;
  const isLink = sense?.meanings.some(({ kind }) => LINKS.includes(kind));
  return part.length >= (isLink ? 4 : 2) ? sense : undefined;
}

/** A listed word, or several written as one: "Eichelsolo", "zweimal". */
export function knownWord(typed: string): Sense | undefined {
  const listed = listedWord(typed);
  if (listed || typed.length > LONGEST_COMPOUND) return listed;
  // tails[i] reads the word from its letter i on, with the longest first part that leaves a readable rest.
  const tails = new Map<number, Sense>();
  for (let start = typed.length - 1; start >= 0; start--) {
    for (let end = start + 1; end <= typed.length; end++) {
      const head = partOfCompound(typed.slice(start, end));
      const tail = tails.get(end);
      if (head && (tail || end === typed.length)) tails.set(start, tail ? joined(head, tail) : head);
    }
  }
  return tails.get(0);
}

const lettersOf = (word: string): string => [...new Set(word)].sort().join('');

/**
 * How many slips are forgiven. The shorter a word, the more other words lie near it: "Lenz" is a name and
 * no Wenz. A little word is dropped, so only its own letters, swapped or doubled, may stand for it.
 */
function slipsAllowed(typed: string, known: string, sense: Sense): number {
  if (typed.length < 3 || known.length < 3) return 0;
  if (typed[0] !== known[0]) return known.length >= 6 || lettersOf(typed) === lettersOf(known) ? 1 : 0;
  if (known.length === 3 || isLittle(sense)) return lettersOf(typed) === lettersOf(known) ? 1 : 0;
  return known.length >= 9 ? 2 : 1;
}

function soundAlikes(typed: string): Sense[] {
  const sound = soundOf(typed);
  return sound.length < 4 ? [] : SOUNDED.filter((known) => known.sound === sound).map(({ sense }) => sense);
}

/** "Rufsp" and "Hochz". A shorter beginning is too often a word of its own. */
function abbreviated(typed: string): Sense[] {
  if (typed.length < 5) return [];
  return [...SENSES].flatMap(([known, sense]) =>
    known.startsWith(typed) && !isLittle(sense) ? [sense] : [],
  );
}

function nearestWords(typed: string): Sense[] {
  const alike = soundAlikes(typed);
  if (alike.length > 0) return alike;
  const near = [...SENSES].flatMap(([known, sense]) => {
    if (Math.abs(known.length - typed.length) > 2) return [];
    const allowed = slipsAllowed(typed, known, sense);
    const slips = allowed > 0 ? levenshtein(typed, known).steps : Infinity;
    return slips <= allowed ? [{ slips, sense }] : [];
  });
  const fewest = Math.min(...near.map(({ slips }) => slips));
  return near.filter(({ slips }) => slips === fewest).map(({ sense }) => sense);
}

/** A compound with a slip in one of its two halves: "Eichelsollo". */
function nearestCompounds(typed: string): Sense[] {
  const found: Sense[] = [];
  for (let cut = 3; cut <= typed.length - 3; cut++) {
    const [front, back] = [typed.slice(0, cut), typed.slice(cut)];
    const [head, tail] = [partOfCompound(front), partOfCompound(back)];
    if (head && back.length > 3) found.push(...nearestWords(back).map((near) => joined(head, near)));
    if (tail && front.length > 3) found.push(...nearestWords(front).map((near) => joined(near, tail)));
  }
  return found;
}

/** What a word that is not known may have been meant as, by its sound or else by its letters: one sense for each different meaning. */
export function typoSenses(typed: string): Sense[] {
  if (typed.length > LONGEST_COMPOUND) return [];
  const plain = withoutAccents(typed);
  const near = nearestWords(plain);
  const words = near.length > 0 ? near : abbreviated(plain);
  const senses = words.length > 0 ? words : nearestCompounds(plain);
  return [...new Map(senses.reverse().map((sense) => [JSON.stringify(sense.meanings), sense])).values()];
}

/** One name of the Schellen ace is understood, but never printed. */
export function printable(text: string): string {
  return text.replace(/\p{L}[\p{L}-]{9,}/gu, (word) => {
    const plain = word.replaceAll('-', '');
    const sense = knownWord(plain) ?? typoSenses(plain)[0];
    return sense?.word.startsWith('hunds') ? 'Bumbs' : word;
  });
}
