import { checkResult } from '../../../engine/impossible.js';
import { priceOf } from '../../../engine/price.js';
import type { DeclaredResult, RamschResult, Result } from '../../../engine/result.js';
import type { Rules } from '../../../engine/rules.js';
import { panelWords } from '../../../locales/rule-panel.js';
import type { Display } from '../../ui/display.js';
import { amountText } from '../../ui/entry.js';
import type { Group } from './groups.js';

type Example = keyof (typeof panelWords)['en']['examples'];

const SOLO: DeclaredResult = {
  kind: 'solo',
  tout: false,
  declarer: 0,
  won: true,
  margin: 'plain',
  runners: 0,
  contra: 0,
  legen: 0,
};
const RUFSPIEL: DeclaredResult = { ...SOLO, kind: 'rufspiel', partner: 1 };
const RAMSCH: RamschResult = { kind: 'ramsch', seat: 0, durchmarsch: false, jungfrauen: [], legen: 0 };

const HANDS: Readonly<Record<Example, Result>> = {
  rufspiel: RUFSPIEL,
  schneider: { ...RUFSPIEL, margin: 'schneider', runners: 3 },
  solo: SOLO,
  herzSolo: { ...SOLO, suit: 'H', margin: 'schneider' },
  wenz: { ...SOLO, kind: 'wenz', runners: 2 },
  schwarz: { ...SOLO, margin: 'schwarz', runners: 4 },
  tout: { ...SOLO, tout: true, runners: 3 },
  hochzeit: { ...RUFSPIEL, kind: 'hochzeit' },
  bettel: { ...SOLO, kind: 'bettel' },
  contra: { ...RUFSPIEL, contra: 1 },
  re: { ...SOLO, contra: 2 },
  legen: { ...RUFSPIEL, legen: 1 },
  bock: { ...RUFSPIEL, bock: 1 },
  bockSolo: { ...SOLO, bock: 1 },
  muss: { ...RUFSPIEL, kind: 'muss' },
  kreuz: { ...RUFSPIEL, kind: 'kreuz', partner: 2 },
  ramsch: RAMSCH,
  jungfrau: { ...RAMSCH, jungfrauen: [1] },
  durchmarsch: { ...RAMSCH, durchmarsch: true },
};

const SHOWN: Readonly<Record<Group | 'overview', readonly Example[]>> = {
  overview: ['rufspiel', 'schneider', 'solo', 'wenz', 'tout'],
  prices: ['schneider', 'herzSolo', 'wenz', 'schwarz', 'tout'],
  runners: ['schneider', 'wenz', 'schwarz'],
  contracts: ['hochzeit', 'bettel', 'tout'],
  allPass: ['muss', 'kreuz', 'ramsch'],
  doublings: ['rufspiel', 'contra', 're', 'legen'],
  bock: ['bock', 'bockSolo'],
  ramsch: ['ramsch', 'jungfrau', 'durchmarsch'],
  stock: [],
};

function isPlayed(hand: Result, rules: Rules): boolean {
  if (checkResult(hand, rules) || (hand.legen > 0 && !rules.legen)) return false;
  if (hand.kind === 'muss' || hand.kind === 'kreuz') return rules.allPass === hand.kind;
  return hand.kind === 'ramsch' || hand.contra <= rules.maxContra;
}

/** What a few hands that these rules allow would cost a loser, under a heading. */
export function exampleLines(page: Group | 'overview', rules: Rules, display: Display): string[] {
  const words = panelWords[display.language];
  const lines = SHOWN[page]
    .filter((name) => isPlayed(HANDS[name], rules))
    .map((name) => {
      const hand = HANDS[name];
      const { each, payout } = priceOf(hand, rules);
      const paid = hand.kind === 'ramsch' && !hand.durchmarsch ? Math.abs(payout[hand.seat]) : each;
      return `${words.examples[name]}: **${amountText(paid, display)}**`;
    });
  return lines.length > 0 ? [`-# ${words.examplesTitle}`, ...lines] : [];
}
