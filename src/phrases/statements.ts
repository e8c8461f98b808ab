import { type Seat, SEATS } from '../engine/seats.js';
import type { Doubts } from './doubts.js';
import { refuse } from './refusal.js';
import { isA, JOINERS, type Token, type TokenKind } from './token.js';

type Clash = 'contradiction' | 'wonAndLost' | 'twoContracts';

/** Words that have done their work once it is known who is meant and what about. */
const STRUCTURE: readonly TokenKind[] = [
  ...JOINERS,
  ...([
    'comma',
    'has',
    'is',
    'toward',
    'each',
    'total',
    'money',
    'later',
    'gloom',
    'dash',
    'partner',
  ] as const),
  ...(['player', 'we', 'he', 'they', 'declarers', 'others', 'all', 'eachOne', 'toAll'] as const),
];

/** The statements of one phrase. Each is used up when it is asked for, so that none can be skipped. */
export class Statements {
  readonly #all: readonly Token[];
  readonly #unused: Set<Token>;
  readonly doubts: Doubts;
  /** How many hold cards. */
  readonly holders: number;

  constructor(all: readonly Token[], holders: number, doubts: Doubts) {
    const leadsToParty = (token: Token, at: number): boolean =>
      isA(token, 'by', 'against', 'to') && isA(all[at + 1], ...STRUCTURE);
    this.#all = all;
    this.#unused = new Set(all.filter((token, at) => !isA(token, ...STRUCTURE) && !leadsToParty(token, at)));
    this.holders = holders;
    this.doubts = doubts;
  }

  seatOf({ n, text }: Token): Seat {
    return (n < this.holders ? SEATS[n] : undefined) ?? refuse({ code: 'sitsOut', word: text });
  }

  /** In the order typed, without using any up. */
  get all(): readonly Token[] {
    return this.#all;
  }

  has(...kinds: TokenKind[]): boolean {
    return this.#all.some(({ kind }) => kinds.includes(kind));
  }

  take(...kinds: TokenKind[]): Token[] {
    const found = this.#all.filter(({ kind }) => kinds.includes(kind));
    for (const token of found) this.#unused.delete(token);
    return found;
  }

  /** What the statements of these kinds say. It may be said twice, but not in two ways. */
  one<T>(meanings: Partial<Record<TokenKind, T>>, clash: Clash = 'contradiction'): T | undefined {
    const said = this.#all.filter(({ kind }) => kind in meanings);
    const agreed = this.agreed(
      this.take(...said.map(({ kind }) => kind)),
      clash,
      (token) => meanings[token.kind],
    );
    return agreed && meanings[agreed.kind];
  }

  /** Refuses a phrase that has statements of both kinds. */
  exclude(these: TokenKind[], those: TokenKind[]): void {
    const [word, other] = [these, those].map((kinds) => this.#all.find(({ kind }) => kinds.includes(kind)));
    if (word && other) refuse({ code: 'contradiction', word: word.text, other: other.text });
  }

  /** A reading that has no use for a word is only a guess. */
  finish(): void {
    for (const { kind, text: word } of this.#unused) {
      const isCount = kind === 'runners' || kind === 'points';
      this.doubts.guess({
        code: kind === 'number' ? 'strayNumber' : isCount ? 'countMissing' : 'strayWord',
        word,
      });
    }
  }

  /** The first of some statements that must all mean the same. */
  agreed(
    said: readonly Token[],
    code: Clash = 'contradiction',
    meaning = (token: Token): unknown => token.n,
  ): Token | undefined {
    const [first] = said;
    const other = first && said.find((token) => meaning(token) !== meaning(first));
    return other ? refuse({ code, word: first.text, other: other.text }) : first;
  }
}
