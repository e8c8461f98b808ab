import type { PhraseRefusal } from '../phrases/refusal.js';
import type { Language, Translated } from './language.js';

type Code = PhraseRefusal['code'];

/** Everything that any refusal may carry. Words and names come ready to print. */
interface Facts {
  readonly word: string;
  readonly other: string;
  readonly among: readonly string[];
  readonly most: number;
  readonly points: number;
  readonly sum: number;
  readonly count: number;
}

type Causes = Readonly<Record<Code, string | ((facts: Facts) => string)>>;

const en: Causes = {
  tableSize: ({ count }) => `A table takes three to seven players, separated by commas, not ${count}.`,
  nameTooLong: ({ word, most }) => `“${word}” is too long: a name has at most ${most} characters.`,
  empty: 'There is nothing to book. Try “Anna with Sepp” or “Resi Wenz lost”.',
  tooLong: ({ most }) => `That is too long: a result has at most ${most} characters.`,
  unknownWord: ({ word }) => `“${word}” is an unknown word, and not a player at this table.`,
  notAtTable: ({ word }) => `${word} is not at this table.`,
  sitsOut: ({ word }) => `${word} sits this hand out.`,
  whichPlayer: ({ word, among }) => `“${word}” fits more than one player: ${among.join(' or ')}?`,
  whichWord: ({ word, among }) => `“${word}” is an unknown word. Did you mean ${among.join(' or ')}?`,
  twoReadings: 'That can be read in more than one way.',
  otherPrice: ({ word, sum }) =>
    `By the house rules that hand costs ${sum} each, which does not fit “${word}”.`,
  notWhole: ({ word }) => `“${word}” is not a whole number. Write amounts in Pfennig or cents, such as 150.`,
  strayWord: ({ word }) => `“${word}” does not fit in here.`,
  strayNumber: ({ word }) => `What does “${word}” count? Add “runners” or “points”.`,
  countMissing: ({ word }) => `“${word}”: how many?`,
  playerMissing: 'The declarer is missing: who played?',
  playerTooMany: ({ word }) =>
    `“${word}” is one player too many. Name the declarer, and a partner if there is one.`,
  namedTwice: ({ word }) => `“${word}” is named twice.`,
  wrongSide: ({ word }) => `“${word}” would be on both sides.`,
  contractMissing: 'The contract is missing. Name it, or join two partners: “Anna with Sepp”.',
  outcomeMissing: 'Won or lost? Please add it.',
  wonAndLost: ({ word, other }) => `A hand cannot be both won and lost: “${word}” contradicts “${other}”.`,
  twoContracts: ({ word, other }) => `“${word}” and “${other}” are two different contracts.`,
  contradiction: ({ word, other }) => `“${word}” contradicts “${other}”.`,
  tooManyPoints: ({ most }) => `There are only ${most} points in the deck.`,
  ramschUnclear: 'Who lost the Ramsch, and who is Jungfrau? Try “Ramsch Sepp, Anna Jungfrau”.',
  ramschWon: 'Nobody wins a Ramsch. Name the loser, or say “Durchmarsch”.',
  durchmarschLost: 'A Durchmarsch cannot be lost.',
  amountsUnclear: 'Give each amount with its name: “Anna +30 Sepp -30”. For card points, add “points”.',
  amountTooLarge: ({ most }) => `An amount can be ${most} at most.`,
  notZeroSum: ({ sum }) => `The amounts do not sum to zero: they come to ${sum}.`,
  noSuchContract: 'There is no such contract.',
  contractNotPlayed: 'The house rules in force do not allow that contract.',
  needsFour: 'Three play without partners.',
  partnerMissing: 'The partner is missing.',
  partnerIsDeclarer: 'A partner must be another player.',
  playedAlone: 'That contract is played alone, without a partner.',
  herzAceCalled: 'The Herz ace cannot be called: it is a trump.',
  noMargin: 'There is no Schneider or Schwarz in a Bettel, Tout, Sie or Ramsch.',
  noRunners: 'There are no runners in a Bettel or Ramsch.',
  noContra: 'There is no Contra in Ramsch, or against a Muss or a Sie.',
  sieLost: 'A Sie cannot be lost.',
  sieRunners: ({ most }) => `A Sie always has ${most} runners.`,
  tooManyRunners: ({ most }) => `That contract has at most ${most} runners.`,
  tooManyDoublings: 'Nothing comes after Resupra.',
  tooManyBock: ({ most }) => `Bock doubles at most ${most} times.`,
  tooManyLegen: ({ most }) => `At most ${most} players can double by Legen.`,
  noDurchmarsch: 'The house rules in force have no Durchmarsch.',
  jungfrauInDurchmarsch: 'There is no Jungfrau in a Durchmarsch.',
  loserIsJungfrau: 'Whoever loses the Ramsch cannot be Jungfrau.',
  threeJungfrauen: 'If all the others are Jungfrau it is a Durchmarsch.',
  pointsContradict: ({ points }) =>
    `${points} points contradict that result. Up to 60 is a loss, 61 wins; up to 30 or from 91 is Schneider.`,
};

