import { ALL_POINTS, type Suit } from '../engine/cards.js';
import {
  CONTRACTS,
  DECLARED_KINDS,
  type DeclaredKind,
  hasPartner,
  isForPoints,
} from '../engine/contracts.js';
import { mostRunners } from '../engine/impossible.js';
import { type DeclaredResult, type Margin, outcomeOf } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { refuse } from './refusal.js';
import { isJoiner } from './roles.js';
import { seatOf, type Statements } from './statements.js';

const ACES = { eichelAce: 'E', grasAce: 'G', schellenAce: 'S' } as const;
const SUITS = { eichel: 'E', gras: 'G', herz: 'H', schellen: 'S', ...ACES } as const;

const CONTRACT_WORDS = {
  rufspiel: 'rufspiel',
  ace: 'rufspiel',
  eichelAce: 'rufspiel',
  grasAce: 'rufspiel',
  schellenAce: 'rufspiel',
  hochzeit: 'hochzeit',
  bettel: 'bettel',
  solo: 'solo',
  wenz: 'wenz',
  geier: 'geier',
} as const;

/** Each implies those before it. */
const DOUBLINGS = ['contra', 're', 'supra', 'resupra'] as const;

type Game = Pick<DeclaredResult, 'kind' | 'suit' | 'tout'>;

/** Two players with "mit", "und" or the like between them. */
function namesPartners({ all }: Statements): boolean {
  const first = all.findIndex(({ kind }) => kind === 'player');
  return all.some((token, at) => at > first + 1 && token.kind === 'player' && isJoiner(all[at - 1]));
}

/** With a trump suit, a Wenz is a Farbwenz. */
function suited(kind: DeclaredKind): DeclaredKind {
  if (CONTRACTS[kind].trumpSuit === 'named') return kind;
  return DECLARED_KINDS.find((other) => other === `farb${kind}`) ?? refuse({ code: 'noSuchContract' });
}

function gameIn(said: Statements): Game {
  const named = said.one<DeclaredKind>(CONTRACT_WORDS, 'twoContracts');
  const suit = said.one<Suit>(SUITS);
  const tout = said.take('tout').length > 0;
  const withTrumpSuit = said.take('suited', 'trumps').length > 0;
  if (said.take('sie').length > 0) {
    // A Sie is a Solo whose suit does not matter.
    return named && named !== 'solo' ? refuse({ code: 'noSuchContract' }) : { kind: 'sie', tout };
  }
  const isSolo = tout || (withTrumpSuit && suit !== undefined);
  const kind =
    named ?? (namesPartners(said) ? 'rufspiel' : isSolo ? 'solo' : refuse({ code: 'contractMissing' }));
  const takesTrumps = withTrumpSuit || (suit !== undefined && kind !== 'rufspiel');
  return { kind: takesTrumps ? suited(kind) : kind, tout, ...(suit && { suit }) };
}

function sidesIn(said: Statements, kind: DeclaredKind): Pick<DeclaredResult, 'declarer' | 'partner'> {
  const [first, second, third] = said.take('player');
  if (!first) return refuse({ code: 'playerMissing' });
  const spare = third ?? (hasPartner(kind) || namesPartners(said) ? undefined : second);
  if (spare) refuse({ code: 'playerTooMany', word: spare.text });
  for (const token of said.take('opponent', 'ally', 'bystander')) {
    const declares = [first.n, second?.n].includes(seatOf(token));
    if (token.kind === (declares ? 'opponent' : 'ally')) refuse({ code: 'wrongSide', word: token.text });
  }
  if (!second) said.take('alone');
  return { declarer: seatOf(first), ...(second && { partner: seatOf(second) }) };
}

function outcomeByPoints(game: Game, points: number, rules: Rules): { won: boolean; margin: Margin } {
  if (isForPoints(game)) return outcomeOf(points, game, rules);
  return { won: points === (CONTRACTS[game.kind].goal === 'noTrick' ? 0 : ALL_POINTS), margin: 'plain' };
}

function outcomeIn(
  said: Statements,
  game: Game,
  rules: Rules,
): Pick<DeclaredResult, 'won' | 'margin' | 'points'> {
  const won = said.one({ won: true, lost: false }, 'wonAndLost');
  said.exclude(['plain'], ['schneider', 'schwarz']);
  said.exclude(['notSchwarz'], ['schwarz']);
  said.take('notSchwarz');
  const margin = (['schwarz', 'schneider', 'plain'] as const).filter((kind) => said.take(kind).length > 0)[0];
  const points = said.points();
  // Whoever "ist Schneider" has lost, but a result without an outcome is a win.
  const soundsLost = said.take('is').length > 0 && margin !== undefined && margin !== 'plain';
  if (soundsLost && won === undefined && points === undefined) refuse({ code: 'outcomeMissing' });
  if (points === undefined) return { won: won ?? true, margin: margin ?? 'plain' };
  const implied = outcomeByPoints(game, points, rules);
  return { won: won ?? implied.won, margin: margin ?? implied.margin, points };
}

/** A contract that somebody declared. Whether it can have happened is for the engine to say. */
export function declaredIn(said: Statements, rules: Rules): DeclaredResult {
  const game = gameIn(said);
  const runners = said.count('runnerCount') ?? (game.kind === 'sie' ? mostRunners('sie', rules) : 0);
  // A bare "Tout" passes for a Solo only while a Wenz would cost the same.
  const isVague = game.kind === 'solo' && !game.suit && !said.has('solo');
  if (isVague && runners > 0) refuse({ code: 'contractMissing' });
  said.exclude(['noContra'], [...DOUBLINGS]);
  said.take('noContra');
  return {
    ...game,
    ...sidesIn(said, game.kind),
    ...outcomeIn(said, game, rules),
    runners,
    contra: DOUBLINGS.map((kind) => said.take(kind).length > 0).lastIndexOf(true) + 1,
    legen: said.legen(),
  };
}
