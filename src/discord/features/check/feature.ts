import { listBackups } from '../../../db/backup-folder.js';
import { checkWords } from '../../../locales/check.js';
import { describing } from '../../../locales/language.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import { publicStyle } from '../../ui/style.js';
import { reportView } from './report.js';
import { runTrial } from './trial.js';

export function checkFeature(app: App): Feature {
  return {
    commands: [
      command({
        path: ['setup', 'check'],
        description: describing(checkWords)('check'),
        managersOnly: true,
        options: {},
        async run(context) {
          await context.reply.defer('private');
          const trial = await runTrial(
            app,
            context,
            checkWords[publicStyle(app, context).language].testMessage,
          );
          const [backup] = listBackups(app.db.$client.name);
          await context.reply.private(reportView(trial, backup, context, app.clock.now()));
        },
      }),
    ],
  };
}
