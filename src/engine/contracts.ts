import type { Rank, Suit } from './cards.js';
import { must } from '../util/must.js';
import type { Seat } from './seats.js';

export interface ContractRow {
  /** Ranks that are trumps in every suit, highest first. */
  readonly trumpRanks: readonly Rank[];
  readonly trumpSuit: 'H' | 'named' | 'none';
  /** How a suit runs, before the trump ranks are taken out. */
  readonly suitRuns: readonly Rank[];
  /** The partner is `called` by an ace or `offered` a trump, or sits `opposite`; or one plays `alone`; or `each` for themselves. */
  readonly sides: 'called' | 'offered' | 'opposite' | 'alone' | 'each';
  readonly goal: 'points' | 'noTrick' | 'laidDown' | 'fewestPoints';
  /** The house rule that holds the base price. */
  readonly base: 'partner' | 'solo' | 'hochzeit' | 'bettel' | 'ramsch';
  /** The house rule that says from how many runners are paid. */
  readonly runners: 'minRunners' | 'minRunnersWenz' | 'minRunnersFarbwenz' | 'all' | 'never';
  readonly tournament: number;
}

const SOLO = {
  trumpRanks: ['O', 'U'],
  trumpSuit: 'named',
  suitRuns: ['A', 'T', 'K', 'O', 'U', '9', '8', '7'],
  sides: 'alone',
  goal: 'points',
  base: 'solo',
  runners: 'minRunners',
  tournament: 2,
} as const satisfies ContractRow;

const HERZ = { ...SOLO, trumpSuit: 'H', tournament: 1 } as const;

/** Each row says how a contract differs from a Solo. The keys are stored, and so permanent. */
const ROWS = {
  rufspiel: { ...HERZ, sides: 'called', base: 'partner' },
  hochzeit: { ...HERZ, sides: 'offered', base: 'hochzeit' },
  bettel: {
    ...SOLO,
    trumpRanks: [],
    trumpSuit: 'none',
    suitRuns: ['A', 'K', 'O', 'U', 'T', '9', '8', '7'],
    goal: 'noTrick',
    base: 'bettel',
    runners: 'never',
  },
  farbgeier: { ...SOLO, trumpRanks: ['O'], runners: 'minRunnersFarbwenz' },
  farbwenz: { ...SOLO, trumpRanks: ['U'], runners: 'minRunnersFarbwenz' },
  wenz: { ...SOLO, trumpRanks: ['U'], trumpSuit: 'none', runners: 'minRunnersWenz' },
  geier: { ...SOLO, trumpRanks: ['O'], trumpSuit: 'none', runners: 'minRunnersWenz' },
  solo: SOLO,
  sie: { ...SOLO, trumpSuit: 'none', goal: 'laidDown', runners: 'all', tournament: 8 },
  ramsch: { ...HERZ, sides: 'each', goal: 'fewestPoints', base: 'ramsch', runners: 'never' },
  muss: { ...HERZ, sides: 'called', base: 'partner' },
  kreuz: { ...HERZ, sides: 'opposite', base: 'partner' },
} as const satisfies Record<string, ContractRow>;

export type Kind = keyof typeof ROWS;
/** A kind that somebody declares: all but Ramsch. */
export type DeclaredKind = Exclude<Kind, 'ramsch'>;
type ToutKind = {
  [K in Kind]: (typeof ROWS)[K] extends { sides: 'alone'; goal: 'points' } ? K : never;
}[Kind];

export const CONTRACTS: Readonly<Record<Kind, ContractRow>> = ROWS;
export const KINDS = Object.keys(ROWS).filter((key): key is Kind => key in ROWS);
export const DECLARED_KINDS = KINDS.filter((kind) => kind !== 'ramsch');

/** What is played, without who plays it. `suit` is the called or the trump suit. */
export interface Game {
  readonly kind: Kind;
  readonly suit?: Suit;
  /** What a Muss calls in place of the ace. */
  readonly rank?: 'T' | 'K' | undefined;
  readonly tout?: boolean;
}

/** All of it is public. `partner` is a Hochzeit's taker, or sits opposite in a Kreuz; a Ramsch has no declarer. */
export interface Contract extends Game {
  readonly declarer?: Seat;
  readonly partner?: Seat;
}

export function hasTout(kind: Kind): kind is ToutKind {
  return CONTRACTS[kind].sides === 'alone' && CONTRACTS[kind].goal === 'points';
}

export function hasPartner(kind: Kind): boolean {
  return CONTRACTS[kind].sides !== 'alone' && CONTRACTS[kind].sides !== 'each';
}

export function takesSuit(kind: Kind): boolean {
  return CONTRACTS[kind].sides === 'called' || CONTRACTS[kind].trumpSuit === 'named';
}

/** Whether 61 points decide the game, and so whether it knows Schneider and Schwarz. */
export function isForPoints(game: Game): boolean {
  return CONTRACTS[game.kind].goal === 'points' && !game.tout;
}

/** There is no Contra in Ramsch, or against a Muss or a Sie. */
export function takesContra(kind: Kind): boolean {
  return kind !== 'muss' && CONTRACTS[kind].sides !== 'each' && CONTRACTS[kind].goal !== 'laidDown';
}

/** What can be bid in the auction: a kind or its Tout, without the suit. */
export type Bid = Exclude<Kind, 'hochzeit' | 'ramsch' | 'muss' | 'kreuz'> | `${ToutKind}-tout`;

const PLAIN_BIDS = DECLARED_KINDS.filter(
  (kind) => kind !== 'hochzeit' && kind !== 'muss' && kind !== 'kreuz',
);
export const BIDS: readonly Bid[] = [
  ...PLAIN_BIDS,
  ...PLAIN_BIDS.filter(hasTout).map((kind) => `${kind}-tout` as const),
];

export function gameOf(bid: Bid, suit?: Suit): Game {
  const kind = must(
    KINDS.find((known) => bid === known || bid === `${known}-tout`),
    bid,
  );
  return { kind, ...(suit && { suit }), ...(bid !== kind && { tout: true }) };
}

/** None for a Hochzeit and for what is played when all pass, which stand outside the auction's order. */
export function bidOf(game: Game): Bid | undefined {
  return BIDS.find((bid) => bid === (game.tout ? `${game.kind}-tout` : game.kind));
}
