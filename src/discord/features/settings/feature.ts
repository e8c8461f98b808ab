import { UNITS } from '../../../db/schema/servers.js';
import { changeSettings, type Settings } from '../../../ledger/settings.js';
import { formatDate } from '../../../locales/format.js';
import { describing, inBoth, type Language, LANGUAGES } from '../../../locales/language.js';
import { setupWords } from '../../../locales/setup.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import type { Context } from '../../interactions/context.js';
import { option } from '../../interactions/options.js';
import { inert } from '../../ui/text.js';
import { announce } from '../../ui/announce.js';

const about = describing(setupWords);

export function settingsFeature(app: App): Feature {
  const { db, clock } = app;
  const change = (
    context: Context,
    settings: Partial<Settings>,
    say: (language: Language) => string,
  ): Promise<unknown> => {
    changeSettings(db, context.serverId, settings);
    return announce(app, context, say);
  };
  return {
    commands: [
      command({
        path: ['setup', 'language'],
        description: about('language'),
        managersOnly: true,
        options: {
          language: option.choice(about('language'), [...LANGUAGES, 'auto'], (value) =>
            inBoth((language) => setupWords[language].languages[value]),
          ),
        },
        run: (context, { language: value }) =>
          change(context, { language: value === 'auto' ? null : value }, (language) =>
            setupWords[language].language(setupWords[language].languages[value]),
          ),
      }),
      command({
        path: ['setup', 'treasurer'],
        description: about('treasurer'),
        managersOnly: true,
        options: { role: option.role(about('role')).optional() },
        run: (context, { role }) =>
          change(context, { treasurerRole: role ?? null }, (language) =>
            role ? setupWords[language].treasurer(`<@&${role}>`) : setupWords[language].noTreasurer,
          ),
      }),
      command({
        path: ['setup', 'timezone'],
        description: about('timezone'),
        managersOnly: true,
        options: { zone: option.text(about('zone'), { maxLength: 100 }) },
        suggest: {
          zone: (_, typed) =>
            Intl.supportedValuesOf('timeZone')
              .filter((zone) =>
                zone.toLowerCase().includes(typed.trim().replaceAll(' ', '_').toLowerCase() || 'europe/'),
              )
              .map((zone) => ({ name: zone, value: zone })),
        },
        run(context, { zone }) {
          if (!changeSettings(db, context.serverId, { timeZone: zone }).ok)
            return context.reply.private(setupWords[context.language].noSuchZone(inert(zone)));
          return announce(app, context, (language) =>
            setupWords[language].timezone(
              inert(zone),
              formatDate(clock.now(), language, zone, { timeStyle: 'short' }),
            ),
          );
        },
      }),
      command({
        path: ['setup', 'unit'],
        description: about('unit'),
        managersOnly: true,
        options: {
          unit: option.choice(about('unit'), UNITS, (unit) =>
            inBoth((language) => setupWords[language].units[unit]),
          ),
        },
        run: (context, { unit }) =>
          unit === 'pfennig' || app.config.allowCurrencies
            ? change(context, { unit }, (language) =>
                setupWords[language].unit(setupWords[language].units[unit]),
              )
            : context.reply.private(setupWords[context.language].noCurrencies),
      }),
    ],
  };
}
