import { type Settings, settingsOf } from '../../ledger/settings.js';
import type { Unit } from '../../locales/format.js';
import type { Language } from '../../locales/language.js';
import type { App } from '../app.js';

/** How a server's figures are shown. */
export interface Display {
  readonly language: Language;
  readonly unit: Unit;
  readonly timeZone: string;
}

type Host = Pick<App, 'db' | 'config'>;

/** Euros and dollars last only while the operator allows them. */
function displayOf({ config }: Host, { unit, timeZone }: Settings, language: Language): Display {
  return { language, unit: config.allowCurrencies ? unit : 'pfennig', timeZone };
}

/** For a private message, in the reader's language. */
export function privateDisplay(app: Host, serverId: string, language: Language): Display {
  return displayOf(app, settingsOf(app.db, serverId), language);
}

/** For a public message: in the server's language, or until that is set in `fallback`. */
export function publicDisplay(app: Host, serverId: string, fallback: Language): Display {
  const settings = settingsOf(app.db, serverId);
  return displayOf(app, settings, settings.language ?? fallback);
}
