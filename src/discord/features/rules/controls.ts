// What the panel's menus, forms and buttons do.
import { z } from 'zod';
import {
  differingRules,
  PRESET_NAMES,
  PRESETS,
  RULE_KEYS,
  type RuleKey,
  type Rules,
} from '../../../engine/rules.js';
import { applyFromNextHand, applyToWholeEvening, repricingOf } from '../../../ledger/rule-changes.js';
import { changeSettings, settingsOf } from '../../../ledger/settings.js';
import { panelWords } from '../../../locales/rule-panel.js';
import type { EveningId } from '../../../util/ids.js';
import type { App } from '../../app.js';
import type { Context } from '../../interactions/context.js';
import { type Control, forManagers, on } from '../../interactions/routes.js';
import { privateDisplay } from '../../ui/display.js';
import { privateStyle, publicStyle, requestOf } from '../../ui/style.js';
import { Announcements } from './announcements.js';
import { repricingLines, repricingView, ruleLines } from './offer.js';
import { raised, withContracts } from './order.js';
import { panelView, ruleForm } from './panel.js';
import { refusalText, withRule } from './reading.js';
import { type Panel, routes, touchedKeys, touching } from './routes.js';
import { blankText } from './values.js';

type Typed = Partial<Record<RuleKey, string>>;
type Applying = Panel & { readonly evening: EveningId; readonly digest?: string | undefined };

const formSchema = z.partialRecord(z.enum(RULE_KEYS), z.string().default(''));

export function panelControls(app: App): Control[] {
  const { db } = app;
  const announcements = new Announcements(app);
  const rulesOf = ({ serverId }: Context): Rules => settingsOf(db, serverId).rules;
  const show = (context: Context, { page, touched }: Panel, ...notes: string[]): Promise<unknown> =>
    context.reply.update(panelView(app, context, { page, touched }, notes));

  async function save(context: Context, panel: Panel, rules: Rules, notes: string[] = []): Promise<void> {
    const before = rulesOf(context);
    const keys = differingRules(rules, before);
    if (keys.length > 0) changeSettings(db, context.serverId, { rules });
    await Promise.all([
      show(context, touching(panel, keys), ...notes),
      keys.length > 0 && announcements.tell(context, before, rules),
    ]);
  }

  /** Saves each value that can be read, and names each that cannot. */
  function saveTyped(context: Context, panel: Panel, typed: Typed): Promise<void> {
    const display = privateDisplay(app, context.serverId, context.language);
    const notes: string[] = [];
    let rules = rulesOf(context);
    for (const key of RULE_KEYS) {
      const value = typed[key];
      if (value === undefined) continue;
      const changed = withRule(rules, key, value, display.unit);
      if (changed.ok) rules = changed.value;
      else notes.push(`⚠️ ${refusalText(changed.refusal, key, display)}`);
    }
    if (notes.length > 0 && differingRules(rules, rulesOf(context)).length > 0)
      notes.push(panelWords[context.language].othersSaved);
    return save(context, panel, rules, notes);
  }

  function filledIn(context: Context): Typed {
    const fields = context.fields(formSchema);
    return Object.fromEntries(
      RULE_KEYS.filter((key) => key in fields).map((key) => {
        const typed = fields[key]?.trim() ?? '';
        return [key, typed === '' ? (blankText(key, context.language) ?? '') : typed];
      }),
    );
  }

  async function tellApplied(context: Context, panel: Panel, lines: string[]): Promise<void> {
    announcements.close(context);
    await Promise.all([
      show(context, panel, panelWords[context.language].done),
      context.reply.public(lines.join('\n')),
    ]);
  }

  function fromNextHand(context: Context, { evening, ...panel }: Applying): Promise<unknown> {
    const applied = applyFromNextHand(db, requestOf(app, context), evening, touchedKeys(panel));
    if (!applied.ok) return show(context, panel, panelWords[context.language].refusals[applied.refusal.code]);
    const { sitting, rules, fromNext } = applied.value;
    const style = publicStyle(app, context);
    const title = panelWords[style.language].applied[sitting.evening.place];
    return tellApplied(context, panel, [title, ...ruleLines(rules, fromNext, style)]);
  }

  function wholeEvening(context: Context, { evening, digest, ...panel }: Applying): Promise<unknown> {
    const { refusals } = panelWords[context.language];
    const keys = touchedKeys(panel);
    const applied =
      digest === undefined
        ? undefined
        : applyToWholeEvening(db, requestOf(app, context), evening, keys, digest);
    if (applied?.ok) {
      const style = publicStyle(app, context);
      return tellApplied(context, panel, [
        panelWords[style.language].repriced,
        ...repricingLines(applied.value, style),
      ]);
    }
    const repricing = repricingOf(db, context, evening, keys);
    if (!repricing.ok) return show(context, panel, refusals[repricing.refusal.code]);
    const note = applied && refusals[applied.refusal.code];
    return context.reply.update(repricingView(repricing.value, panel, privateStyle(app, context), note));
  }

  return [
    on(routes.page, show),
    on(routes.preset, (context, panel) => {
      const preset = PRESET_NAMES.find((name) => context.values.includes(name));
      return preset ? save(context, touching(panel, RULE_KEYS), PRESETS[preset]) : show(context, panel);
    }),
    on(routes.pick, (context, { key, ...panel }) => {
      const picked =
        key === 'contracts' ? withContracts(rulesOf(context).contracts, context.values) : context.values;
      return saveTyped(context, panel, { [key]: picked.join() });
    }),
    on(routes.raise, (context, panel) =>
      saveTyped(context, panel, { contracts: raised(rulesOf(context).contracts, context.values[0]).join() }),
    ),
    on(routes.edit, (context, { key, ...panel }) => context.reply.form(ruleForm(app, context, panel, key))),
    on(routes.form, (context, panel) => saveTyped(context, panel, filledIn(context))),
    on(routes.fromNext, fromNextHand),
    on(routes.whole, wholeEvening),
  ].map(forManagers);
}
