import { cardOf, type Suit } from '../engine/cards.js';
import { type Bid, CONTRACTS, type Game, gameOf, type Kind } from '../engine/contracts.js';
import { cardWords } from './cards.js';
import type { Translated } from './language.js';

interface Names {
  readonly kind: Readonly<Record<Kind, string>>;
  /** How the declarer calls each ace. */
  readonly call: Readonly<Record<Suit, string>>;
  /** And how a Muss calls a ten or a king. */
  callBelowAce(suit: Suit, rank: NonNullable<Game['rank']>): string;
  readonly doublings: readonly string[];
  inSuit(kind: Kind, suit: Suit): string;
}

const en: Names = {
  kind: {
    rufspiel: 'Rufspiel',
    hochzeit: 'Hochzeit',
    bettel: 'Bettel',
    farbgeier: 'Farbgeier',
    farbwenz: 'Farbwenz',
    wenz: 'Wenz',
    geier: 'Geier',
    solo: 'Solo',
    sie: 'Sie',
    ramsch: 'Ramsch',
    muss: 'Muss',
    kreuz: 'Kreuzspiel',
  },
  call: {
    E: 'with the Ace of Acorns',
    G: 'with the Ace of Leaves',
    H: 'with the Ace of Hearts',
    S: 'with the Ace of Bells',
  },
  callBelowAce: (suit, rank) => `with the ${cardWords.en.card(cardOf(suit, rank))}`,
  doublings: ['Contra', 'Re', 'Supra', 'Resupra'],
  inSuit: (kind, suit) => `${en.kind[kind]} in ${cardWords.en.suit[suit]}`,
};

const de: Names = {
  kind: { ...en.kind, rufspiel: 'Sauspiel' },
  call: { E: 'mit der Alten', G: 'mit der Blauen', H: 'mit der Herz-Sau', S: 'mit der Schellen-Sau' },
  callBelowAce: (suit, rank) =>
    `mit ${rank === 'K' ? 'dem' : 'der'} ${cardWords.de.card(cardOf(suit, rank))}`,
  doublings: ['Kontra', 'Re', 'Supra', 'Resupra'],
  // Once the suit is named, a Farbwenz is an Eichel-Wenz.
  inSuit: (kind, suit) =>
    `${cardWords.de.suit[suit]}-${de.kind[kind].replace(/^Farb(.)/, (_, first: string) => first.toUpperCase())}`,
};

interface ContractWords extends Pick<Names, 'kind' | 'call'> {
  /** `Sauspiel mit der Blauen`, `Herz-Solo Tout`. Without a suit, the kind alone. */
  game(game: Game): string;
  /** The ace that is called, or the card that a Muss calls in its place. */
  called(suit: Suit, rank: Game['rank']): string;
  bid(bid: Bid): string;
  /** From 1: Contra, Re, Supra, Resupra. */
  doubling(level: number): string;
}

function wordsFrom(names: Names): ContractWords {
  const called = (suit: Suit, rank: Game['rank']): string =>
    rank ? names.callBelowAce(suit, rank) : names.call[suit];
  const named = ({ kind, suit, rank }: Game): string => {
    if (!suit) return names.kind[kind];
    return CONTRACTS[kind].sides === 'called'
      ? `${names.kind[kind]} ${called(suit, rank)}`
      : names.inSuit(kind, suit);
  };
  const game = (played: Game): string => (played.tout ? `${named(played)} Tout` : named(played));
  return {
    kind: names.kind,
    call: names.call,
    called,
    game,
    bid: (bid) => game(gameOf(bid)),
    doubling: (level) => names.doublings[level - 1] ?? '',
  };
}

export const contractWords: Translated<ContractWords> = { en: wordsFrom(en), de: wordsFrom(de) };
