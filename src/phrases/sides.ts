import type { Doubts } from './doubts.js';
import { clauseOf, isGameWord, type Party } from './parties.js';
import { refuse } from './refusal.js';
import { ALONE, FINITE, isA, JOINERS, type Token } from './token.js';

export interface Sides {
  /** The parties that name the declarer, and the partner if that is another. */
  readonly declaring: readonly Party[];
  readonly declarer: Token;
  readonly partner: Token | undefined;
}

const isAgainst = ({ before }: Party): boolean => isA(before[0], 'against');

/** How strongly the phrase marks a party as the one that played. Among equals, it is the first. */
function claimToDeclare(party: Party): number {
  const { before, after, doubling, players } = party;
  const isOwner = isA(before[0], 'by') && isGameWord(before[1]);
  const isGenitive = /s$/i.test(players.at(-1)?.text ?? '') && isGameWord(after[0]);
  if (isOwner || (isAgainst(party) && isGenitive)) return 4;
  if (isAgainst(party)) return 1;
  if (doubling) return isA(before[0], 'by') ? 0 : players.length > 1 ? 2 : 1.5;
  return players.length === 1 && clauseOf(after).some((token) => isA(token, ...ALONE)) ? 3 : 2;
}

const isMarkedPartner = ({ before, after }: Party): boolean =>
  isA(
    before.find((token) => !isA(token, 'is')),
    'with',
    'rufspiel',
    'partner',
  ) || clauseOf(after).some((token) => isA(token, 'partner'));

const hasOwnVerb = ({ after }: Party): boolean => clauseOf(after).some((token) => isA(token, ...FINITE));

export function sidesIn(parties: readonly Party[], isAlone: boolean, doubts: Doubts): Sides {
  const named = parties.filter(({ players }) => players.length > 0);
  const [party] = named.toSorted((a, b) => claimToDeclare(b) - claimToDeclare(a));
  const [declarer, second, third] = party?.players ?? [];
  if (!party || !declarer || claimToDeclare(party) === 0) return refuse({ code: 'playerMissing' });
  if (third) refuse({ code: 'playerTooMany', word: third.text });
  if (isAgainst(party) && claimToDeclare(party) === 1 && party === parties[0])
    doubts.guess({ code: 'playerMissing' });
  if (second) return { declaring: [party], declarer, partner: second };

  const singles = named.filter(
    (other) => other !== party && other.players.length === 1 && !other.doubling && !isAgainst(other),
  );
  const other =
    singles.find(isMarkedPartner) ??
    (isAlone ? undefined : singles.find(({ head }) => head.n !== declarer.n));
  if (!other) return { declaring: [party], declarer, partner: undefined };
  const isJoined = isMarkedPartner(other) || isA(other.before[0], ...JOINERS);
  if (!isJoined && hasOwnVerb(other)) doubts.guess({ code: 'partnerMissing' });
  // "Mit Sepp hat Anna gewonnen"
  return isA(party.before[0], 'with') && !isJoined
    ? { declaring: [other, party], declarer: other.head, partner: declarer }
    : { declaring: [party, other], declarer, partner: other.head };
}
