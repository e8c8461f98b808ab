// Words that say nothing about the price. One that could turn a result round ("fast", "nie", "hätte") is not here.

/** Articles and the like. */
export const LITTLE_WORDS = `der die das den dem des de da dn d s n m a am
  seinem seinen seiner seine sein sei ihr ihre ihrem ihren ihrer the his her their of auf aufd aufn af on in ins als aber but noch
  spiel spui spü spuid spielt spuit spielen gespielt gspielt gspuit game hand play plays played
  zusammen zam zamm together partie knapp leider gegeben macht gemacht makes made`;

/** What people say around a result. */
export const REMARKS = `nen ne nem es it its this that dies~ mein~ mei my our unser~ bei beim at after nach zum zur
  trotz trotzdem despite dazu dabei dann then also so halt hoid eben grad gerade nur bloß only just schon scho wieder wiedermal
  again auch aa too doch ja jo yes yeah yay ok okay na naja nun tja ui oh ah äh ähm hm well ab neu
  ganz ganze sehr echt voll richtig really very quite ziemlich natürlich klar klarem eh sogar even endlich finally
  gut guat good great nice schön~ schee sauber~ sauba super toll stark geil cool top prima perfekt bravo wow wahnsinn krass hammer
  locker easy easily leicht souverän glatt~ sicher deutlich hoch haushoch knappe knappes narrowly barely close klassisch~ klein~ fett~
  glück glücklich dusel lucky puh uff phew lol haha hahaha hehe xd gg omg juhu hurra prost servus hey hallo hi depp
  bitte danke please pls thanks eintragen aufschreiben notieren notier schreib schreiben trag buchen ergebnis result letzte last heute
  gehabt ghabt ghobt gebn gem gesagt gsagt gmacht gmocht machen machten making spielte spielten spuin playing
  angesagt ansage wollte wollten will wui woit mag wanted wants kommt kommen holt geholt gholt bringt heim hoam home
  eahna eahnan eana ihrn ihrm seines seim seina dene dera oiso grod gleich glei direkt sofort mol wie immer always usual
  umsonst vergeblich dagegen tried tries versucht probiert riskiert into onto genommen gnomma nimmt mitgegangen dran drauf obendrauf
  außerdem zusätzlich inkl inklusive incl including somit damit deshalb drum jedoch dennoch though still anyway however yet
  vorher vorhin gestern diesmal erst erste ersten einzig~ eigentlich wirklich tatsächlich komplett völlig absolut mega brutal
  arm~ lieb~ dumm~ blöd~ wunderbar herrlich grandios spitze klasse verdient problemlos mühelos haarscharf hauchdünn arschknapp
  big huge solid clean standard basic quick some another wman oida digga bro mate guys leute jungs gell fei jawoll jawohl
  yess yesss woohoo wtf lmao hihi ha hui boah sakra hoppla oops ups tschüss cheers
  beide beiden both team person mann nase kopf stück miteinander mitanand gemeinsam`;
