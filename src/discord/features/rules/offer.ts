// The questions whether a change is to hold for the channel's evening or table too.
import { RULE_KEYS, type RuleKey, type Rules } from '../../../engine/rules.js';
import { type Repricing, type RuleChange, ruleChangesIn } from '../../../ledger/rule-changes.js';
import { panelWords } from '../../../locales/rule-panel.js';
import { isNumbered } from '../../../sitting/turn.js';
import type { App } from '../../app.js';
import type { Caller } from '../../interactions/context.js';
import {
  type Block,
  button,
  COLOURS,
  container,
  type Maybe,
  present,
  row,
  section,
  text,
  type View,
  view,
} from '../../ui/components.js';
import { type Display, privateDisplay } from '../../ui/display.js';
import { sharesText } from '../../ui/entry.js';
import type { Style } from '../../ui/style.js';
import { small } from '../../ui/text.js';
import { type Panel, routes, touchedKeys, touching } from './routes.js';
import { ruleLine } from './values.js';

/** Two offers and a page of the panel have to fit into one message. */
const MOST_LINES = 12;

export const ruleLines = (rules: Rules, keys: readonly RuleKey[], display: Display): string[] =>
  keys.map((key) => ruleLine(rules, key, display));

function offer(
  { sitting, rules, fromNext, throughout }: RuleChange,
  panel: Panel,
  display: Display,
): Maybe<Block>[] {
  const words = panelWords[display.language];
  const { id: evening, place } = sitting.evening;
  const isNew = fromNext.length > 0;
  const canReprice = throughout.length > 0 && sitting.turns.some(isNumbered);
  if (!isNew && !canReprice) return [];
  const lines = ruleLines(rules, isNew ? fromNext : throughout, display);
  return [
    text(
      `**${isNew ? words.offer[place] : words.offerEarlier}**`,
      ...lines.slice(0, MOST_LINES),
      lines.length > MOST_LINES && words.more(lines.length - MOST_LINES),
    ),
    row(
      isNew && button(routes.fromNext.id({ evening, ...panel }), words.fromNext, { style: 'primary' }),
      canReprice && button(routes.whole.id({ evening, ...panel }), words.wholeEvening),
    ),
  ];
}

/** What was set from this panel is offered. Before anything is, the overview offers to compare all rules. */
export function offerBlocks(app: App, caller: Caller, panel: Panel): Block[] {
  const keys = touchedKeys(panel);
  const display = privateDisplay(app, caller.serverId, caller.language);
  if (keys.length > 0 || panel.page !== 'overview')
    return present(ruleChangesIn(app.db, caller, keys).flatMap((change) => offer(change, panel, display)));
  const words = panelWords[caller.language];
  const others = ruleChangesIn(app.db, caller, RULE_KEYS).filter(({ fromNext }) => fromNext.length > 0);
  const lines = others.map(({ sitting }) => words.differs[sitting.evening.place]);
  const compare = button(routes.page.id(touching(panel, RULE_KEYS)), words.compare);
  return lines.length > 0 ? [section(text(...lines), compare)] : [];
}

export function repricingLines({ rules, throughout, shifts }: Repricing, style: Style): string[] {
  const words = panelWords[style.language];
  const totals = shifts.length > 0 ? [words.shifts, sharesText(shifts, style)] : [words.noShifts];
  return [...ruleLines(rules, throughout, style), '', ...totals];
}

export function repricingView(repricing: Repricing, panel: Panel, style: Style, note?: string): View {
  const words = panelWords[style.language];
  const { digest, sitting } = repricing;
  const lines = [`### ${words.repriceTitle}`, ...repricingLines(repricing, style), small(words.repriceNote)];
  return view(
    note !== undefined && text(note),
    container([text(...lines)], COLOURS.gold),
    row(
      button(routes.whole.id({ ...panel, evening: sitting.evening.id, digest }), words.reprice, {
        style: 'primary',
      }),
      button(routes.page.id(panel), words.cancel),
    ),
  );
}
