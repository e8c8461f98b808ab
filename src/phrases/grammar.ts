import { ALL_POINTS } from '../engine/cards.js';
import { MAX_RUNNERS } from '../engine/rules.js';
import { SEATS } from '../engine/seats.js';
import { ALONE, CONTRAS, FINITE, isA, PARTNERED, SUIT_WORDS, type Token, type TokenKind } from './token.js';

type Kinds = TokenKind | readonly TokenKind[];

/** Words in a row, and what they say together. A list in the pattern stands for any one of its kinds. */
interface Rule {
  readonly pattern: readonly Kinds[];
  readonly says: Kinds;
  /** By default, the value of the first number in the pattern. */
  readonly n?: number;
  readonly when?: (...numbers: number[]) => boolean;
}

const COUNT = ['number', 'one', 'null'] as const;
const NOT = ['no', 'without'] as const;
const EVERY = ['all', 'toAll'] as const;

/** Each rule runs over the whole phrase before the next, so the earlier one has the first claim to a number. */
const RULES: readonly Rule[] = [
  {
    pattern: ['number', ['to', 'minus', 'dash', 'and'], 'number'],
    says: 'score',
    when: (a, b) => a + b === ALL_POINTS,
  },
  { pattern: ['score', 'points'], says: 'score' },
  { pattern: [EVERY, 'number'], says: 'number', when: (n) => n < 10 },
  { pattern: [EVERY, 'others'], says: 'others' },
  { pattern: ['others', 'number'], says: 'others', when: (n) => n === 2 || n === 3 },
  { pattern: ['with', 'number', 'court'], says: 'runnerCount', when: (n) => n === 4 },
  { pattern: ['number', 'runners', 'court'], says: 'runnerCount' },
  { pattern: [COUNT, 'runners'], says: 'runnerCount' },
  { pattern: [COUNT, 'points'], says: 'pointCount' },
  { pattern: ['number', 'money'], says: 'price' },
  { pattern: ['nobody', 'has'], says: 'nobody' },
  { pattern: [COUNT, 'layers'], says: 'legenCount' },
  { pattern: [COUNT, 'times', ['laid', 'layers']], says: 'legenCount' },
  { pattern: [COUNT, 'times', 'bock'], says: 'bockCount' },
  { pattern: ['laid', COUNT, 'times'], says: 'legenCount' },
  { pattern: ['times', 'number', 'laid'], says: 'legenCount' },
  { pattern: ['laid', 'times', 'number'], says: 'legenCount' },
  { pattern: ['one', 'times', 'contra'], says: 'contra' },
  { pattern: ['number', 'jungfrau'], says: 'jungfrau', when: (n) => n === 2 },
  { pattern: ['has', 'to'], says: 'has' },
  { pattern: ['number', 'times', 'passed'], says: 'passed' },
  { pattern: ['no', 'number', 'times'], says: 'no', when: (n) => n === 1 },
  { pattern: ['no', 'one', 'times'], says: 'no' },
  { pattern: ['times', 'number'], says: 'factor' },
  { pattern: ['with', 'number'], says: 'pointCount', when: (n) => n > MAX_RUNNERS },
  { pattern: [['with', 'without'], 'number'], says: 'runnerCount' },
  { pattern: [['without', 'against'], 'runnerCount'], says: 'runnerCount' },
  { pattern: [NOT, 'runners'], says: 'runnerCount', n: 0 },
  { pattern: ['runners', 'number'], says: 'runnerCount' },
  { pattern: ['points', 'number'], says: 'pointCount' },
  { pattern: ['number', 'laid'], says: 'legenCount', when: (n) => n <= MAX_RUNNERS },
  { pattern: ['number', 'has', 'laid'], says: 'legenCount', when: (n) => n <= SEATS.length },
  { pattern: ['plain', 'laid'], says: 'legenCount', n: 1 },
  { pattern: ['double', 'laid'], says: 'legenCount', n: 2 },
  { pattern: ['laid', 'double'], says: 'legenCount', n: 2 },
  {
    pattern: [
      [...NOT, 'nobody'],
      ['laid', 'layers'],
    ],
    says: 'legenCount',
    n: 0,
  },
  { pattern: [['laid', 'layers']], says: 'legenCount', n: 1 },

  { pattern: ['double', ['bock', 'bockRound']], says: 'bockCount', n: 2 },
  { pattern: ['triple', 'bock'], says: 'bockCount', n: 3 },
  { pattern: ['number', 'bock'], says: 'bockCount', when: (n) => n <= 2 },
  { pattern: [NOT, ['bock', 'bockRound']], says: 'bockCount', n: 0 },
  { pattern: ['bock', 'round'], says: 'bockRound' },
  { pattern: ['round', 'bock'], says: 'bockRound' },
  { pattern: ['ramsch', 'round'], says: 'ramschRound' },
  { pattern: ['round', 'ramsch'], says: 'ramschRound' },
  { pattern: ['is', 'bock'], says: 'bock' },
  { pattern: ['bock'], says: 'bockCount', n: 1 },
  { pattern: ['double'], says: 'factor', n: 2 },

  { pattern: [[...NOT, 'null'], 'trick', 'conceded'], says: 'allTricks' },
  { pattern: [[...NOT, 'null'], 'trick'], says: 'noTrick' },
  { pattern: [NOT, 'one', 'trick'], says: 'noTrick' },
  { pattern: [EVERY, 'trick'], says: 'allTricks' },
  { pattern: ['hit', 'points'], says: 'hit' },
  { pattern: ['null'], says: 'bettel' },
  { pattern: ['across', ['eichel', 'kreuz']], says: 'kreuz' },

  { pattern: ['schneider', 'free'], says: 'plain' },
  { pattern: ['free'], says: 'plain' },
  { pattern: [NOT, 'schneider'], says: 'plain' },
  { pattern: ['no', 'is', 'schneider'], says: 'plain' },
  { pattern: ['no', 'plain'], says: 'schneider' },
  { pattern: [NOT, 'schwarz'], says: 'notSchwarz' },
  { pattern: [NOT, 'contra'], says: 'noContra' },
  { pattern: [[...NOT, 'nobody'], 'jungfrau'], says: 'noJungfrau' },
  { pattern: ['by', 'contra'], says: ['with', 'contra'] },
  { pattern: ['gets', 'contra'], says: ['with', 'contra'] },
  { pattern: ['goes', 'down'], says: 'lost' },
  { pattern: ['down', 'goes'], says: 'lost' },
  { pattern: ['no', 'won'], says: 'lost' },
  { pattern: ['no', ['lost', 'loses']], says: 'won' },
  { pattern: ['wins', 'no'], says: 'loses' },
  { pattern: ['beats'], says: ['wins', 'against'] },
  { pattern: [['lost', 'loses'], 'to'], says: ['loses', 'against'] },
  { pattern: ['hit', 'noTrick'], says: 'noTrick' },
  { pattern: ['hit', 'allTricks'], says: 'allTricks' },
];

