import { checkResult } from '../engine/impossible.js';
import type { Report } from '../engine/report.js';
import { among } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { SEATS } from '../engine/seats.js';
import { amountsOf, looksLikeAmounts } from './amounts.js';
import { declaredIn } from './declared.js';
import type { Doubts } from './doubts.js';
import { statementsOf } from './grammar.js';
import type { Named } from './names.js';
import { atStatedPrice, withNumbersRead } from './prices.js';
import { ramschIn } from './ramsch.js';
import { refuse } from './refusal.js';
import { Statements } from './statements.js';
import { isA, JOINERS, type Token } from './token.js';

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

const CENTS = 100;
const GERMAN = /^(?:mit[mn]?|und|ho[dt]|ham|da|ge?w\p{L}+|v[ae]r?l\p{L}+)$/iu;

/** Without the words that say nothing, and with euros as cents. */
function meaningful(tokens: readonly Token[], doubts: Doubts): Token[] {
  return tokens.flatMap((token, at): Token[] => {
    const next = tokens[at + 1];
    if (token.doubt) doubts.guess(token.doubt);
    // An article does not end a phrase, so this "S" stands for something.
    if (!next && isA(token, 'little') && /^s$/i.test(token.text)) {
      doubts.guess({ code: 'strayWord', word: token.text });
      return [{ ...token, kind: doubts.either('schneider', 'schwarz') }];
    }
    if (isA(token, 'little', 'remark') || (isA(token, 'dash') && isA(next, 'little', 'remark'))) return [];
    // The Bavarian "no" is "noch".
    if (/^no$/i.test(token.text) && isA(next, 'won', 'lost')) return [];
    if (/^no$/i.test(token.text) && tokens.some(({ text }) => GERMAN.test(text)))
      return doubts.either([], [token]);
    // "Sophie muss 60 zahlen"
    if (isA(token, 'muss') && isA(tokens.at(-1), 'pays') && !isA(next, 'with', 'comma')) return [];
    if (isA(token, 'euro') && isA(tokens[at - 1], 'number')) return [{ ...token, kind: 'money' }];
    return [isA(token, 'number') && isA(next, 'euro') ? { ...token, n: Math.round(token.n * CENTS) } : token];
  });
}

/** What is reported without naming anyone. */
function callIn(said: Statements, rules: Rules): Report | undefined {
  if (said.take('ramschRound').length > 0) return { kind: 'ramsch-round' };
  if (said.take('bockRound').length > 0) return { kind: 'bock-round' };
  const isThrownIn = said.take('thrownIn').length > 0;
  const allPassed = said.take('passed', 'nobody').length > 0;
  // "Alle weiter" and no Ramsch after it is a Stock, where the house has one.
  const leadsToStock = allPassed && !isThrownIn && ['choice', 'stock'].includes(rules.allPass);
  if (said.take('stock').length === 0 && !leadsToStock)
    return allPassed || isThrownIn ? { kind: 'thrown-in' } : undefined;
  said.take('pays');
  const other = said.take('price').find(({ n }) => n !== rules.stock && n !== rules.stock * said.holders);
  if (other) said.doubts.guess({ code: 'otherPrice', word: other.text, sum: rules.stock });
  return { kind: 'stock' };
}

function reportIn(said: Statements, rules: Rules): Report {
  const isRamsch = said.has('ramsch', 'durchmarsch', 'jungfrau');
  const call = isRamsch || said.has('player') ? undefined : callIn(said, rules);
  if (call) return call;
  // "Alle weiter" may come before the game that followed from it.
  if (isRamsch || said.has('muss', 'kreuz')) said.take('thrownIn', 'passed', 'nobody');
  else said.exclude(['stock', 'thrownIn', 'passed'], ['player']);
  for (const player of said.take('player')) said.seatOf(player);
  const result = isRamsch || said.has('ramschRound') ? ramschIn(said) : declaredIn(said, rules);
  const impossible = checkResult(among(result, said.holders), rules);
  return impossible ? refuse(impossible) : { kind: 'hand', result: atStatedPrice(result, said, rules) };
}

const hasRunners = (report: Report): boolean =>
  report.kind === 'hand' &&
  report.result.kind !== 'ramsch' &&
  report.result.kind !== 'sie' &&
  report.result.runners > 0;

/** One reading of a phrase whose words are settled. */
export function interpret(tokens: readonly Token[], table: Table, doubts: Doubts): Reading {
  const { players, rules, holders = SEATS.length } = table;
  const words = meaningful(tokens, doubts);
  const statements = statementsOf(words);
  const isPair =
    words.filter((token) => isA(token, 'player')).length === 2 &&
    !words.some((token) => isA(token, 'pays', 'gets', 'each', 'toward', 'by', 'money'));
  // "Anna und Sepp 72" and "Anna Sepp 72:48" are a Rufspiel.
  const counted = statements.filter((token) => isA(token, 'number', 'score'));
  const isSigned = statements.some(
    (token, at) => isA(token, 'plus', 'minus', 'dash') && isA(statements[at + 1], 'number'),
  );
  if (looksLikeAmounts(words) && !(isPair && counted.length === 1 && !isSigned))
    return {
      report: { kind: 'amounts', amounts: amountsOf(words, players.length, holders, doubts) },
      statesRunners: false,
    };

  const said = new Statements(withNumbersRead(statements, doubts), holders, doubts);
  const last = said.all.findLast((token) => !isA(token, 'comma'));
  if (!last) return refuse({ code: 'empty' });
  const dangling = isA(last, ...JOINERS)
    ? last
    : said.all.find((token, at) => isA(token, 'with') && isA(said.all[at + 1], 'comma', 'dash', 'and'));
  if (dangling) doubts.guess({ code: 'strayWord', word: dangling.text });
  const report = reportIn(said, rules);
  said.finish();
  return { report, statesRunners: said.has('runnerCount') || hasRunners(report) };
}
