import { z } from 'zod';
import { usualRanking } from '../../../engine/ranking.js';
import { presetOf, RULE_KEYS, type RuleKey, type Rules } from '../../../engine/rules.js';
import { eveningUnderWay } from '../../../ledger/evenings/evenings.js';
import { settingsOf } from '../../../ledger/settings.js';
import { ruleWords } from '../../../locales/rules.js';
import type { App } from '../../app.js';
import type { Caller } from '../../interactions/context.js';
import { privateDisplay } from '../../ui/display.js';
import { route } from '../../interactions/routes.js';
import { isPrice, valueText } from './values.js';
import { cardsText } from '../../ui/cards.js';
import { button, COLOURS, container, type Maybe, row, text, type View, view } from '../../ui/components.js';
import { small } from '../../ui/text.js';

const PAGES = ['prices', 'house', 'cards', 'auction', 'play'] as const;
type Page = (typeof PAGES)[number];

export const rulesRoute = route('rules', { page: z.enum(PAGES) });

interface InForce {
  readonly rules: Rules;
  readonly whose: 'ofServer' | 'ofTable' | 'ofEvening';
}

/** A table or an evening keeps the rules that it started with. */
function inForce({ db }: App, { serverId, channelId }: Caller): InForce {
  const table = eveningUnderWay(db, serverId, channelId, 'online');
  const evening = table ?? eveningUnderWay(db, serverId, channelId, 'real');
  if (!evening) return { rules: settingsOf(db, serverId).rules, whose: 'ofServer' };
  return { rules: evening.rules, whose: table ? 'ofTable' : 'ofEvening' };
}

export function rulesView(
  app: App,
  caller: Caller,
  page: Page,
  { rules, whose } = inForce(app, caller),
): View {
  const { language } = caller;
  const words = ruleWords[language];
  const display = privateDisplay(app, caller.serverId, language);
  const listed = (keys: readonly RuleKey[]): string[] =>
    keys.map((key) => words.changed(words.keys[key], valueText(rules, key, display)));
  const source = small(words[whose], presetOf(rules));
  const lines: Record<Page, Maybe<string>[]> = {
    prices: [source, ...listed(RULE_KEYS.filter(isPrice)), small(words.tout)],
    house: [
      source,
      ...listed(RULE_KEYS.filter((key) => !isPrice(key))),
      caller.isManager && small(words.howToChange),
    ],
    cards: [
      ...words.guide.cards,
      cardsText(usualRanking(rules.deck).trumps, { emojis: app.emojis, language }),
    ],
    auction: words.guide.auction.map((line) => `- ${line}`),
    play: words.guide.play.map((line) => `- ${line}`),
  };
  const tabs = PAGES.map((each) =>
    button(rulesRoute.id({ page: each }), words.pages[each], {
      style: each === page ? 'primary' : 'secondary',
    }),
  );
  return view(
    container([text(`### ${words.pages[page]}`, ...lines[page])], COLOURS.green),
    row(...tabs.slice(0, 2)),
    row(...tabs.slice(2)),
  );
}
