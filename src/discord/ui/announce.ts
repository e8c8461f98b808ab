import { redrawServer } from '../../db/outbox.js';
import type { Language } from '../../locales/language.js';
import type { App } from '../app.js';
import type { Context } from '../interactions/context.js';
import { publicDisplay } from './display.js';

/** A change to the server is announced to all, in the language that then holds. */
export function announce(app: App, context: Context, say: (language: Language) => string): Promise<unknown> {
  redrawServer(app.db, context.serverId, app.clock.now());
  return context.reply.public(say(publicDisplay(app, context.serverId, context.language).language));
}
