// The private panel of `/setup rules`, and its forms.
import { PRESET_NAMES, presetOf, type RuleKey, type Rules } from '../../../engine/rules.js';
import { settingsOf } from '../../../ledger/settings.js';
import { contractWords } from '../../../locales/contracts.js';
import type { Language } from '../../../locales/language.js';
import { panelWords } from '../../../locales/rule-panel.js';
import { presetName, ruleWords } from '../../../locales/rules.js';
import { must } from '../../../util/must.js';
import type { App } from '../../app.js';
import type { Caller } from '../../interactions/context.js';
import {
  type Block,
  button,
  COLOURS,
  container,
  type Maybe,
  multiSelect,
  row,
  rows,
  section,
  select,
  separator,
  text,
  type View,
  view,
} from '../../ui/components.js';
import { type Display, privateDisplay } from '../../ui/display.js';
import { type Form, form, textField } from '../../ui/forms.js';
import { small } from '../../ui/text.js';
import { exampleLines } from './examples.js';
import { GROUP_NAMES, GROUPS } from './groups.js';
import { offerBlocks } from './offer.js';
import { neighbours } from './order.js';
import { type Panel, routes } from './routes.js';
import {
  blankText,
  choicesOf,
  choiceText,
  isAmount,
  isList,
  ruleLine,
  type Value,
  valueText,
} from './values.js';

const LONGEST_VALUE = 40;

function overview(panel: Panel, rules: Rules, language: Language): Block[] {
  const words = ruleWords[language];
  const presets = PRESET_NAMES.map((value) => ({
    value,
    label: presetName(value),
    description: words.presets[value],
    default: value === presetOf(rules),
  }));
  const groups = GROUP_NAMES.map((page) => button(routes.page.id({ ...panel, page }), words.groups[page]));
  return [
    ...rows(groups, 2),
    text(small(panelWords[language].preset)),
    select(routes.preset.id(panel), presets, panelWords[language].ownRules),
  ];
}

function orderMenu(panel: Panel, { contracts }: Rules, language: Language): Maybe<Block> {
  const words = panelWords[language];
  const names = contractWords[language];
  const swaps = neighbours(contracts).map(({ lower, higher }) => ({
    value: lower,
    label: words.above(names.bid(lower), names.bid(higher)),
  }));
  return swaps.length > 0 && select(routes.raise.id(panel), swaps, words.order);
}

function menu(panel: Panel, key: RuleKey, rules: Rules, display: Display): Maybe<Block>[] {
  const { language } = display;
  const words = ruleWords[language];
  const id = routes.pick.id({ key, ...panel });
  const picked: readonly Value[] = [rules[key]].flat();
  const choices = choicesOf(key).map((value) => ({
    value: String(value),
    label: choiceText(key, value, language),
    default: picked.includes(value),
  }));
  if (!isList(key)) return [text(words.keys[key]), select(id, choices)];
  if (key === 'bockAfter') return [text(words.keys[key]), multiSelect(id, choices, words.none)];
  return [text(ruleLine(rules, key, display)), multiSelect(id, choices), orderMenu(panel, rules, language)];
}

function typedRules(panel: Panel, keys: readonly RuleKey[], rules: Rules, display: Display): Maybe<Block> {
  const [key] = keys;
  const lines = text(...keys.map((each) => ruleLine(rules, each, display)));
  return (
    key && section(lines, button(routes.edit.id({ key, ...panel }), panelWords[display.language].change))
  );
}

/** `notes` say what came of the last step. */
export function panelView(app: App, caller: Caller, panel: Panel, notes: readonly string[] = []): View {
  const { serverId, language } = caller;
  const { page } = panel;
  const words = panelWords[language];
  const blocks = offerBlocks(app, caller, panel);
  const offer = blocks.length > 0 && container(blocks, COLOURS.gold);
  const said = notes.length > 0 && text(...notes);
  const back = row(button(routes.page.id({ ...panel, page: 'overview' }), words.back));
  if (page === 'offer') return view(said, offer, !offer && back);

  const { rules } = settingsOf(app.db, serverId);
  const display = privateDisplay(app, serverId, language);
  const title = page === 'overview' ? words.title : ruleWords[language].groups[page];
  const controls =
    page === 'overview'
      ? overview(panel, rules, language)
      : GROUPS[page].flatMap((part) =>
          Array.isArray(part) ? typedRules(panel, part, rules, display) : menu(panel, part, rules, display),
        );
  const examples = exampleLines(page, rules, display);
  const prices = examples.length > 0 ? [separator(), text(...examples)] : [];
  return view(
    container([text(`### ${title}`), ...controls, ...prices], COLOURS.green),
    said,
    offer,
    page !== 'overview' && back,
  );
}

/** The form that has this rule. */
export function ruleForm(app: App, { serverId, language }: Caller, panel: Panel, wanted: RuleKey): Form {
  const words = ruleWords[language];
  const { rules } = settingsOf(app.db, serverId);
  const display = privateDisplay(app, serverId, language);
  const parts = GROUP_NAMES.flatMap((group) => GROUPS[group].map((part) => ({ group, keys: [part].flat() })));
  const { group, keys } = must(
    parts.find((part) => part.keys.includes(wanted)),
    `the place of ${wanted}`,
  );
  return form(routes.form.id(panel), words.groups[group], [
    isAmount(wanted) && display.unit !== 'pfennig' && text(panelWords[language].hundredths),
    ...keys.map((key) => {
      const blank = blankText(key, language);
      const value = valueText(rules, key, display);
      return textField({
        name: key,
        label: words.keys[key],
        value: value === blank ? '' : value,
        placeholder: blank,
        optional: blank !== undefined,
        maxLength: LONGEST_VALUE,
      });
    }),
  ]);
}
