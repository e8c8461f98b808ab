import {
  type Preset,
  PRESET_NAMES,
  PRESETS,
  RULE_KEYS,
  type RuleKey,
  type Rules,
} from '../../../engine/rules.js';
import { changeSettings, settingsOf } from '../../../ledger/settings.js';
import { describing, type Language } from '../../../locales/language.js';
import { presetLabel, ruleWords } from '../../../locales/rules.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import type { Context } from '../../interactions/context.js';
import { rulesView } from './view.js';
import { privateDisplay } from '../../ui/display.js';
import { option } from '../../interactions/options.js';
import { present } from '../../ui/components.js';
import { inert, small } from '../../ui/text.js';
import { allowedText, valuesOf, valueText, withRule } from './values.js';
import { announce } from '../../ui/announce.js';
import { on } from '../../interactions/routes.js';
import { rulesRoute } from '../../ui/shared-routes.js';
import { ok } from '../../../util/attempt.js';

const about = describing(ruleWords);

function changeRules(
  app: App,
  context: Context,
  { preset, rule, value }: { preset?: Preset; rule?: RuleKey; value?: string },
): Promise<unknown> {
  const { serverId, language, reply } = context;
  const words = ruleWords[language];
  const base = preset ? PRESETS[preset] : settingsOf(app.db, serverId).rules;
  const shown = (rules: Rules, key: RuleKey, readIn: Language): string =>
    valueText(rules, key, privateDisplay(app, serverId, readIn));
  if (!rule && value !== undefined) return reply.private(words.needsRule);
  if (!rule && !preset)
    return reply.private(rulesView(app, context, 'house', { rules: base, whose: 'ofServer' }));
  if (rule && value === undefined)
    return reply.private(
      words.needsValue(words.keys[rule], shown(base, rule, language), allowedText(rule, language)),
    );

  const changed = rule ? withRule(base, rule, value ?? '') : ok(base);
  if (!changed.ok) {
    const { code, key } = changed.refusal;
    if (code === 'nothingToPlay') return reply.private(words.nothingToPlay);
    return reply.private(words.badValue(inert(value ?? ''), words.keys[key], allowedText(key, language)));
  }
  const rules = changed.value;
  changeSettings(app.db, serverId, { rules });
  return announce(app, context, (readIn) =>
    present([
      preset && ruleWords[readIn].presetSet(presetLabel(preset)[readIn]),
      rule && ruleWords[readIn].changed(ruleWords[readIn].keys[rule], shown(rules, rule, readIn)),
      small(ruleWords[readIn].fromNowOn),
    ]).join('\n'),
  );
}

export function rulesFeature(app: App): Feature {
  return {
    commands: [
      command({
        path: ['rules'],
        description: about('rules'),
        options: {},
        run: (context) => context.reply.private(rulesView(app, context, 'prices')),
      }),
      command({
        path: ['setup', 'rules'],
        description: about('setup'),
        managersOnly: true,
        options: {
          preset: option.choice(about('preset'), PRESET_NAMES, presetLabel).optional(),
          rule: option.text(about('rule'), { maxLength: 100 }).optional(),
          value: option.text(about('value'), { maxLength: 300 }).optional(),
        },
        suggest: {
          rule: ({ language }, typed) =>
            RULE_KEYS.map((value) => ({ value, name: ruleWords[language].keys[value] })).filter(({ name }) =>
              name.toLowerCase().includes(typed.toLowerCase()),
            ),
          value({ language }, typed, { rule }) {
            const key = RULE_KEYS.find((each) => each === rule);
            return (key ? valuesOf(key, language) : []).filter(({ name, value }) =>
              `${name} ${value}`.toLowerCase().includes(typed.toLowerCase()),
            );
          },
        },
        run: (context, options) =>
          changeRules(app, context, { ...options, rule: RULE_KEYS.find((key) => key === options.rule) }),
      }),
    ],
    controls: [on(rulesRoute, (context, { page }) => context.reply.update(rulesView(app, context, page)))],
  };
}
