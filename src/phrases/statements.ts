import { ALL_POINTS } from '../engine/cards.js';
import { type Seat, SEATS } from '../engine/seats.js';
import { refuse } from './refusal.js';
import type { Token } from './tokens.js';

type TokenKind = Token['kind'];
type Clash = 'contradiction' | 'wonAndLost' | 'twoContracts';

/** The statements of one phrase. Each is used up when it is asked for, so that none can be skipped. */
export class Statements {
  readonly #all: readonly Token[];
  readonly #unused: Set<Token>;

  constructor(all: readonly Token[]) {
    this.#all = all;
    this.#unused = new Set(all.filter(({ kind }) => !['with', 'and', 'plus', 'comma'].includes(kind)));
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
    const agreed = this.#agreed(
      this.take(...said.map(({ kind }) => kind)),
      clash,
      (token) => meanings[token.kind],
    );
    return agreed && meanings[agreed.kind];
  }

  count(kind: 'runnerCount' | 'pointCount'): number | undefined {
    return this.#agreed(this.take(kind), 'contradiction', ({ n }) => n)?.n;
  }

  points(): number | undefined {
    const points = this.count('pointCount');
    return points !== undefined && points > ALL_POINTS
      ? refuse({ code: 'tooManyPoints', most: ALL_POINTS })
      : points;
  }

  /** Each Legen is a doubling of its own, so these add up. */
  legen(): number {
    const said = this.take('legenCount');
    this.#agreed(said, 'contradiction', ({ n }) => n > 0);
    return said.reduce((sum, { n }) => sum + n, 0);
  }

  /** Refuses a phrase that has statements of both kinds. */
  exclude(these: TokenKind[], those: TokenKind[]): void {
    const [word, other] = [these, those].map((kinds) => this.#all.find(({ kind }) => kinds.includes(kind)));
    if (word && other) refuse({ code: 'contradiction', word: word.text, other: other.text });
  }

  /** Refuses whatever nobody asked for. */
  finish(): void {
    const [left] = this.#unused;
    if (left) refuse({ code: left.kind === 'player' ? 'playerTooMany' : 'strayWord', word: left.text });
  }

  #agreed(said: readonly Token[], code: Clash, meaning: (token: Token) => unknown): Token | undefined {
    const [first] = said;
    const other = first && said.find((token) => meaning(token) !== meaning(first));
    return other ? refuse({ code, word: first.text, other: other.text }) : first;
  }
}

export function seatOf({ n, text }: Token): Seat {
  return SEATS[n] ?? refuse({ code: 'sitsOut', word: text });
}
