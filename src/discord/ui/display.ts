import { settingsOf } from '../../ledger/settings.js';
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

/** For a private message, in the reader's language. Euros and dollars last only while the operator allows them. */
export function privateDisplay({ db, config }: Host, serverId: string, language: Language): Display {
  const { unit, timeZone } = settingsOf(db, serverId);
  return { language, unit: config.allowCurrencies ? unit : 'pfennig', timeZone };
}

/** For a public message: in the server's language, or until that is set in `fallback`. */
export function publicDisplay(app: Host, serverId: string, fallback: Language): Display {
  return privateDisplay(app, serverId, settingsOf(app.db, serverId).language ?? fallback);
}
