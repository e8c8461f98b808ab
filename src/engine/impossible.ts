import { ALL_POINTS, handSize } from './cards.js';
import { bidOf, CONTRACTS, hasPartner, hasTout, isForPoints, takesContra, takesSuit } from './contracts.js';
import { rankingOf } from './ranking.js';
import {
  type DeclaredResult,
  outcomeOf,
  POINTS_FOR_SCHNEIDER,
  type RamschResult,
  type Result,
  MAX_BOCK,
  seatsIn,
  sideOf,
} from './result.js';
import { MAX_CONTRA, type Rules } from './rules.js';

export const MAX_LEGEN = 4;

/** Why a result that somebody reports cannot have happened. */
export type Impossible =
  | {
      readonly code:
        | 'noSuchContract'
        | 'contractNotPlayed'
        | 'needsFour'
        | 'partnerMissing'
        | 'partnerIsDeclarer'
        | 'playedAlone'
        | 'herzAceCalled'
        | 'noMargin'
        | 'noRunners'
        | 'noContra'
        | 'sieLost'
        | 'noDurchmarsch'
        | 'jungfrauInDurchmarsch'
        | 'loserIsJungfrau'
        | 'threeJungfrauen';
    }
  | {
      readonly code: 'tooManyRunners' | 'tooManyDoublings' | 'tooManyLegen' | 'tooManyBock' | 'sieRunners';
      readonly most: number;
    }
  | { readonly code: 'pointsContradict'; readonly points: number };

/** A Sie is nothing but runners; any other run ends with the last trump. */
export function mostRunners(kind: DeclaredResult['kind'], rules: Rules): number {
  if (CONTRACTS[kind].runners === 'never') return 0;
  if (CONTRACTS[kind].goal === 'laidDown') return handSize(rules.deck);
  return rankingOf({ kind, suit: 'E' }, rules.deck).trumps.length;
}

function contractFault(result: DeclaredResult, rules: Rules): Impossible | undefined {
  const { kind, suit, partner } = result;
  if ((result.tout && !hasTout(kind)) || (suit && !takesSuit(kind)) || (result.rank && kind !== 'muss'))
    return { code: 'noSuchContract' };
  const bid = bidOf(result);
  if (bid ? !rules.contracts.includes(bid) : kind === 'hochzeit' && !rules.allowHochzeit)
    return { code: 'contractNotPlayed' };
  if (CONTRACTS[kind].sides === 'called' && suit === 'H') return { code: 'herzAceCalled' };
  if (!hasPartner(kind)) return partner === undefined ? undefined : { code: 'playedAlone' };
  if (result.players) return { code: 'needsFour' };
  if (partner === undefined) return { code: 'partnerMissing' };
  return partner === result.declarer ? { code: 'partnerIsDeclarer' } : undefined;
}

function pointsFit(result: DeclaredResult, points: number, rules: Rules): boolean {
  const { won, margin } = result;
  if (CONTRACTS[result.kind].goal === 'noTrick') return !won || points === 0;
  if (!isForPoints(result)) return !won || points === ALL_POINTS;
  if (margin === 'schwarz') return points === (won ? ALL_POINTS : 0);
  const implied = outcomeOf(points, result, rules);
  return implied.won === won && implied.margin === margin;
}

function outcomeFault(result: DeclaredResult, rules: Rules): Impossible | undefined {
  const { kind, runners, points } = result;
  const most = mostRunners(kind, rules);
  const isSie = CONTRACTS[kind].goal === 'laidDown';
  if (isSie && !result.won) return { code: 'sieLost' };
  if (isSie && runners !== most) return { code: 'sieRunners', most };
  if (result.margin !== 'plain' && !isForPoints(result)) return { code: 'noMargin' };
  if (runners > most) return most === 0 ? { code: 'noRunners' } : { code: 'tooManyRunners', most };
  if (result.contra > 0 && !takesContra(kind)) return { code: 'noContra' };
  if (result.contra > MAX_CONTRA) return { code: 'tooManyDoublings', most: MAX_CONTRA };
  return points === undefined || pointsFit(result, points, rules)
    ? undefined
    : { code: 'pointsContradict', points };
}

function ramschFault(result: RamschResult, { durchmarschAt }: Rules): Impossible | undefined {
  const { durchmarsch, points } = result;
  const jungfrauen = new Set(result.jungfrauen);
  const takers = seatsIn(result).length - jungfrauen.size;
  if (durchmarsch && durchmarschAt === 'off') return { code: 'noDurchmarsch' };
  if (durchmarsch && jungfrauen.size > 0) return { code: 'jungfrauInDurchmarsch' };
  if (jungfrauen.has(result.seat)) return { code: 'loserIsJungfrau' };
  if (takers === 1 && durchmarschAt !== 'off') return { code: 'threeJungfrauen' };
  if (points === undefined) return undefined;

  const by91 = durchmarschAt === 'points91';
  const fits = durchmarsch
    ? points >= (by91 ? POINTS_FOR_SCHNEIDER : ALL_POINTS)
    : points >= ALL_POINTS / takers && !(by91 && points >= POINTS_FOR_SCHNEIDER);
  return fits ? undefined : { code: 'pointsContradict', points };
}

/** A doubling, a Ramsch, a Muss or a Kreuz that happened at a real table counts even where the house rules do not offer it online. */
export function checkResult(result: Result, rules: Rules): Impossible | undefined {
  if (result.legen > MAX_LEGEN) return { code: 'tooManyLegen', most: MAX_LEGEN };
  if ((result.bock ?? 0) > MAX_BOCK) return { code: 'tooManyBock', most: MAX_BOCK };
  const named = [...sideOf(result).seats, ...(result.kind === 'ramsch' ? result.jungfrauen : [])];
  if (named.some((seat) => !seatsIn(result).includes(seat))) return { code: 'needsFour' };
  if (result.kind === 'ramsch') return ramschFault(result, rules);
  return contractFault(result, rules) ?? outcomeFault(result, rules);
}
