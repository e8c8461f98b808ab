import type { Doubts } from './doubts.js';
import { refuse } from './refusal.js';
import { isA, type Token } from './token.js';

const AMOUNT_LIMIT = 10_000_000;

/** Amounts are read from the shape of the phrase, a letter for each token. A space is for one that adds nothing. */
const LETTERS: Partial<Record<Token['kind'], string>> = {
  player: 'P',
  ...{ others: 'O', all: 'O', eachOne: 'O', toAll: 'O' },
  number: '9',
  ...{ plus: '+', up: '+', minus: '-', dash: '-', down: '-' },
  ...{ gets: 'G', wins: 'G', won: 'G', pays: 'Z', loses: 'Z', lost: 'Z' },
  ...{ by: 'f', toward: 't', to: 't' },
  ...{ and: ',', comma: ',' },
  ...{
    money: ' ',
    each: ' ',
    total: ' ',
    has: ' ',
    is: ' ',
    gloom: ' ',
    later: ' ',
    round: ' ',
    one: ' ',
    goes: ' ',
  },
};

const PLAYERS = '(?:P(?:[,+]*P)*|O+)';
/** A list gives each amount after its players, or before them. */
const LISTS = [`${PLAYERS}[GZ]?[+-]?9`, `[+-]?9t?${PLAYERS}`];

/** Nothing but names, numbers, and words for paying. */
export function looksLikeAmounts(tokens: readonly Token[]): boolean {
  return tokens.some(({ kind }) => kind === 'number') && tokens.every(({ kind }) => kind in LETTERS);
}

interface Phrase {
  readonly tokens: readonly Token[];
  readonly shape: string;
}

function partsOf({ tokens, shape }: Phrase, pattern: string): Phrase[] {
  return [...shape.matchAll(new RegExp(pattern, 'g'))].map(({ 0: part, index }) => ({
    tokens: tokens.slice(index, index + part.length),
    shape: part,
  }));
}

function sizeOf({ tokens }: Phrase): number {
  const size = tokens.find(({ kind }) => kind === 'number')?.n ?? 0;
  return size > AMOUNT_LIMIT ? refuse({ code: 'amountTooLarge', most: AMOUNT_LIMIT }) : size;
}

const playersOf = ({ tokens }: Phrase): number[] =>
  tokens.filter((token) => isA(token, 'player')).map(({ n }) => n);

/** "Anna +30, Rest -10", where the rest is each who played and is not named. */
function listed(phrase: Phrase, unnamed: readonly number[]): [number, number][] {
  const layout = LISTS.find((part) => new RegExp(`^,*(?:${part},*)+$`).test(phrase.shape));
  const parts = layout ? partsOf(phrase, layout) : refuse({ code: 'amountsUnclear' });
  if (parts.filter(({ shape }) => shape.includes('O')).length > 1) refuse({ code: 'amountsUnclear' });
  return parts.flatMap((part) => {
    const amount = /[-Z]/.test(part.shape) ? 0 - sizeOf(part) : sizeOf(part);
    return (part.shape.includes('O') ? unnamed : playersOf(part)).map((player): [number, number] => [
      player,
      amount,
    ]);
  });
}

/** Whether the first party of "Anna zahlt Sepp 50", "50 von jedem an Anna" or "Anna +60" is the one that gets. */
function firstGets(shape: string, doubts: Doubts): boolean {
  const [, preposition, rest = ''] = /^[^PO]*?([ft]?)[PO](.*)$/.exec(shape) ?? [];
  if (preposition) return preposition === 't';
  const verb = /[GZ]|[+-](?=9)|(?<=9)[+-]/.exec(shape)?.[0] ?? /[ft]/.exec(rest)?.[0];
  if (verb) return /[G+f]/.test(verb) && !/G-9/.test(shape);
  doubts.guess({ code: 'amountsUnclear' });
  return doubts.either(true, false);
}

/** A single amount, which passes between those named and another party, or else all the others who played. */
function transfer(
  phrase: Phrase,
  all: readonly Token[],
  unnamed: readonly number[],
  doubts: Doubts,
): [number, number][] {
  const size = sizeOf(phrase);
  const [first, second, third] = partsOf(phrase, PLAYERS);
  if (!first || third || !phrase.shape.includes('P')) return refuse({ code: 'amountsUnclear' });
  const [these = [], those = []] = [first, second].map((part) =>
    part?.shape.includes('P') ? playersOf(part) : unnamed,
  );
  const has = (...kinds: Token['kind'][]): boolean => all.some((token) => isA(token, ...kinds));
  const isUnsigned = these.length === 2 && has('each') && /^[P,+]*P9$/.test(phrase.shape);
  let gets = isUnsigned || firstGets(phrase.shape, doubts);
  // "Dem Sepp zahlt jeder 50"
  if (
    these.length === 1 &&
    isA(second?.tokens[0], 'eachOne') &&
    !/[ft]O/.test(phrase.shape) &&
    !/[Z].*[Z]|G/.test(phrase.shape)
  )
    gets = !gets;
  // "Anna und Sepp gewinnen 65" may be points, and "Anna Sepp +3" runners.
  if (size < 5 || (has('won', 'wins', 'lost', 'loses') && size % 10 !== 0))
    doubts.guess({ code: 'amountsUnclear' });

  const [few, many] = [Math.min(these.length, those.length), Math.max(these.length, those.length)];
  if (few === 0 || (few > 1 && few !== many))
    refuse({ code: 'notZeroSum', sum: (gets ? size : -size) * these.length });
  const isEach = has('each') || phrase.shape.includes('O') || these.length > 1;
  const isShared = has('total') || (few < many && !isEach);
  const divides = size % many === 0;
  if (isShared && !divides) doubts.guess({ code: 'notZeroSum', sum: gets ? size : -size });
  const share = isShared && divides ? size / many : size;
  const side = (players: readonly number[], isPaid: boolean): [number, number][] =>
    players.map((player) => [player, ((isPaid ? share : 0 - share) * many) / players.length]);
  return [...side(these, gets), ...side(those, !gets)];
}

/** What each of `count` players gets, of whom the first `holders` played. */
export function amountsOf(all: readonly Token[], count: number, holders: number, doubts: Doubts): number[] {
  const spoken = all.filter(({ kind }) => LETTERS[kind] !== ' ');
  const phraseOf = (tokens: readonly Token[]): Phrase => ({
    tokens,
    shape: tokens.map(({ kind }) => LETTERS[kind]).join(''),
  });
  const named = spoken.filter((token) => isA(token, 'player'));
  const twice = named.find(({ n }, at) => named.findIndex((other) => other.n === n) < at);
  if (twice) refuse({ code: 'namedTwice', word: twice.text });
  const unnamed = [...Array(holders).keys()].filter((player) => !named.some(({ n }) => n === player));

  const isSingle = spoken.filter((token) => isA(token, 'number')).length === 1;
  const amounts = new Map(
    isSingle
      ? transfer(phraseOf(spoken), all, unnamed, doubts)
      : listed(phraseOf(spoken.filter((token) => !isA(token, 'toward'))), unnamed),
  );
  const payout = Array.from({ length: count }, (_, player) => amounts.get(player) ?? 0);
  const sum = payout.reduce((total, amount) => total + amount, 0);
  if (sum !== 0) refuse({ code: 'notZeroSum', sum });
  if (payout.every((amount) => amount === 0)) refuse({ code: 'empty' });
  return payout;
}
