import { isDeepStrictEqual } from 'node:util';
import { checkResult } from '../engine/impossible.js';
import { among } from '../engine/result.js';
import { SEATS } from '../engine/seats.js';
import type { Rules } from '../engine/rules.js';
import { amountsOf, looksLikeAmounts } from './amounts.js';
import { declaredIn } from './declared.js';
import { statementsOf } from './grammar.js';
import type { Named } from './names.js';
import { ramschIn } from './ramsch.js';
import { attempt, type PhraseRefusal, refuse } from './refusal.js';
import type { Report } from '../engine/report.js';
import { isJoiner } from './roles.js';
import { Statements } from './statements.js';
import { type Token, tokenize } from './tokens.js';
import { type Attempt, ok, refusedWith } from '../util/attempt.js';

export const PHRASE_LIMIT = 100;

export interface Table {
  /** Those who hold cards, from forehand, then the others. */
  readonly players: readonly Named[];
  /** How many hold cards, if not four. */
  readonly holders?: number;
  readonly rules: Rules;
}

export interface Reading {
  readonly report: Report;
  /** "Ohne Laufende" says that there were none. "Anna Solo" leaves them open. */
  readonly statesRunners: boolean;
}

export type Read = Attempt<Reading, PhraseRefusal>;

/** The price or the warning with which a suggestion begins. Some clients send it along with the phrase. */
const PREAMBLE = /^\s*(?:\$?\d[\d.,]*\s*(?:Pf|€|\$)?\s·\s|⚠.*»\s)/u;

export const withoutPreamble = (text: string): string => text.replace(PREAMBLE, '');

/** Words that mean something only together with others, which the grammar did not find. */
function refuseLooseEnds(statements: readonly Token[]): void {
  const [first, last] = [statements[0], statements.findLast(({ kind }) => kind !== 'comma')];
  const namesPartnerFirst = isJoiner(first) && statements[1]?.kind === 'player';
  for (const token of statements) {
    const { kind, text: word } = token;
    if (kind === 'number') refuse({ code: 'strayNumber', word });
    if (kind === 'runners' || kind === 'points') refuse({ code: 'countMissing', word });
    if ((token === last && isJoiner(token)) || (token === first && namesPartnerFirst))
      refuse({ code: 'strayWord', word });
  }
}

function reportIn(said: Statements, rules: Rules): Report {
  // "Alle weiter" may come before the Stock or the Ramsch that followed from it.
  const isRamsch = said.has('ramsch', 'durchmarsch', 'jungfrau');
  const allPassed = (isRamsch || !said.has('player')) && said.take('thrownIn').length > 0;
  if (isRamsch) return { kind: 'hand', result: ramschIn(said) };
  if (said.has('player') || !(allPassed || said.has('stock'))) {
    said.exclude(['stock', 'thrownIn'], ['player']);
    return { kind: 'hand', result: declaredIn(said, rules) };
  }
  return { kind: said.take('stock').length > 0 ? 'stock' : 'thrown-in' };
}

function interpret(tokens: readonly Token[], { players, rules, holders = SEATS.length }: Table): Reading {
  for (const { refusal } of tokens) if (refusal) refuse(refusal);
  if (looksLikeAmounts(tokens))
    return { report: { kind: 'amounts', amounts: amountsOf(tokens, players.length) }, statesRunners: false };
  const statements = statementsOf(tokens);
  if (statements.every(({ kind }) => kind === 'comma')) refuse({ code: 'empty' });
  refuseLooseEnds(statements);
  const said = new Statements(statements);
  const report = reportIn(said, rules);
  said.finish();
  const impossible = report.kind === 'hand' ? checkResult(among(report.result, holders), rules) : undefined;
  return impossible ? refuse(impossible) : { report, statesRunners: said.has('runnerCount') };
}

const ABOUT_A_GAP: readonly PhraseRefusal['code'][] = ['playerMissing', 'partnerMissing', 'ramschUnclear'];

/** Where a player is missing, a word that was taken for a typo is more likely a stranger's name. */
function blamed(refusal: PhraseRefusal, tokens: readonly Token[]): PhraseRefusal {
  const typo = tokens.find(({ isTypo }) => isTypo);
  const isToBlame = ABOUT_A_GAP.includes(refusal.code) || ('word' in refusal && refusal.word === typo?.text);
  return typo && isToBlame ? { code: 'unknownWord', word: typo.text } : refusal;
}

/** A result as players say it. Anything but exactly one way to read it is a refusal. */
export function readPhrase(typed: string, table: Table): Read {
  const text = withoutPreamble(typed).trim().normalize();
  if (Array.from(text.slice(0, 4 * PHRASE_LIMIT)).length > PHRASE_LIMIT)
    return refusedWith({ code: 'tooLong', most: PHRASE_LIMIT });

  const tried = tokenize(text, table.players).map(({ tokens, detours }) => ({
    tokens,
    detours,
    ...attempt(() => interpret(tokens, table)),
  }));
  const [best, ...others] = tried.filter((each) => each.ok);
  if (best) {
    const hasRival = others.some(
      ({ detours, value }) => detours === best.detours && !isDeepStrictEqual(value.report, best.value.report),
    );
    return hasRival ? refusedWith({ code: 'twoReadings' }) : ok(best.value);
  }
  const [direct] = tried.filter((each) => !each.ok);
  return refusedWith(direct ? blamed(direct.refusal, direct.tokens) : { code: 'empty' });
}
