// Who won, and by how much. Every verb, margin and count of points is about one side or the other.
import { ALL_POINTS } from '../engine/cards.js';
import { CONTRACTS, type Game, isForPoints } from '../engine/contracts.js';
import { type DeclaredResult, type Margin, outcomeOf } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { refuse } from './refusal.js';
import type { Statements } from './statements.js';
import type { Subjects } from './subjects.js';
import { isA, type Token } from './token.js';

type Outcome = Pick<DeclaredResult, 'won' | 'margin' | 'points'>;

/** That the declarers won or lost, and the word that says so. */
interface Claim {
  readonly won: boolean;
  readonly word: Token;
}

function agreed(claims: readonly Claim[]): boolean | undefined {
  const [first] = claims;
  const other = claims.find(({ won }) => won !== first?.won);
  return first && other
    ? refuse({ code: 'wonAndLost', word: first.word.text, other: other.word.text })
    : first?.won;
}

function verbClaims(said: Statements, subjects: Subjects): Claim[] {
  // One "bekommt" all sorts of things, and has won only if it is money.
  const gets = said.take('gets').filter(() => said.has('price'));
  return [...said.take('won', 'wins', 'lost', 'loses', 'pays'), ...gets].map((word) => ({
    word,
    won: isA(word, 'won', 'wins', 'gets') === (subjects.sideOf(word) !== 'defenders'),
  }));
}

function trickClaims(said: Statements, subjects: Subjects, game: Game, won: boolean | undefined): Claim[] {
  return said.take('noTrick', 'allTricks').flatMap((word) => {
    const side = subjects.sideOf(word);
    if (!side && won !== undefined) return [];
    const tookAll = isA(word, 'allTricks') === (side !== 'defenders');
    return { word, won: tookAll !== (CONTRACTS[game.kind].goal === 'noTrick') };
  });
}

/** Whoever "ist Schneider" has lost, but whoever "hat Schneider gespielt" has won. */
function marginClaims(said: Statements, subjects: Subjects, won: boolean | undefined): Claim[] {
  return said.take('schneider', 'schwarz').flatMap((word) => {
    const party = subjects.partyOf(word);
    if (!party || party.doubling) return [];
    const suffers = isA(party.after[0], 'is') || (!subjects.declares(party) && party.after[0] === word);
    subjects.account(party);
    if (subjects.declares(party)) return suffers && won === undefined ? { word, won: false } : [];
    if (!suffers && won !== undefined) return [];
    return { word, won: suffers || said.doubts.either(false, true) };
  });
}

function pointsIn(said: Statements, subjects: Subjects): number | undefined {
  const counts = said.take('pointCount', 'score').map((word) => {
    if (word.n > ALL_POINTS) refuse({ code: 'tooManyPoints', most: ALL_POINTS });
    const isTheirs = subjects.sideOf(word) === 'defenders';
    // "Verloren 72:48" gives the winners' points first.
    const isTurned = word.kind === 'score' ? said.doubts.prefer(isTheirs, !isTheirs) : isTheirs;
    return { ...word, n: isTurned ? ALL_POINTS - word.n : word.n };
  });
  return said.agreed(counts)?.n;
}

function outcomeByPoints(game: Game, points: number, rules: Rules): { won: boolean; margin: Margin } {
  if (isForPoints(game)) return outcomeOf(points, game, rules);
  return { won: points === (CONTRACTS[game.kind].goal === 'noTrick' ? 0 : ALL_POINTS), margin: 'plain' };
}

/** A result without an outcome is a win, unless something in it sounds otherwise. */
function presumed(said: Statements, margin: Margin | undefined): boolean {
  const soundsLost =
    said.has('gloom') ||
    isA(said.all.at(-1), 'dash') ||
    (said.has('is', 'gets') && margin !== undefined && margin !== 'plain');
  if (soundsLost) said.doubts.guess({ code: 'outcomeMissing' });
  return said.doubts.cause ? said.doubts.either(!soundsLost, soundsLost) : true;
}

export function outcomeIn(said: Statements, subjects: Subjects, game: Game, rules: Rules): Outcome {
  said.exclude(['plain'], ['schneider', 'schwarz']);
  said.exclude(['notSchwarz'], ['schwarz']);
  said.take('notSchwarz');
  const byTricks = said.has('noTrick', 'allTricks') && isForPoints(game) ? 'schwarz' : undefined;
  const margins = (['schwarz', 'schneider', 'plain'] as const).filter((kind) => said.take(kind).length > 0);
  const margin = byTricks ?? margins[0];

  const verbs = verbClaims(said, subjects);
  const stated = agreed(verbs);
  const points = pointsIn(said, subjects);
  const implied = points === undefined ? undefined : outcomeByPoints(game, points, rules);
  const known = stated ?? implied?.won;
  const won = agreed([
    ...verbs,
    ...trickClaims(said, subjects, game, known),
    ...marginClaims(said, subjects, known),
  ]);
  return {
    won: won ?? implied?.won ?? presumed(said, margin),
    margin: margin ?? implied?.margin ?? 'plain',
    ...(points !== undefined && { points }),
  };
}
