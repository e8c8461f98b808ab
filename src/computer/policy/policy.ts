import { type CardSet, firstOf, type Place } from '../../engine/card-sets.js';
import { CONTRACTS, type Game, hasPartner } from '../../engine/contracts.js';
import type { BitBoard } from '../bits/bit-board.js';
import { Features } from './features.js';
import { Network } from './network.js';
import * as bettel from './weights/bettel.js';
import * as partners from './weights/partners.js';
import * as ramsch from './weights/ramsch.js';
import * as solo from './weights/solo.js';
import * as wenz from './weights/wenz.js';

/** Games that are played alike share their weights. */
export const FAMILIES = ['partners', 'solo', 'wenz', 'bettel', 'ramsch'] as const;
export type Family = (typeof FAMILIES)[number];

const TRAINED = { partners, solo, wenz, bettel, ramsch };

function familyOf({ kind }: Game): Family {
  if (kind === 'ramsch' || kind === 'bettel') return kind;
  if (hasPartner(kind)) return 'partners';
  return CONTRACTS[kind].trumpSuit === 'none' ? 'wenz' : 'solo';
}

/** By card, what is added to its score. */
export type Noise = Float64Array;
const NO_NOISE: Noise = new Float64Array(32);

/** What a player would do: a small network scores each legal card, and the odds of two cards are e to the difference. */
export class Policy {
  readonly features = new Features();
  readonly #leading: Network;
  readonly #following: Network;

  constructor(leading: Network, following: Network) {
    this.#leading = leading;
    this.#following = following;
  }

  /** The likeliest card of the seat on turn, which had `hand` at the first lead. */
  cardOf(board: BitBoard, hand: CardSet, noise = NO_NOISE): Place {
    const legal = board.legal(hand);
    let best = firstOf(legal);
    if ((legal & (legal - 1)) === 0) return best;
    this.lookAt(board, hand);
    for (let rest = legal, most = -Infinity; rest !== 0; rest &= rest - 1) {
      const score = this.scoreOf(board, firstOf(rest)) + (noise[firstOf(rest)] ?? 0);
      if (score <= most) continue;
      best = firstOf(rest);
      most = score;
    }
    return best;
  }

  /** How likely that seat is to play this card. A `temperature` above 1 evens the chances out. */
  chanceOf(board: BitBoard, hand: CardSet, card: Place, temperature: number): number {
    const legal = board.legal(hand);
    if (legal === 1 << card) return 1;
    this.lookAt(board, hand);
    let own = 0;
    let all = 0;
    for (let rest = legal; rest !== 0; rest &= rest - 1) {
      const odds = Math.exp(this.scoreOf(board, firstOf(rest)) / temperature);
      if (firstOf(rest) === card) own = odds;
      all += odds;
    }
    return own / all;
  }

  /** Does the work that all cards of a position share. */
  lookAt(board: BitBoard, hand: CardSet): void {
    this.features.describePosition(board, hand);
    this.#networkAt(board).lookAt(this.features.position);
  }

  /** For a card of the position last looked at. */
  scoreOf(board: BitBoard, card: Place): number {
    this.features.describeCard(board, card);
    return this.#networkAt(board).scoreOf(this.features.card);
  }

  #networkAt({ led }: BitBoard): Network {
    return led === 0 ? this.#leading : this.#following;
  }
}

const networkOf = (base64: string): Network => new Network(new Int8Array(Buffer.from(base64, 'base64')));

const policies = new Map<Family, Policy>();

export function policyFor(game: Game): Policy {
  const family = familyOf(game);
  const { leading, following } = TRAINED[family];
  const policy = policies.get(family) ?? new Policy(networkOf(leading), networkOf(following));
  policies.set(family, policy);
  return policy;
}
