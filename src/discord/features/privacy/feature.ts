import { z } from 'zod';
import { MINUTE } from '../../../util/clock.js';
import { BACKUP_DAYS } from '../../../db/backup.js';
import { redrawServer } from '../../../db/outbox.js';
import { serversOf } from '../../../ledger/players/privacy.js';
import { botWords } from '../../../locales/bot.js';
import { describing } from '../../../locales/language.js';
import { privacyWords } from '../../../locales/privacy.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import { publicDisplay } from '../../ui/display.js';
import { forManagers, on, route } from '../../interactions/routes.js';
import { type Button, button, notice, row, text, view } from '../../ui/components.js';
import { inert } from '../../ui/text.js';
import { offerDownload } from '../../ui/download.js';
import { openDebtsText } from './debts.js';

/** A question is answered within this time, so that an old button erases nothing new. */
const TIME_TO_CONFIRM = 10 * MINUTE;

const eraseRoute = route('privacy.erase', { asked: z.int(), everywhere: z.boolean() });
const eraseServerRoute = route('privacy.server', { asked: z.int(), server: z.string() });

export function privacyFeature(app: App): Feature {
  const { db, clock, jobs } = app;
  const about = describing(privacyWords);
  const danger = (id: string, label: string): Button => button(id, label, { style: 'danger' });
  const isStale = (asked: number): boolean => clock.now() - asked > TIME_TO_CONFIRM;

  return {
    commands: [
      command({
        path: ['privacy', 'export'],
        description: about('export'),
        options: {},
        run(context) {
          const { user, language, reply, uploadLimit: limit } = context;
          if (serversOf(db, user.id).length === 0) return reply.private(privacyWords[language].nothing);
          return offerDownload(app, context, privacyWords[language].yourData, () =>
            jobs.run('exportPerson', { userId: user.id, limit }),
          );
        },
      }),
      command({
        path: ['privacy', 'erase'],
        description: about('erase'),
        options: {},
        run(context) {
          const { user, serverId, language, reply } = context;
          const words = privacyWords[language];
          const known = serversOf(db, user.id);
          if (known.length === 0) return reply.private(words.nothing);
          const erase = (everywhere: boolean): string => eraseRoute.id({ asked: clock.now(), everywhere });
          const onlyHere =
            known.length > 1 && known.includes(serverId) && danger(erase(false), words.onlyHere);
          return reply.private(
            view(
              text(words.erase),
              text(openDebtsText(app, context)),
              row(danger(erase(true), words.everywhere), onlyHere),
            ),
          );
        },
      }),
      command({
        path: ['privacy', 'erase-server'],
        description: about('server'),
        managersOnly: true,
        options: {},
        run({ serverId, language, reply }) {
          const words = privacyWords[language];
          const id = eraseServerRoute.id({ asked: clock.now(), server: serverId });
          return reply.private(view(text(words.server), row(danger(id, words.eraseServer))));
        },
      }),
    ],
    controls: [
      on(eraseRoute, async ({ user, language, reply, serverId: here }, { asked, everywhere }) => {
        if (isStale(asked)) return reply.private(privacyWords[language].expired);
        await reply.defer('update');
        for (const serverId of everywhere ? serversOf(db, user.id) : [here]) {
          await app.beforeErase({ serverId, userId: user.id });
          await jobs.run('eraseMember', { serverId, userId: user.id });
          redrawServer(db, serverId, app.clock.now());
        }
        return reply.update(notice(privacyWords[language].erased(BACKUP_DAYS)));
      }),
      forManagers(
        on(eraseServerRoute, async ({ user, serverId, language, reply }, { asked, server }) => {
          if (isStale(asked) || server !== serverId) return reply.private(privacyWords[language].expired);
          const spoken = publicDisplay(app, serverId, language).language;
          await reply.defer('update');
          await app.beforeErase({ serverId });
          await jobs.run('eraseLedger', serverId);
          await reply.update(notice(botWords[language].done));
          return reply.public(privacyWords[spoken].serverErased(inert(user.name)));
        }),
      ),
    ],
  };
}
