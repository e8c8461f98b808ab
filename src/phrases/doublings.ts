import type { Result } from '../engine/result.js';
import type { Party } from './parties.js';
import type { Statements } from './statements.js';
import { CONTRAS, isA } from './token.js';

export function contraIn(said: Statements): number {
  said.exclude(['noContra'], [...CONTRAS]);
  said.take('noContra');
  return CONTRAS.map((kind) => said.take(kind).length > 0).lastIndexOf(true) + 1;
}

/** Each Legen is a doubling of its own, so these add up. "Sepp und Max haben gelegt" is twice. */
function legenIn(said: Statements, doublers: readonly Party[]): number {
  const counts = said.take('legenCount');
  said.agreed(counts, 'contradiction', ({ n }) => n > 0);
  return counts.reduce((sum, count) => {
    const party = count.n === 1 ? doublers.find(({ doubling }) => doubling === count) : undefined;
    if (isA(party?.head, 'all', 'eachOne')) return sum + said.holders;
    if (isA(party?.head, 'others')) said.doubts.guess({ code: 'countMissing', word: count.text });
    return sum + Math.max(count.n, party?.players.length ?? 0);
  }, 0);
}

function bockIn(said: Statements): number {
  const counted = said.take('bockCount').reduce((sum, { n }) => sum + n, 0);
  const bock = Math.max(counted, Math.min(1, said.take('bockRound').length));
  // "Verloren, jetzt Bock" may be about the hands to come.
  return bock > 0 && said.has('later') ? said.doubts.either(bock, 0) : bock;
}

/** "x4" alone is two Legen. Beside other doublings it may only sum them up. */
function factorIn(said: Statements, named: number): number {
  const factor = said.agreed(said.take('factor'));
  if (!factor) return 0;
  const doublings = Math.log2(factor.n);
  if (!Number.isInteger(doublings)) {
    said.doubts.guess({ code: 'strayNumber', word: factor.text });
    return 0;
  }
  if (named === 0 || doublings < named) return doublings;
  return doublings === named && named > 1 ? 0 : said.doubts.either(doublings - named, doublings);
}

export function doublingsIn(
  said: Statements,
  doublers: readonly Party[],
  contra: number,
): Pick<Result, 'legen' | 'bock'> {
  const [legen, bock] = [legenIn(said, doublers), bockIn(said)];
  return { legen: legen + factorIn(said, legen + bock + contra), ...(bock > 0 && { bock }) };
}
