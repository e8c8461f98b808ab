import type { Suit } from '../engine/cards.js';
import { CONTRACTS, DECLARED_KINDS, type DeclaredKind } from '../engine/contracts.js';
import { mostRunners } from '../engine/impossible.js';
import type { DeclaredResult } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { SEATS } from '../engine/seats.js';
import { contraIn, doublingsIn } from './doublings.js';
import { COST } from './doubts.js';
import { outcomeIn } from './outcome.js';
import { partiesIn } from './parties.js';
import { refuse } from './refusal.js';
import { type Sides, sidesIn } from './sides.js';
import type { Statements } from './statements.js';
import { Subjects } from './subjects.js';
import { ALONE, isA, JOINERS, PARTNERED } from './token.js';

const ACES = { eichelAce: 'E', grasAce: 'G', schellenAce: 'S' } as const;
const SUITS = { eichel: 'E', gras: 'G', herz: 'H', schellen: 'S', ...ACES } as const;

const CALLS = {
  rufspiel: 'rufspiel',
  ace: 'rufspiel',
  eichelAce: 'rufspiel',
  grasAce: 'rufspiel',
  schellenAce: 'rufspiel',
} as const;

const CONTRACT_WORDS = {
  hochzeit: 'hochzeit',
  muss: 'muss',
  kreuz: 'kreuz',
  bettel: 'bettel',
  solo: 'solo',
  wenz: 'wenz',
  geier: 'geier',
} as const;

type Game = Pick<DeclaredResult, 'kind' | 'suit' | 'rank' | 'tout'>;

/** With a trump suit, a Wenz is a Farbwenz. */
function suited(kind: DeclaredKind): DeclaredKind {
  if (CONTRACTS[kind].trumpSuit === 'named') return kind;
  return DECLARED_KINDS.find((other) => other === `farb${kind}`) ?? refuse({ code: 'noSuchContract' });
}

function namedKind(said: Statements): DeclaredKind | undefined {
  // A Muss calls an ace too.
  if (said.has('muss')) said.take('rufspiel', 'ace');
  return said.one<DeclaredKind>(
    said.has('muss') ? CONTRACT_WORDS : { ...CALLS, ...CONTRACT_WORDS },
    'twoContracts',
  );
}

function unnamedKind(said: Statements, { partner }: Sides, suit: Suit | undefined): DeclaredKind {
  if (partner) {
    // "Kreuz Anna Resi" is rather a Kreuzspiel than a call of the Eichel ace.
    if (suit && !said.has(...JOINERS)) said.doubts.cost += 2 * COST.fallback;
    return 'rufspiel';
  }
  if (!suit && !said.has('tout')) refuse({ code: 'contractMissing' });
  // Herz cannot be called, so it can only be trumps.
  if (!said.has('tout', 'suited', 'trumps') && suit !== 'H') said.doubts.guess({ code: 'contractMissing' });
  return 'solo';
}

function gameIn(said: Statements, sides: Sides): Game {
  const named = namedKind(said);
  const suit = said.one<Suit>(SUITS);
  const tout = said.take('tout').length > 0;
  const withTrumpSuit = said.take('suited', 'trumps').length > 0;
  if (said.take('sie').length > 0) {
    // A Sie is a Solo whose suit does not matter.
    return named && named !== 'solo' ? refuse({ code: 'noSuchContract' }) : { kind: 'sie', tout };
  }
  const kind = named ?? unnamedKind(said, sides, suit);
  const rank = kind === 'muss' ? said.one<'T' | 'K'>({ ten: 'T', king: 'K' }) : undefined;
  const takesTrumps = withTrumpSuit || (suit !== undefined && CONTRACTS[kind].sides !== 'called');
  return { kind: takesTrumps ? suited(kind) : kind, tout, ...(suit && { suit }), ...(rank && { rank }) };
}

/** A contract that somebody declared. Whether it can have happened is for the engine to say. */
export function declaredIn(said: Statements, rules: Rules): DeclaredResult {
  const { doubts } = said;
  const parties = partiesIn(said.all, doubts);
  const sides = sidesIn(parties, said.has(...ALONE), doubts);
  const game = gameIn(said, sides);
  const declarer = said.seatOf(sides.declarer);
  const opposite = game.kind === 'kreuz' ? SEATS[(declarer + 2) % SEATS.length] : undefined;
  const partner = sides.partner ? said.seatOf(sides.partner) : opposite;
  if (partner === undefined) said.take('alone');
  // "Gegen das Solo von Anna"
  if (
    said.all.some((token, at) => isA(token, 'against') && isA(said.all[at + 1], ...ALONE, ...PARTNERED)) &&
    parties.length > 1
  )
    said.take('against');

  const runners =
    said.agreed(said.take('runnerCount'))?.n ?? (game.kind === 'sie' ? mostRunners('sie', rules) : 0);
  // A bare "Tout" passes for a Solo only while a Wenz would cost the same.
  const isVague = game.kind === 'solo' && !game.suit && !said.has('solo');
  if (isVague && runners > 0) doubts.guess({ code: 'contractMissing' });

  const subjects = new Subjects(parties, [declarer, partner], sides.declaring, doubts);
  const outcome = outcomeIn(said, subjects, game, rules);
  subjects.finish();
  const contra = contraIn(said);
  const doublers = parties.filter((party) => !sides.declaring.includes(party));
  return {
    ...game,
    declarer,
    ...(partner !== undefined && { partner }),
    ...outcome,
    runners,
    contra,
    ...doublingsIn(said, doublers, contra),
  };
}
