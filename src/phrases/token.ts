import type { PhraseRefusal } from './refusal.js';
import type { Kind } from './vocabulary.js';

/** What the grammar makes of several words: "mit 3", "72 Augen", "nicht schwarz". */
type Derived =
  | `${'runner' | 'point' | 'legen' | 'bock'}Count`
  | `no${'Contra' | 'Jungfrau' | 'Trick'}`
  | 'notSchwarz'
  | 'allTricks'
  /** "72:48", by its first number. */
  | 'score'
  /** "x4" */
  | 'factor'
  /** What the hand is said to cost. */
  | 'price';

export type TokenKind = Kind | Derived | 'player' | 'dash';

export interface Token {
  readonly kind: TokenKind;
  /** As typed, for a refusal to quote. */
  readonly text: string;
  /** A number's value, or a player's position in the list. */
  readonly n: number;
  readonly isTypo?: boolean;
  /** Why it is only a guess that the word means this. */
  readonly doubt?: PhraseRefusal | undefined;
}

export const isA = (token: Token | undefined, ...kinds: readonly TokenKind[]): boolean =>
  token !== undefined && kinds.includes(token.kind);

export const JOINERS = ['with', 'and', 'plus'] as const;
export const ALONE = ['solo', 'wenz', 'geier', 'bettel', 'sie', 'tout', 'trumps'] as const;
export const PARTNERED = [
  'rufspiel',
  'hochzeit',
  'muss',
  'kreuz',
  'ace',
  'eichelAce',
  'grasAce',
  'schellenAce',
] as const;
export const SUIT_WORDS = ['eichel', 'gras', 'herz', 'schellen'] as const;
/** Each implies those before it. */
export const CONTRAS = ['contra', 're', 'supra', 'resupra'] as const;
/** Verbs that cannot do without a subject. */
export const FINITE = ['wins', 'loses', 'pays', 'gets'] as const;
