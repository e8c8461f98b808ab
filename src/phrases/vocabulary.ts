import { LITTLE_WORDS, REMARKS } from './remarks.js';

/**
 * Every word that a result may hold, by its meaning. A trailing ~ stands for the usual endings.
 * Case, umlauts, compounds, dialect spellings and typos are dealt with in `lookup.ts`.
 */
export const VOCABULARY = {
  // Contracts
  rufspiel: `ruf rufspiel ruft rief rufen gerufen grufen gruafa gruaft ruaft call calls called calling
    sucht suchte gesucht gsuacht suacht partnerspiel normalspiel rs`,
  ace: 'sau as ass ace sow',
  ten: 'zehner',
  king: 'könig king',
  solo: 'solo solos soli soloed',
  trumps: 'sticht stechen trumpf trump trumps',
  wenz: 'wenz wenzen',
  geier: 'geier geyer dame damen damensolo',
  suited: 'farb farbe farbig~ suit suited colour color',
  tout: 'tout du',
  sie: 'sie',
  bettel: 'bettel bettler misère beggar',
  null: 'null',
  hochzeit: 'hochzeit houzat heiratet heiraten geheiratet gheirat heirat wedding marriage marries married',
  muss: 'muss musste müssen mussten miassn muaß must mussspiel musspiel pflichtspiel forced',
  kreuz: 'kreuzspiel kreuzspui kreuzrunde kreuzbock überkreuz cross',
  ramsch: 'ramsch ramschen geramscht gramscht',
  jungfrau: 'jungfrau jungfrauen jungfraun jungfer jungfern jf virgin virgins maiden maidens',
  durchmarsch: 'durchmarsch durchmarschiert marschiert durch marsch march',
  stock: 'stock pot pott topf',
  passed: 'passt weiter weida weita pass passed passes passen gepasst',
  thrownIn: `zusammengeworfen zammgworfen zamgworfa zsammgworfa zammgschmissn geworfen
    zusammengeschmissen zusammenwerfen eingeworfen thrown redeal`,
  ramschRound: 'ramschrunde',
  bockRound: 'bockrunde',
  round: 'round',

  // Suits, and the names of their aces
  eichel: 'eichel eicheln eichl oachl oachel kreuz acorn acorns club clubs',
  gras: 'gras grass grün~ grea laub blatt pik leaf leaves spade spades green',
  herz: 'herz herzen rot~ heart hearts red',
  schellen: 'schelle schellen schelln schell karo bell bells diamond diamonds',
  eichelAce: 'alt~ oid~ old',
  grasAce: 'blau~ blue',
  schellenAce: `bumbs bums bumps pumps pumpe pumpen pumpn bumpe bumpn kugel kugl runde runden rundn
    hundsgfickt~ hundsgefickt~`,

  // Outcome. "Gewonnen" may stand by itself for the declarers, but "gewinnt" has a subject.
  won: `gewonnen gewonnene gewonnenes gwonnen gwonna gwunga gwunna gwunnen gew gw sieg gesiegt won win
    durchgebracht durchbracht durchbrocht durchgekommen durchbekommen durchgegangen durchganga durchgezogen
    heimgebracht hoambracht hoambrocht geschafft gschafft gepackt geklappt erfolgreich gereicht gelangt glangt durchgspuit hingehauen victory ✅ ✔`,
  wins: 'gewinnt gewinnen gewann gewannen gwinnt gwingt gwinna gwingan siegt siegen wins gewinner sieger winner winners schafft packt reicht langt',
  lost: `verloren verlorene verlorenes verlorn valorn valoan verloan verlurn valurn verspielt verspuit verl lost
    vergeigt vergurkt verkackt versemmelt vermasselt verbockt verhaut verhauen versaut verzockt versiebt vergoagt
    abgesoffen abgsoffa untergegangen gescheitert gefallen umgefallen niederlage verlust baden daneben
    failed blew busted loss ❌`,
  loses:
    'verliert verlieren verliern verlor verlierer valiert verliat scheitert lose loses loser losers fails',
  pays: 'zahlt zahlen zahln zahle bezahlt bezahlen gezahlt zoit zoid zoin blecht blechen schuldet pay pays paid owes owe',
  gets: `kriegt kriegen kriege kriagt kriagn griagt gricht kricht kriecht gekriegt bekommt bekommen bekomme bekam erhält erhalten kassiert kassieren
    get gets got receives receive collects collect`,
  // Says who won only together with who did it to whom, so it is known but never booked.
  beaten: 'zerlegt geschlagen gschlagn gekippt zerrissen beaten crushed',
  beats: 'schlägt schlagen besiegt besiegen beat beats',
  hit: 'frisst gefressen gfressn troffa getroffen trifft erwischt dawischt fängt gefangen meisten most takes take took',
  goes: 'ging gingen geht ganga gegangen went goes',
  down: 'down hose hosn schief',
  up: 'up',
  gloom: `allmächd nix nichts ouch oof autsch aua mist pech schade schad bitter oje ojemine damn ugh sadly unfortunately rip scheiße scheiß
    zefix verdammt 😭 😢 😞 😩 😫 😡 🤬 💀 💔 👎 📉 🙈 🤦 😬 💸 💩`,

  // Margin, points and runners
  schneider: 'schneider schneida schn schneidered',
  schwarz: 'schwarz schwarze schwoaz schwoarz schw black',
  plain: 'einfach~ oafach normal~ plain simple regular',
  free: 'frei free',
  trick: 'stich stiche stichen trick tricks',
  conceded: 'abgegeben abgebn hergegeben gelassen',
  points: 'auge augen augn aung punkt punkte punkten pkt point points pts',
  runners: `laufend~ laffad~ laufad~ lfd lauf lf l läufer läufern bauer bauern herr herren herrn buam
    runner runners matador matadors matadore matadoren mack macks`,
  court: 'ober obern unter untern buben',

  // Doublings
  contra: `kontra contra stoß gestoßen gstoßn gstessn stößt spritze spritzn spritzt gespritzt gspritzt
    schuss geschossen gschossn schießt kontriert gekontert kontert`,
  re: 're retour redoubled',
  supra: 'supra sub',
  resupra: 'resupra resub',
  laid: 'gelegt glegt legt legen geklopft klopft klopfen gedoppelt verdoppelt aufgedoppelt laid knocked doubled',
  layers: 'leger legern klopfer klopfern doppler knock knocks',
  bock: 'bock böcke böcken bockspiel',
  double: 'doppelt~ doppel double',
  triple: 'triple',
  times: 'x × * mal moi fach time times',
  later: 'jetzt jetz etz nächst~ danach now next',

  // Who is meant
  me: 'ich i mir mich me',
  we: 'wir mia we',
  he: 'er he she',
  they: 'they',
  declarers: 'spieler spielerin spielerpartei solist declarer declarers',
  others:
    'rest ander~ andern übrig~ gegner gegnern gegenspieler gegenpartei nichtspieler others other else opponents defenders defence defense',
  all: 'alle olle all everyone everybody every',
  eachOne: 'jeder jeda',
  toAll: 'jedem jeden allen',
  nobody: 'keiner koana kanner kaaner koaner niemand nobody',
  partner: 'partner partnerin partnered partners mitspieler mitspielerin spezl',
  alone: 'allein alleine aloa aloan alloa alone',

  // What holds them together
  with: 'mit mitm mitn mim with w',
  without: 'ohne without o',
  and: 'und u and & /',
  plus: '+ plus',
  minus: '- minus',
  comma: ', ; · | = obwohl weil although',
  to: ': zu to',
  toward: 'an für for → >',
  by: 'von vom vo by from',
  against: 'gegen gega geng against vs versus',
  across: 'über übers',
  no: `kein keine keinen keinem keines koa koan koane nicht nich net ned nit no not didnt aus ausm ausn out`,
  is: `ist is isch sind san bin war waren warn wird werden wurde wurden geworden gworden gworn worden worn im
    bleibt bleiben blieb blieben geblieben are was were`,
  has: `hat hot hod hats hods hots hodn hotn hatn ham hams hamm haben hab habe hob hatte hatten has have had
    gibt geben gab gives gave sagt sagen sagte says said`,
  one: 'ein eine einen einem einer oa oan oam oana one',

  // Money
  each: 'je jeweils pro each apiece per',
  total: 'insgesamt gesamt total overall',
  money: 'pfennig pfennige pf cent cents ct strafe penalty revoke kostet costs',
  euro: '€ euro euros eur',

  little: LITTLE_WORDS,
  remark: REMARKS,
} as const;

export type Kind = keyof typeof VOCABULARY | 'number';

/** What a word means where its usual meaning makes no sense. */
export const SECOND_MEANINGS: Readonly<Record<string, Kind>> = {
  kreuz: 'kreuz',
  runde: 'round',
  durch: 'won',
  mir: 'we',
  gibt: 'pays',
  geben: 'pays',
  gives: 'pays',
  mal: 'remark',
  passt: 'remark',
};

/** What one word says. A number carries its value in `n`. */
export interface Meaning {
  readonly kind: Kind;
  readonly n?: number;
}
