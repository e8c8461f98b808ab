import { FORMATS } from '../../../ledger/export/formats.js';
import { hasLedger } from '../../../ledger/settings.js';
import { botWords } from '../../../locales/bot.js';
import { fileWords } from '../../../locales/files.js';
import { describing, inBoth } from '../../../locales/language.js';
import { ledgerWords } from '../../../locales/ledger.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import type { Context } from '../../interactions/context.js';
import { option } from '../../interactions/options.js';
import { file, text, type Upload, view } from '../../ui/components.js';

/** Answers in private with a file that takes a while to make. */
export async function offerDownload(
  { jobs }: App,
  context: Context,
  words: string,
  make: () => Promise<Upload | undefined>,
): Promise<unknown> {
  const { reply, language } = context;
  if (jobs.isFull) return reply.private(fileWords[language].busy);
  if (!context.mayAttach)
    return reply.private(botWords[language].missingPermission(botWords[language].permissions.AttachFiles));
  await reply.defer('private');
  const upload = await make();
  return reply.private(
    upload ? { ...view(text(words), file(upload)), files: [upload] } : fileWords[language].tooLarge,
  );
}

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
