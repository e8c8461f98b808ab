import type { RamschResult } from '../engine/result.js';
import { refuse } from './refusal.js';
import { seatOf, type Statements } from './statements.js';
import type { Token } from './tokens.js';

/** Who is who is read from the shape of the phrase, a letter for each statement. */
const LETTERS: Partial<Record<Token['kind'], string>> = {
  player: 'P',
  jungfrau: 'J',
  lost: 'L',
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
  const tokens = statements.filter(({ kind }) => kind !== 'is' && kind !== 'with');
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
  const durchmarsch = said.take('durchmarsch').length > 0;
  const won = said.one({ won: true, lost: false }, 'wonAndLost');
  if (won === !durchmarsch) refuse({ code: won ? 'ramschWon' : 'durchmarschLost' });
  if (said.has('contra', 're', 'supra', 'resupra')) refuse({ code: 'noContra' });
  if (said.has('schneider', 'schwarz')) refuse({ code: 'noMargin' });
  if (said.count('runnerCount')) refuse({ code: 'noRunners' });
  said.exclude(['noJungfrau'], ['jungfrau']);
  said.take('ramsch', 'jungfrau', 'noJungfrau', 'plain', 'noContra', 'is');
  said.take('bystander', 'opponent').forEach(seatOf);

  const players = said.take('player');
  if (players.length === 0) refuse({ code: 'ramschUnclear' });
  const loser = singledOut(said.all);
  const others = players.filter((player) => player !== loser);
  const twice = others.find(({ n }, at) => others.findIndex((other) => other.n === n) < at);
  if (twice) refuse({ code: 'namedTwice', word: twice.text });
  const points = said.points();
  return {
    kind: 'ramsch',
    seat: seatOf(loser),
    durchmarsch,
    jungfrauen: others.map(seatOf).sort(),
    ...(points !== undefined && { points }),
    legen: said.legen(),
  };
}
