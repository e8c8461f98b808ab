import type { Seat } from '../engine/seats.js';
import type { Doubts } from './doubts.js';
import { clauseOf, type Party } from './parties.js';
import { refuse } from './refusal.js';
import { FINITE, isA, type Token } from './token.js';

type Side = 'declarers' | 'defenders';

const isVerb = (token: Token | undefined): boolean => isA(token, 'won', 'lost', ...FINITE);

/** Tells whom each statement of a phrase is about, and sees to it that nobody is named for nothing. */
export class Subjects {
  readonly #parties: readonly Party[];
  /** The declarer, and the partner if there is one. */
  readonly #seats: readonly (Seat | undefined)[];
  readonly #declaring: readonly Party[];
  readonly #doubts: Doubts;
  readonly #accounted = new Set<Party>();
  readonly #declares = new Map<Party, boolean>();

  constructor(
    parties: readonly Party[],
    seats: readonly (Seat | undefined)[],
    declaring: readonly Party[],
    doubts: Doubts,
  ) {
    this.#parties = parties;
    this.#seats = seats;
    this.#declaring = declaring;
    this.#doubts = doubts;
  }

  /** The party in whose clause a statement stands. */
  partyOf(word: Token): Party | undefined {
    return this.#parties.find(({ after, isObject }) => !isObject && clauseOf(after).includes(word));
  }

  declares(party: Party): boolean {
    const declares = this.#declares.get(party) ?? this.#resolve(party);
    this.#declares.set(party, declares);
    return declares;
  }

  account(party: Party): void {
    this.#accounted.add(party);
  }

  /** Nothing for a statement without a subject, which is about the declarers. */
  sideOf(word: Token): Side | undefined {
    const party = this.#following(word) ?? this.#preceding(word);
    if (!party) return undefined;
    this.account(party);
    return this.declares(party) ? 'declarers' : 'defenders';
  }

  /** Refuses whoever is on the wrong side for what they did, or did nothing. */
  finish(): void {
    for (const party of this.#parties.filter((each) => !this.#declaring.includes(each))) {
      const { players, doubling, before } = party;
      // Something was said about them, and it was not understood.
      if (isA(party.head, 'we') && !doubling && !this.#accounted.has(party))
        this.#doubts.guess({ code: 'strayWord', word: party.head.text });
      const opposes = isA(before[0], 'against') || isA(doubling, 'contra', 'supra');
      const isPaid =
        isA(before[0], 'toward', 'to', 'by') && before.some((token) => isA(token, 'pays', 'gets'));
      for (const player of players) {
        const isDeclarer = this.#isDeclarer(player);
        if (isDeclarer ? opposes : isA(doubling, 're', 'resupra'))
          refuse({ code: 'wrongSide', word: player.text });
        if (!isDeclarer && !opposes && !doubling && !isPaid && !this.#accounted.has(party))
          refuse({ code: 'playerTooMany', word: player.text });
      }
    }
  }

  #isDeclarer({ n }: Token): boolean {
    return this.#seats.some((seat) => seat === n);
  }

  #resolve(party: Party): boolean {
    const { head, players } = party;
    const mixed = players.find((player) => this.#isDeclarer(player) !== this.#isDeclarer(head));
    if (mixed) refuse({ code: 'wrongSide', word: mixed.text });
    if (head.kind === 'player') return this.#isDeclarer(head);
    if (head.kind === 'we')
      return !isA(this.#declaring[0]?.before[0], 'against') && this.#doubts.either(true, false);
    if (!isA(head, 'he', 'they')) return head.kind === 'declarers';
    const earlier = this.#parties.slice(0, this.#parties.indexOf(party));
    const isPlural =
      head.kind === 'they' || /^(?:ham|haben|sind|san|\p{L}+en)$/iu.test(party.after[0]?.text ?? '');
    const mayBeOthers =
      earlier.some((other) => !this.declares(other)) || (isPlural && this.#seats[1] === undefined);
    return !mayBeOthers || this.#doubts.either(true, false);
  }

  /** "Gewonnen haben die anderen", "kein Stich für die Gegner". */
  #following(word: Token): Party | undefined {
    const party = this.#parties.find(
      ({ before }) => before.find((token) => !isA(token, 'has', 'toward')) === word,
    );
    if (!party || party.doubling || party.head.kind === 'toAll') return undefined;
    if (
      clauseOf(party.after).some(isVerb) ||
      isA(party.after[0], 'is', 'has', 'schneider', 'schwarz', 'plain')
    )
      return undefined;
    if (isA(party.before[0], 'toward')) return isA(word, 'pays', 'lost', 'loses') ? undefined : party;
    if (isA(party.before[0], 'has')) return party;
    const mayBeSubject = isVerb(word) && party.players.length === 0 && !isA(party.head, 'he');
    return mayBeSubject && this.#doubts.either(false, true) ? party : undefined;
  }

  #preceding(word: Token): Party | undefined {
    const party = this.partyOf(word);
    if (!party) return this.#carriedOver(word);
    if (this.declares(party)) return party;
    const between = party.after.slice(0, party.after.indexOf(word));
    const isSentence = isA(word, ...FINITE) || between.some((token) => isA(token, 'has', 'is'));
    if (!party.doubling) {
      if (!isSentence && party.players.length === 1)
        this.#doubts.guess({ code: 'playerTooMany', word: party.head.text });
      return party;
    }
    // "Sepp gibt Kontra und verliert" is about Sepp. "Sepp Kontra verloren" is two notes, and the second is about the game.
    const isJoined = between.some((token) => isA(token, 'and'));
    if (isJoined && isSentence && party.after.includes(party.doubling)) return party;
    return (isJoined || isA(word, ...FINITE)) && this.#doubts.either(true, false) ? party : undefined;
  }

  /** In "Sepp gibt Kontra, verliert aber" the subject may be that of the clause before. */
  #carriedOver(word: Token): Party | undefined {
    const last = this.#parties.findLast(({ after }) => after.includes(word));
    if (!last) return undefined;
    // "Die anderen haben gegen Anna gewonnen"
    if (last.isObject && clauseOf(last.after).includes(word)) {
      const subject = this.#parties[this.#parties.indexOf(last) - 1];
      const isSameClause =
        subject &&
        !subject.doubling &&
        !subject.isObject &&
        !isA(subject.after[clauseOf(subject.after).length], 'comma');
      return isSameClause ? subject : undefined;
    }
    const mayGoOn = isA(word, ...FINITE) && !last.isObject && !this.declares(last);
    return mayGoOn && this.#doubts.either(true, false) ? last : undefined;
  }
}