const hasValue = ({ kind }: Token): boolean => /^(number|one|score|.*Count)$/.test(kind);

function matchAt(tokens: readonly Token[], start: number, rule: Rule): Token[] | undefined {
  const fits = rule.pattern.every((wanted, i) =>
    typeof wanted === 'string' ? tokens[start + i]?.kind === wanted : isA(tokens[start + i], ...wanted),
  );
  if (!fits) return undefined;
  const run = tokens.slice(start, start + rule.pattern.length);
  const numbers = run.filter(hasValue).map(({ kind, n }) => (kind === 'one' ? 1 : n));
  if (rule.when && !rule.when(...numbers)) return undefined;
  // The parts of a compound all carry the whole word.
  const text = [...new Set(run.map((token) => token.text))].join(' ');
  return [rule.says].flat().map((kind) => ({ kind, text, n: rule.n ?? numbers[0] ?? 0 }));
}

function rewrite(tokens: readonly Token[], rule: Rule): Token[] {
  const rewritten = [...tokens];
  for (let start = 0; start < rewritten.length; start++) {
    const match = matchAt(rewritten, start, rule);
    if (match) rewritten.splice(start, rule.pattern.length, ...match);
  }
  return rewritten;
}

const VERBS = [...FINITE, 'has', 'is'] as const;

/** Words that mean something else among certain neighbours. */
function inContext(token: Token, at: number, all: readonly Token[]): Token[] {
  const [before, next] = [all[at - 1], all[at + 1]];
  const as = (kind: TokenKind, n = token.n): Token[] => [{ ...token, kind, n }];
  switch (token.kind) {
    case 'one': {
      // A number in "mit einem verloren", and an article in "mit einem Solo".
      const counts =
        isA(before, 'with', 'without') && (!next || isA(next, 'comma', 'won', 'lost', ...FINITE));
      return counts ? as('number', 1) : [token];
    }
    case 'sie': {
      const hasOtherGame = all.some(
        (other) => other.kind !== 'sie' && isA(other, ...ALONE, ...PARTNERED, 'ramsch'),
      );
      const hasPair = all.filter((other) => isA(other, 'player')).length > 1;
      return (hasOtherGame || hasPair) && (isA(next, ...VERBS) || isA(before, ...VERBS)) ? as('he') : [token];
    }
    case 'number': {
      const isCalled = token.n === 10 && (isA(before, ...SUIT_WORDS) || isA(next, ...SUIT_WORDS));
      return isCalled && all.some((other) => isA(other, 'muss')) ? as('ten') : [token];
    }
    case 'rufspiel':
      // "Sepp called contra"
      return isA(before, 'player') && isA(next, ...CONTRAS) && /^call/i.test(token.text)
        ? as('has')
        : [token];
    case 'laid': {
      // "Doubled" is a Legen by itself, but may only say what a Contra or a Bock did.
      if (!/^(?:doubled|verdoppelt)$/i.test(token.text) || isA(before, 'times') || isA(next, 'number'))
        return [token];
      if (isA(next, 'with', 'by', 'durchmarsch') && isA(all[at + 2], 'contra', 'bock', 'bockRound'))
        return [];
      if (all.some((other) => isA(other, 'contra', 'bock', 'bockRound'))) return as('factor', 2);
      return all.some((other) => isA(other, 're')) ? as('contra') : [token];
    }
    case 'and':
      // "w/ Schneider"
      return isA(before, 'with') && token.text === '/' ? [] : [token];
    default:
      return [token];
  }
}

/** Gathers the words of a hand into statements. */
export function statementsOf(words: readonly Token[]): Token[] {
  return RULES.reduce(rewrite, words.flatMap(inContext)).filter(
    (token) => !isA(token, 'one', 'goes', 'round'),
  );
}
