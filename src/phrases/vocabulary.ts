/**
 * Every word that a result may hold, by its meaning. A trailing ~ stands for the usual endings.
 * Case, umlauts, compounds and typos are dealt with in `lookup.ts`.
 */
export const VOCABULARY = {
  // Contracts
  rufspiel:
    'ruf rufspiel ruft rief rufen gerufen gruafa ruaft call calls called calling sucht gesucht gsuacht',
  ace: 'sau as ass ace sow',
  solo: 'solo solos soli',
  trumps: 'sticht stechen trumpf trump trumps',
  wenz: 'wenz wenzen',
  geier: 'geier geyer dame damen damensolo',
  suited: 'farb farbe farbig~ suit suited colour color',
  tout: 'tout du',
  sie: 'sie',
  bettel: 'bettel bettler misère',
  null: 'null',
  hochzeit: 'hochzeit houzat heiratet wedding marriage marries married',
  ramsch: 'ramsch ramschen geramscht gramscht',
  jungfrau: 'jungfrau jungfrauen jungfraun jungfer jungfern virgin virgins maiden maidens',
  durchmarsch: 'durchmarsch durchmarschiert durch marsch march',
  stock: 'stock pot pott',
  thrownIn: `weiter weida weita zusammengeworfen zammgworfen zamgworfa zsammgworfa zammgschmissn geworfen
    eingeworfen pass passed passen gepasst thrown redeal`,

  // Suits, and the names of their aces
  eichel: 'eichel eicheln eichl oachl oachel kreuz acorn acorns club clubs',
  gras: 'gras grass grün~ grea laub blatt pik leaf leaves spade spades green',
  herz: 'herz herzen rot~ heart hearts red',
  schellen: 'schelle schellen schelln schell karo bell bells diamond diamonds',
  eichelAce: 'alt~ oid~ old',
  grasAce: 'blau~ blue',
  schellenAce: `bumbs bums bumps pumps pumpe pumpen pumpn bumpe bumpn kugel kugl runde runden rundn
    hundsgfickt~ hundsgefickt~`,

  // Outcome and margin
  won: 'gewonnen gewinnt gewinnen gewann gewannen gwonnen gwonna gwunga gwunna gwunnen gwinnt gwingt gwinna sieg siegt siegen won win wins',
  lost: `verloren verlorn verliert verlieren verlor verlierer valorn valoan verloan verlurn valurn valiert verspielt
    zahlt zahlen bezahlt bezahlen gezahlt zoit zoin lost lose loses loser pay pays paid`,
  schneider: 'schneider schneida',
  schwarz: 'schwarz schwarze schwoaz schwoarz black',
  plain: 'einfach~ oafach normal plain simple',
  free: 'frei free',
  points: 'auge augen augn aung punkt punkte punkten pkt point points pts',
  runners: `laufend~ laffad~ laufad~ lfd läufer läufern bauer bauern herr herren herrn
    runner runners matador matadors matadore matadoren mack macks`,

  // Doublings
  contra: 'kontra contra stoß gestoßen gstoßn spritze spritzn spritzt gespritzt gspritzt',
  re: 're retour',
  supra: 'supra sub',
  resupra: 'resupra resub',
  laid: `gelegt glegt legt legen geklopft klopft klopfen gedoppelt verdoppelt aufgedoppelt bock
    laid knocked doubled`,
  layers: 'leger legern klopfer klopfern doppler böcke böcken knock knocks',
  times: 'x × * mal moi fach time times',

  // What holds them together
  with: 'mit with',
  without: 'ohne without',
  and: 'und u and & /',
  plus: '+ plus',
  minus: '- minus',
  comma: ', ; · |',
  to: ': zu to',
  by: 'von vom vo by from',
  against: 'gegen gega against vs versus',
  no: 'kein~ koa koan koane nicht net ned no not aus ausm ausn out',
  is: 'ist is sind san bin war waren wird geworden worden worn im are was were',
  one: 'ein eine einen einem einer oa oan oam oana one',
  me: 'ich i mir mich me',
  alone: 'allein alleine aloa aloan alloa alone',
  others: 'rest ander~ übrig~ others',
  money: '= je jeweils each pfennig pfennige pf cent cents ct strafe penalty revoke',
  little: `hat hot hod ham hamm haben hab habe hob has have had der die das den dem des de da dn d s n m a an am
    seinem seinen seiner seine sein sei ihr ihre ihrem ihren ihrer the his her their of auf aufd aufn af on in ins for für als aber but noch
    spiel spui spü spuid spielt spuit spielen gespielt gspielt gspuit game hand play plays played
    zusammen zam zamm together partner partnerin alle all knapp leider gibt gab gegeben gives gave macht gemacht makes made`,
} as const;

export type Kind = keyof typeof VOCABULARY | 'number';

/** What one word says. A number carries its value in `n`. */
export interface Meaning {
  readonly kind: Kind;
  readonly n?: number;
}

/** The words for 0 to 14, by position. */
const SMALL_NUMBERS = [
  'zero',
  'eins oans',
  'zwei zweien zwo zwoa zwoen two',
  'drei dreien three',
  'vier viere vieren viern viare four',
  'fünf fünfe fünfen fümf five',
  'sechs sechse sechsen six',
  'sieben siebenen siebn simme seven',
  'acht achte achten eight',
  'neun neune neunen nine',
  'zehn zehne zehnen ten',
  'elf elfen eleven',
  'zwölf zwölfen twelve',
  'dreizehn thirteen',
  'vierzehn fourteen',
];
const UNITS = ['', 'ein', 'zwei', 'drei', 'vier', 'fünf', 'sechs', 'sieben', 'acht', 'neun'];
const TENS = ['zwanzig', 'dreißig', 'vierzig', 'fünfzig', 'sechzig', 'siebzig', 'achtzig', 'neunzig'];

const number = (n: number): Meaning => ({ kind: 'number', n });

export const NUMBER_WORDS: readonly (readonly [words: string, meanings: readonly Meaning[]])[] = [
  ...SMALL_NUMBERS.map((words, n) => [words, [number(n)]] as const),
  ...TENS.flatMap((ten, t) =>
    UNITS.map((unit, u) => [unit ? `${unit}und${ten}` : ten, [number(20 + 10 * t + u)]] as const),
  ),
  ['once amoi amal', [number(1), { kind: 'times' }]],
  ['twice doppelt', [number(2), { kind: 'times' }]],
  ['thrice', [number(3), { kind: 'times' }]],
];
