// A number that stands in a result without saying what it counts, and the price that a result says it has.
import { ALL_POINTS } from '../engine/cards.js';
import { checkResult } from '../engine/impossible.js';
import { priceOf } from '../engine/price.js';
import { among, MARGINS, type Result } from '../engine/result.js';
import { MAX_RUNNERS, type Rules } from '../engine/rules.js';
import { COST, type Doubts } from './doubts.js';
import { clauseOf } from './parties.js';
import type { Statements } from './statements.js';
import { isA, type Token } from './token.js';

/** Prices come in fives, so other numbers are runners or points. */
function meaningOf({ n }: Token, clause: readonly Token[], doubts: Doubts): Token['kind'] {
  const mayBePrice = n % 5 === 0;
  if (n > ALL_POINTS || clause.some((token) => isA(token, 'each', 'total', 'pays', 'toAll'))) return 'price';
  if (n <= MAX_RUNNERS) return n === 10 ? 'price' : n < 2 ? 'number' : 'runnerCount';
  return mayBePrice ? doubts.either('price', 'pointCount') : 'pointCount';
}

/** Gives each bare number a meaning. The sign of an amount says who won, and any other dash is a pause. */
export function withNumbersRead(all: readonly Token[], doubts: Doubts): Token[] {
  return all.flatMap((token, at): Token[] => {
    const [before, next] = [all[at - 1], all[at + 1]];
    const isAmount = (other: Token | undefined): boolean =>
      isA(other, 'price') || (isA(other, 'number') && (other?.n ?? 0) >= 10);
    if (isA(token, 'plus') && (isAmount(next) || !next)) return [{ ...token, kind: 'won' }];
    if (isA(token, 'minus') && (isAmount(next) || (!next && token.text !== '-')))
      return [{ ...token, kind: 'lost' }];
    // "mit -3" must not pass for "mit 3".
    if (isA(token, 'minus', 'dash') && token.text === '-' && !isA(before, 'with', 'without'))
      return next ? [] : [{ ...token, kind: 'dash' }];
    if (token.kind !== 'number' || isA(next, 'times')) return [token];
    if (isA(before, 'plus', 'minus'))
      return [{ ...token, kind: isAmount(token) ? 'price' : isA(before, 'plus') ? 'runnerCount' : 'number' }];
    const clause = [...clauseOf(all.slice(0, at).reverse()), ...clauseOf(all.slice(at))];
    return [{ ...token, kind: meaningOf(token, clause, doubts) }];
  });
}

/** The result with a margin or with runners that the phrase may have left out. */
function completions(result: Result, said: Statements): Result[] {
  if (result.kind === 'ramsch') return [];
  const isOpen = result.margin === 'plain' && !said.has('plain');
  const counts = said.has('runnerCount') ? [result.runners] : [...Array(MAX_RUNNERS + 1).keys()];
  return (isOpen ? MARGINS : [result.margin]).flatMap((margin) =>
    counts.map((runners) => ({ ...result, margin, runners })),
  );
}

/** A price that fits confirms the result. One that does not makes it a guess, beside the results that it would fit. */
export function atStatedPrice(result: Result, said: Statements, rules: Rules): Result {
  const prices = said.take('price');
  const misfit = (told: Result): Token | undefined => {
    const { each, payout } = priceOf(among(told, said.holders), rules);
    const amounts = [
      each,
      ...payout.map(Math.abs),
      payout.reduce((sum, amount) => sum + Math.max(0, amount), 0),
    ];
    return prices.find(({ n }) => !amounts.includes(n));
  };
  const price = misfit(result);
  if (!price) return result;
  const fitting = completions(result, said).find((other) => !misfit(other) && !checkResult(other, rules));
  const chosen = fitting ? said.doubts.either(fitting, result) : result;
  const cause = { code: 'otherPrice', word: price.text, sum: priceOf(result, rules).each } as const;
  // A round number is too likely a price for its reading as points to be booked unasked.
  said.doubts.guess(cause, chosen === fitting || price.n % 10 === 0 ? 0 : COST.guess);
  return chosen;
}
