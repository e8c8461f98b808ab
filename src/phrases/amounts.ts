import { SEATS } from '../engine/seats.js';
import { refuse } from './refusal.js';
import type { Token } from './tokens.js';

const AMOUNT_LIMIT = 10_000_000;

/** Amounts are read from the shape of the phrase, a letter for each token. */
const LETTERS: Partial<Record<Token['kind'], string>> = {
  player: 'P',
  others: 'O',
  number: '9',
  plus: '+',
  minus: '-',
  and: ',',
  comma: ',',
  money: ' ',
  little: ' ',
};

const AMOUNT = '[+-]?9';
const PLAYERS = '(?:P(?:[,+]*P)*|O)';
const LAYOUTS = [`${PLAYERS}${AMOUNT}`, `${AMOUNT}${PLAYERS}`];

/** Nothing but names, numbers and signs. */
export function looksLikeAmounts(tokens: readonly Token[]): boolean {
  return tokens.some(({ kind }) => kind === 'number') && tokens.every(({ kind }) => kind in LETTERS);
}

/**
 * What each of `count` players gets. An amount stands after its players or before them ("Anna und Sepp +10").
 * "Rest +10" is for each who played and is not named.
 */
export function amountsOf(all: readonly Token[], count: number): number[] {
  const tokens = all.filter(({ kind }) => LETTERS[kind] !== ' ');
  const shape = tokens.map(({ kind }) => LETTERS[kind]).join('');
  const layout = LAYOUTS.find((part) => new RegExp(`^,*(?:${part},*)+$`).test(shape));
  if (!layout) return refuse({ code: 'amountsUnclear' });

  const parts = [...shape.matchAll(new RegExp(layout, 'g'))].map(({ 0: part, index }) =>
    tokens.slice(index, index + part.length),
  );

  const amounts = new Map<number, number>();
  let rest: number | undefined;
  for (const part of parts) {
    const size = part.find(({ kind }) => kind === 'number')?.n ?? 0;
    if (size > AMOUNT_LIMIT) refuse({ code: 'amountTooLarge', most: AMOUNT_LIMIT });
    const amount = part.some(({ kind }) => kind === 'minus') ? 0 - size : size;
    for (const { kind, n, text } of part.filter(({ kind }) => kind === 'player' || kind === 'others')) {
      if (kind === 'player' ? amounts.has(n) : rest !== undefined) refuse({ code: 'namedTwice', word: text });
      if (kind === 'player') amounts.set(n, amount);
      else rest = amount;
    }
  }

  const payout = Array.from(
    { length: count },
    (_, player) => amounts.get(player) ?? (player in SEATS ? (rest ?? 0) : 0),
  );
  const sum = payout.reduce((total, amount) => total + amount, 0);
  if (sum !== 0) refuse({ code: 'notZeroSum', sum });
  if (payout.every((amount) => amount === 0)) refuse({ code: 'empty' });
  return payout;
}