const de: Causes = {
  tableSize: ({ count }) => `An einen Tisch gehören drei bis sieben, mit Kommas getrennt, nicht ${count}.`,
  nameTooLong: ({ word, most }) => `„${word}“ ist zu lang: Ein Name hat höchstens ${most} Zeichen.`,
  empty: 'Da ist nichts zum Aufschreiben. Probier „Anna mit Sepp“ oder „Resi Wenz verloren“.',
  tooLong: ({ most }) => `Das ist zu lang: Ein Ergebnis hat höchstens ${most} Zeichen.`,
  unknownWord: ({ word }) => `„${word}“ kenne ich nicht, und am Tisch heißt niemand so.`,
  notAtTable: ({ word }) => `${word} sitzt nicht an diesem Tisch.`,
  sitsOut: ({ word }) => `${word} setzt dieses Spiel aus.`,
  whichPlayer: ({ word, among }) => `„${word}“ passt auf mehrere: ${among.join(' oder ')}?`,
  whichWord: ({ word, among }) => `„${word}“ kenne ich nicht. Meinst du ${among.join(' oder ')}?`,
  twoReadings: 'Das lässt sich verschieden lesen.',
  otherPrice: ({ word, sum }) =>
    `Nach den Hausregeln kostet das Spiel je ${sum}. Das passt nicht zu „${word}“.`,
  notWhole: ({ word }) => `„${word}“ ist keine ganze Zahl. Schreib Beträge in Pfennig oder Cent, etwa 150.`,
  strayWord: ({ word }) => `„${word}“ passt hier nicht dazu.`,
  strayNumber: ({ word }) => `Was zählt „${word}“? Schreib „Laufende“ oder „Augen“ dazu.`,
  countMissing: ({ word }) => `„${word}“: wie viele?`,
  playerMissing: 'Der Spieler fehlt: Wer hat gespielt?',
  playerTooMany: ({ word }) =>
    `„${word}“ ist ein Name zu viel. Nenn den Spieler und, wenn es einen gibt, den Partner.`,
  namedTwice: ({ word }) => `„${word}“ kommt zweimal vor.`,
  wrongSide: ({ word }) => `„${word}“ wäre auf beiden Seiten.`,
  contractMissing: 'Das Spiel fehlt. Nenn es, oder verbinde zwei Partner: „Anna mit Sepp“.',
  outcomeMissing: 'Gewonnen oder verloren? Schreib es bitte dazu.',
  wonAndLost: ({ word, other }) => `Gewonnen oder verloren? „${word}“ und „${other}“ widersprechen sich.`,
  twoContracts: ({ word, other }) => `„${word}“ und „${other}“ sind zwei verschiedene Spiele.`,
  contradiction: ({ word, other }) => `„${word}“ und „${other}“ widersprechen sich.`,
  tooManyPoints: ({ most }) => `Es gibt nur ${most} Augen.`,
  ramschUnclear: 'Wer hat den Ramsch verloren, und wer ist Jungfrau? Probier „Ramsch Sepp, Anna Jungfrau“.',
  ramschWon: 'Einen Ramsch gewinnt niemand. Nenn den Verlierer, oder schreib „Durchmarsch“.',
  durchmarschLost: 'Einen Durchmarsch kann man nicht verlieren.',
  amountsUnclear:
    'Schreib zu jedem Betrag den Namen: „Anna +30 Sepp -30“. Sind es Augen, schreib „Augen“ dazu.',
  amountTooLarge: ({ most }) => `Ein Betrag darf höchstens ${most} sein.`,
  notZeroSum: ({ sum }) => `Die Beträge gehen nicht auf null auf: Zusammen sind es ${sum}.`,
  noSuchContract: 'Dieses Spiel gibt es nicht.',
  contractNotPlayed: 'Dieses Spiel ist nach den geltenden Hausregeln nicht erlaubt.',
  needsFour: 'Zu dritt gibt es keine Partnerspiele.',
  partnerMissing: 'Der Partner fehlt.',
  partnerIsDeclarer: 'Der Partner muss jemand anderes sein als der Spieler.',
  playedAlone: 'Dieses Spiel spielt man allein, ohne Partner.',
  herzAceCalled: 'Die Herz-Sau kann man nicht rufen: Sie ist Trumpf.',
  noMargin: 'Bei Bettel, Tout, Sie und Ramsch gibt es weder Schneider noch Schwarz.',
  noRunners: 'Bei Bettel und Ramsch gibt es keine Laufenden.',
  noContra: 'Im Ramsch, beim Muss und gegen einen Sie gibt es kein Kontra.',
  sieLost: 'Einen Sie kann man nicht verlieren.',
  sieRunners: ({ most }) => `Ein Sie hat immer ${most} Laufende.`,
  tooManyRunners: ({ most }) => `Bei diesem Spiel gibt es höchstens ${most} Laufende.`,
  tooManyDoublings: 'Nach Resupra kommt nichts mehr.',
  tooManyBock: ({ most }) => `Bock verdoppelt höchstens ${most}-mal.`,
  tooManyLegen: ({ most }) => `Legen können höchstens ${most}.`,
  noDurchmarsch: 'Nach den geltenden Hausregeln gibt es keinen Durchmarsch.',
  jungfrauInDurchmarsch: 'Beim Durchmarsch gibt es keine Jungfrau.',
  loserIsJungfrau: 'Wer den Ramsch verliert, kann nicht Jungfrau sein.',
  threeJungfrauen: 'Sind alle anderen Jungfrau, ist es ein Durchmarsch.',
  pointsContradict: ({ points }) =>
    `${points} Augen passen nicht zu diesem Ergebnis. Ab 61 ist gewonnen; bis 30 und ab 91 ist Schneider.`,
};

const offerEn = {
  didYouMean: 'Did you mean one of these? A press books it.',
  expired:
    'These suggestions are no longer valid, and this press booked nothing. Please enter the hand again.',
};

export const offerWords: Translated<typeof offerEn> = {
  en: offerEn,
  de: {
    didYouMean: 'Meinst du eins davon? Ein Tipp darauf bucht es.',
    expired:
      'Diese Vorschläge gelten nicht mehr, gebucht wurde damit nichts. Gib das Spiel bitte noch einmal ein.',
  },
};

const causes: Translated<Causes> = { en, de };

/** Why a result is refused. `quote` makes what the user typed safe for wherever the sentence goes. */
export function causeOf(
  refusal: PhraseRefusal,
  language: Language,
  quote: (typed: string) => string,
): string {
  const cause = causes[language][refusal.code];
  if (typeof cause === 'string') return cause;
  const facts = { word: '', other: '', among: [], most: 0, points: 0, sum: 0, count: 0, ...refusal };
  return cause({
    ...facts,
    word: quote(facts.word),
    other: quote(facts.other),
    among: facts.among.map(quote),
  });
}
