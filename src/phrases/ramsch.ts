import { ALL_POINTS } from '../engine/cards.js';
import type { RamschResult } from '../engine/result.js';
import { doublingsIn } from './doublings.js';
import { partiesIn } from './parties.js';
import { refuse } from './refusal.js';
import type { Statements } from './statements.js';
import { CONTRAS, isA, type Token } from './token.js';

/** Who is who is read from the shape of the phrase, a letter for each statement. */
const LETTERS: Partial<Record<Token['kind'], string>> = {
  player: 'P',
  jungfrau: 'J',
  noTrick: 'J',
  lost: 'L',
  loses: 'L',
  pays: 'L',
  hit: 'L',
  ramschRound: 'R',
  ramsch: 'R',
  durchmarsch: 'L',
  and: '&',
  plus: '&',
  comma: ',',
};

/** "Anna und Max Jungfrau", or "Jungfrau Anna". */
const JUNGFRAUEN = /P(?:[,&]*P)*J|JP(?:[,&]*P)*/g;

/**
 * Whom a Ramsch singles out: the player without whom everyone else stands next to a "Jungfrau". If that
 * fits several, it is the one next to "verloren", or else next to "Ramsch".
 */
function singledOut(statements: readonly Token[]): Token {
  const tokens = statements.filter((token) => !isA(token, 'is', 'has', 'with', 'by', 'toward', 'gloom'));
  const shape = tokens.map(({ kind }) => LETTERS[kind] ?? '.').join('');
  const fitting = tokens.flatMap((token, at) => {
    const [before, after] = [shape.slice(0, at), shape.slice(at + 1)];
    const isInList = before.endsWith('P&') || after.startsWith('&P');
    const fits = token.kind === 'player' && !/[PJ]/.test(`${before}.${after}`.replace(JUNGFRAUEN, ''));
    return fits && !isInList ? [{ token, beside: before.slice(-1) + after.slice(0, 1) }] : [];
  });
  const [only, another] =
    ['L', 'R', '']
      .map((letter) => fitting.filter(({ beside }) => beside.includes(letter)))
      .find(({ length }) => length > 0) ?? [];
  return only && !another ? only.token : refuse({ code: 'ramschUnclear' });
}

export function ramschIn(said: Statements): RamschResult {
  const durchmarsch = said.take('durchmarsch', 'allTricks').length > 0;
  const won = said.one({ won: true, wins: true, lost: false, loses: false }, 'wonAndLost');
  if (won === !durchmarsch) refuse({ code: won ? 'ramschWon' : 'durchmarschLost' });
  if (said.has(...CONTRAS)) refuse({ code: 'noContra' });
  if (said.has('schneider', 'schwarz')) refuse({ code: 'noMargin' });
  if (said.agreed(said.take('runnerCount'))?.n) refuse({ code: 'noRunners' });
  said.exclude(['noJungfrau'], ['jungfrau']);
  said.take(
    'ramsch',
    'ramschRound',
    'jungfrau',
    'noTrick',
    'noJungfrau',
    'plain',
    'noContra',
    'hit',
    'gets',
    'pays',
  );

  const parties = partiesIn(said.all, said.doubts);
  const doublers = parties.filter(
    ({ doubling, players }, at) => doubling && (at > 0 || players.length === 0),
  );
  const bystanders = parties
    .filter((party) => doublers.includes(party) || isA(party.before[0], 'against'))
    .flatMap(({ players }) => players);
  const statements = said.all.filter((token) => !bystanders.includes(token));
  const players = statements.filter((token) => isA(token, 'player'));
  const loser = singledOut(statements);
  if (durchmarsch && said.has('pays') && !said.has('all', 'eachOne', 'others'))
    refuse({ code: 'durchmarschLost' });
  const others = players.filter((player) => player !== loser);
  // "2 Jungfrauen" with one name
  const count = said.all.find((token) => isA(token, 'jungfrau') && token.n > others.length);
  if (count) refuse({ code: 'ramschUnclear' });
  const twice = others.find(({ n }, at) => others.findIndex((other) => other.n === n) < at);
  if (twice) refuse({ code: 'namedTwice', word: twice.text });
  const points = said.agreed(said.take('pointCount', 'score'))?.n;
  if ((points ?? 0) > ALL_POINTS) refuse({ code: 'tooManyPoints', most: ALL_POINTS });
  return {
    kind: 'ramsch',
    seat: said.seatOf(loser),
    durchmarsch,
    jungfrauen: others.map((player) => said.seatOf(player)).sort(),
    ...(points !== undefined && { points }),
    ...doublingsIn(said, doublers, 0),
  };
}
