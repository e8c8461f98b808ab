import { type Refused, ok } from '../util/attempt.js';
import { COST, explore, type Explored } from './doubts.js';
import { interpret, type Reading, type Table } from './interpret.js';
import type { PhraseRefusal } from './refusal.js';
import type { Token } from './token.js';
import { tokenize } from './tokens.js';

export const PHRASE_LIMIT = 100;
const MOST_OFFERED = 4;

/** A refusal comes with the readings that are worth offering, the likeliest first. */
export type Read =
  | { readonly ok: true; readonly value: Reading }
  | (Refused<PhraseRefusal> & { readonly likely: readonly Reading[] });

/** The price or the warning with which a suggestion begins. Some clients send it along with the phrase. */
const PREAMBLE = /^\s*(?:\$?\d[\d.,]*\s*(?:Pf|€|\$)?\s·\s|⚠.*»\s)/u;

export const withoutPreamble = (text: string): string => text.replace(PREAMBLE, '');

const ABOUT_A_GAP: readonly PhraseRefusal['code'][] = ['playerMissing', 'partnerMissing', 'ramschUnclear'];

/** Where a player is missing, a word that was taken for a typo is more likely a stranger's name. */
function blamed(refusal: PhraseRefusal, tokens: readonly Token[]): PhraseRefusal {
  const typo = tokens.find(({ isTypo }) => isTypo);
  const isToBlame = ABOUT_A_GAP.includes(refusal.code) || ('word' in refusal && refusal.word === typo?.text);
  return typo && isToBlame ? { code: 'unknownWord', word: typo.text } : refusal;
}

/** Readings that differ only in the card points book the same, and are no rivals. */
const gistOf = ({ report }: Reading): string =>
  JSON.stringify(report, (key, value: unknown) => (key === 'points' ? undefined : value));

/** Every reading and every dead end, the most direct first. */
function readingsOf(text: string, table: Table): Explored<Reading>[] {
  return tokenize(text, table.players).flatMap(({ tokens, cost }) =>
    explore((doubts) => interpret(tokens, table, doubts)).map((found) => {
      const cause = found.cause ?? (found.ok ? undefined : found.refusal);
      return { ...found, cost: found.cost + cost, cause: cause && blamed(cause, tokens) };
    }),
  );
}

/** A result as players say it. It is read in every likely way, and accepted only if one of them is clearly the best. */
export function readPhrase(typed: string, table: Table): Read {
  const text = withoutPreamble(typed).trim().normalize();
  if (Array.from(text.slice(0, 4 * PHRASE_LIMIT)).length > PHRASE_LIMIT)
    return { ok: false, refusal: { code: 'tooLong', most: PHRASE_LIMIT }, likely: [] };

  const tried = readingsOf(text, table);
  const ranked = tried
    // Two guesses are too many to make an offer.
    .flatMap((found) =>
      found.ok && found.cost < 2 * COST.guess ? [{ ...found, gist: gistOf(found.value) }] : [],
    )
    .sort((a, b) => a.cost - b.cost)
    .filter(({ gist }, at, all) => all.findIndex((other) => other.gist === gist) === at);
  const [best, rival] = ranked;
  if (!best) return { ok: false, refusal: tried[0]?.cause ?? { code: 'empty' }, likely: [] };
  if (!best.cause && (rival?.cost ?? Infinity) - best.cost >= COST.fallback) return ok(best.value);
  const likely = ranked.filter(({ cost }) => cost <= best.cost + COST.fallback).slice(0, MOST_OFFERED);
  return {
    ok: false,
    refusal: best.cause ?? { code: 'twoReadings' },
    likely: likely.map(({ value }) => value),
  };
}
