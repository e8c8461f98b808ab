import { CONTRACTS } from '../engine/contracts.js';
import type { DeclaredResult, RamschResult } from '../engine/result.js';
import type { Report } from '../engine/report.js';
import { contractWords } from './contracts.js';
import type { Language, Translated } from './language.js';
import { priceWords } from './price.js';

const en = {
  with: 'with',
  and: 'and',
  won: 'won',
  lost: 'lost',
  points: (points: number) => (points === 1 ? '1 point' : `${points} points`),
  legen: (count: number) => (count === 1 ? 'laid' : `laid ${count}×`),
  thrownIn: 'Thrown in',
  'bock-round': 'Bock round',
  'ramsch-round': 'Ramsch round',
};

const de: typeof en = {
  with: 'mit',
  and: 'und',
  won: 'gewonnen',
  lost: 'verloren',
  points: (points) => (points === 1 ? '1 Auge' : `${points} Augen`),
  legen: (count) => (count === 1 ? 'gelegt' : `${count}× gelegt`),
  thrownIn: 'Zusammengeworfen',
  'bock-round': 'Bockrunde',
  'ramsch-round': 'Ramschrunde',
};

const readingWords: Translated<typeof en> = { en, de };

const MARGINS = { plain: undefined, schneider: 'Schneider', schwarz: 'Schwarz' };

type Clause = string | false | undefined;

function declared(result: DeclaredResult, names: readonly string[], language: Language): Clause[] {
  const [words, contracts] = [readingWords[language], contractWords[language]];
  const { kind, suit, declarer, partner, points, runners, contra, legen } = result;
  const isCall = CONTRACTS[kind].sides === 'called';
  const side = [declarer, partner].flatMap((seat) => (seat === undefined ? [] : [names[seat]]));
  // Two names are a Rufspiel unless something else is said.
  const who = [
    side.join(` ${words.with} `),
    kind !== 'rufspiel' && (isCall ? contracts.kind[kind] : contracts.game(result)),
  ]
    .filter(Boolean)
    .join(', ');
  return [
    `${who} ${result.won ? words.won : words.lost}`,
    MARGINS[result.margin],
    runners > 0 && priceWords[language].runners(runners),
    contra > 0 && contracts.doubling(contra),
    legen > 0 && words.legen(legen),
    points !== undefined && words.points(points),
    isCall && suit && contracts.called(suit, result.rank),
  ];
}

function ramsch(result: RamschResult, names: readonly string[], language: Language): Clause[] {
  const words = readingWords[language];
  const { seat, durchmarsch, jungfrauen, legen, points } = result;
  return [
    names[seat],
    durchmarsch ? 'Durchmarsch' : `Ramsch ${words.lost}`,
    jungfrauen.length > 0 && `Jungfrau ${jungfrauen.map((each) => names[each]).join(` ${words.and} `)}`,
    legen > 0 && words.legen(legen),
    points !== undefined && words.points(points),
  ];
}

/** A report in words that the reader of typed results understands. The names go in as they are. */
export function readingOf(report: Report, names: readonly string[], language: Language): string {
  switch (report.kind) {
    case 'stock':
      return 'Stock';
    case 'thrown-in':
      return readingWords[language].thrownIn;
    case 'bock-round':
    case 'ramsch-round':
      return readingWords[language][report.kind];
    case 'amounts':
      return report.amounts
        .flatMap((amount, at) =>
          amount === 0 ? [] : `${names[at] ?? ''} ${amount > 0 ? '+' : '−'}${Math.abs(amount)}`,
        )
        .join(', ');
    case 'hand': {
      const { result } = report;
      const clauses =
        result.kind === 'ramsch' ? ramsch(result, names, language) : declared(result, names, language);
      return [...clauses, result.bock && priceWords[language].bock(result.bock)].filter(Boolean).join(', ');
    }
  }
}
