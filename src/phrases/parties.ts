import type { Doubts } from './doubts.js';
import { ALONE, CONTRAS, isA, JOINERS, PARTNERED, SUIT_WORDS, type Token } from './token.js';

const PRONOUNS = ['we', 'he', 'they', 'declarers', 'others', 'all', 'eachOne', 'toAll'] as const;

/** People who are spoken of together: "Anna und Sepp", "die anderen". */
export interface Party {
  /** Its first word. */
  readonly head: Token;
  /** None for a pronoun. */
  readonly players: readonly Token[];
  /** The statements on either side of it, the nearest first. */
  readonly before: readonly Token[];
  readonly after: readonly Token[];
  /** "Sepp gibt Kontra", "gelegt von Sepp". */
  readonly doubling: Token | undefined;
  /** After a preposition, and so nobody's subject. */
  readonly isObject: boolean;
}

const DOUBLINGS = [...CONTRAS, 'legenCount'] as const;

function doublingOf(before: readonly Token[], after: readonly Token[], isFirst: boolean): Token | undefined {
  if (isA(before[0], 'by') && isA(before[1], ...DOUBLINGS)) return before[1];
  // In "Anna spielt mit Sepp Kontra" he is her partner.
  if (isA(before[0], 'with', 'rufspiel', 'partner', 'against')) return undefined;
  const next = after.find((token) => !isA(token, 'has'));
  if (isA(next, ...DOUBLINGS)) return next;
  const previous = before.find((token) => !isA(token, 'has'));
  return !isFirst && isA(previous, ...DOUBLINGS) ? previous : undefined;
}

/** Where the list of names that begins at `start` ends. A comma or an "und" may also begin the next clause. */
function endOfList(all: readonly Token[], start: number, isFirst: boolean, doubts: Doubts): number {
  let end = start + 1;
  for (;;) {
    const link = isA(all[end], 'comma', ...JOINERS) ? all[end] : undefined;
    const next = end + (link ? 1 : 0);
    if (!isA(all[next], 'player')) return end;
    const isSecond = end === start + 1;
    const listGoesOn = isA(all[next + 1], 'and') && isA(all[next + 2], 'player');
    const isLikely = !isA(link, 'comma') || (isFirst && isSecond) || listGoesOn;
    const isCertain = isSecond && isA(link, ...JOINERS);
    if (!isCertain && !doubts.prefer(isLikely, !isLikely)) return end;
    end = next + 1;
  }
}

export function partiesIn(all: readonly Token[], doubts: Doubts): Party[] {
  const parties: Party[] = [];
  let end = 0;
  for (const [start, head] of all.entries()) {
    if (start < end || !isA(head, 'player', ...PRONOUNS)) continue;
    const isFirst = parties.every(({ players }) => players.length === 0);
    end = head.kind === 'player' ? endOfList(all, start, isFirst, doubts) : start + 1;
    const [before, after] = [all.slice(0, start).reverse(), all.slice(end)];
    parties.push({
      head,
      players: all.slice(start, end).filter((token) => isA(token, 'player')),
      before,
      after,
      doubling: doublingOf(before, after, isFirst),
      isObject: head.kind === 'toAll' || isA(before[0], 'against', 'by', 'toward', 'to'),
    });
  }
  return parties;
}

export const isGameWord = (token: Token | undefined): boolean =>
  isA(token, ...ALONE, ...PARTNERED, ...SUIT_WORDS);

/** What follows a party, or precedes it, up to the next comma or the next party. */
export function clauseOf(side: readonly Token[]): readonly Token[] {
  const end = side.findIndex((token) => isA(token, 'comma', 'player', ...PRONOUNS));
  return end === -1 ? side : side.slice(0, end);
}
