import { MAX_RUNNERS } from '../engine/rules.js';
import { ALL_POINTS } from '../engine/cards.js';
import { withRoles } from './roles.js';
import type { Token } from './tokens.js';

type TokenKind = Token['kind'];

/** Words in a row, and what they say together. A list in the pattern stands for any one of its kinds. */
interface Rule {
  readonly pattern: readonly (TokenKind | readonly TokenKind[])[];
  readonly says: TokenKind;
  /** By default, the value of the first number in the pattern. */
  readonly n?: number;
  readonly when?: (...numbers: number[]) => boolean;
}

const COUNT = ['number', 'one', 'null'] as const;
const NOT = ['no', 'without'] as const;

/** Each rule runs over the whole phrase before the next, so the earlier one has the first claim to a number. */
const RULES: readonly Rule[] = [
  {
    pattern: ['number', 'to', 'number'],
    says: 'pointCount',
    when: (ours, theirs) => ours + theirs === ALL_POINTS,
  },
  { pattern: [COUNT, 'runners'], says: 'runnerCount' },
  { pattern: [COUNT, 'points'], says: 'pointCount' },
  { pattern: [COUNT, 'layers'], says: 'legenCount' },
  { pattern: [COUNT, 'times', 'laid'], says: 'legenCount' },
  { pattern: ['laid', COUNT, 'times'], says: 'legenCount' },
  { pattern: ['times', 'number', 'laid'], says: 'legenCount' },
  { pattern: ['laid', 'times', 'number'], says: 'legenCount' },
  { pattern: ['with', 'number'], says: 'pointCount', when: (n) => n > MAX_RUNNERS },
  { pattern: [['with', 'without'], 'number'], says: 'runnerCount' },
  { pattern: ['without', 'runnerCount'], says: 'runnerCount' },
  { pattern: [NOT, 'runners'], says: 'runnerCount', n: 0 },
  { pattern: ['runners', 'number'], says: 'runnerCount' },
  { pattern: ['points', 'number'], says: 'pointCount' },
  { pattern: ['number', 'laid'], says: 'legenCount' },
  { pattern: ['plain', 'laid'], says: 'legenCount', n: 1 },
  { pattern: [NOT, ['laid', 'layers']], says: 'legenCount', n: 0 },
  { pattern: [['laid', 'layers']], says: 'legenCount', n: 1 },
  { pattern: ['null'], says: 'bettel' },

  { pattern: ['schneider', 'free'], says: 'plain' },
  { pattern: ['free'], says: 'plain' },
  { pattern: [NOT, 'schneider'], says: 'plain' },
  { pattern: ['no', 'plain'], says: 'schneider' },
  { pattern: [NOT, 'schwarz'], says: 'notSchwarz' },
  { pattern: [NOT, 'contra'], says: 'noContra' },
  { pattern: [NOT, 'jungfrau'], says: 'noJungfrau' },
  { pattern: ['no', 'won'], says: 'lost' },
  { pattern: ['no', 'lost'], says: 'won' },
];

const accepts = (wanted: Rule['pattern'][number], { kind }: Token): boolean =>
  typeof wanted === 'string' ? wanted === kind : wanted.includes(kind);

const hasValue = ({ kind }: Token): boolean => /^(number|one|.*Count)$/.test(kind);

function matchAt(tokens: readonly Token[], start: number, rule: Rule): Token | undefined {
  const fits = rule.pattern.every((wanted, i) => {
    const token = tokens[start + i];
    return token !== undefined && accepts(wanted, token);
  });
  if (!fits) return undefined;
  const run = tokens.slice(start, start + rule.pattern.length);
  const numbers = run.filter(hasValue).map(({ kind, n }) => (kind === 'one' ? 1 : n));
  if (rule.when && !rule.when(...numbers)) return undefined;
  // The parts of a compound all carry the whole word.
  const text = [...new Set(run.map((token) => token.text))].join(' ');
  return { kind: rule.says, text, n: rule.n ?? numbers[0] ?? 0 };
}

function rewrite(tokens: readonly Token[], rule: Rule): Token[] {
  const rewritten = [...tokens];
  for (let start = 0; start < rewritten.length; start++) {
    const match = matchAt(rewritten, start, rule);
    if (match) rewritten.splice(start, rule.pattern.length, match);
  }
  return rewritten;
}

/** "einem" is a number in "mit einem verloren", and an article in "mit einem Solo". */
function withOnes(tokens: readonly Token[]): Token[] {
  return tokens.map((token, i) => {
    const counts =
      token.kind === 'one' &&
      ['with', 'without'].includes(tokens[i - 1]?.kind ?? '') &&
      ['comma', 'won', 'lost'].includes(tokens[i + 1]?.kind ?? 'comma');
    return counts ? { ...token, kind: 'number', n: 1 } : token;
  });
}

/** A dash only parts words, but "mit -3" must not pass for "mit 3". */
const isPause = ({ kind, text }: Token, before: Token | undefined): boolean =>
  kind === 'minus' && text === '-' && before?.kind !== 'with' && before?.kind !== 'without';

/** Gathers the words of a hand into statements, and drops the little words. */
export function statementsOf(tokens: readonly Token[]): Token[] {
  const spoken = tokens.filter((token, i) => token.kind !== 'little' && !isPause(token, tokens[i - 1]));
  return withRoles(RULES.reduce(rewrite, withOnes(spoken)).filter(({ kind }) => kind !== 'one'));
}
