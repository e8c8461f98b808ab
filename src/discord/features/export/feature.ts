import { FORMATS } from '../../../ledger/export/formats.js';
import { hasLedger } from '../../../ledger/settings.js';
import { fileWords } from '../../../locales/files.js';
import { describing, inBoth } from '../../../locales/language.js';
import { ledgerWords } from '../../../locales/ledger.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import { option } from '../../interactions/options.js';
import { offerDownload } from '../../ui/download.js';

export function exportFeature(app: App): Feature {
  const about = describing(fileWords);
  return {
    commands: [
      command({
        path: ['ledger', 'export'],
        description: about('export'),
        options: {
          format: option
            .choice(about('format'), FORMATS, (format) =>
              inBoth((language) => fileWords[language].formats[format]),
            )
            .default('csv'),
        },
        run(context, { format }) {
          const { serverId, language, uploadLimit: limit } = context;
          if (!hasLedger(app.db, serverId)) return context.reply.private(ledgerWords[language].empty);
          return offerDownload(app, context, fileWords[language].exported, () =>
            app.jobs.run('exportLedger', { serverId, format, limit }),
          );
        },
      }),
    ],
  };
}
