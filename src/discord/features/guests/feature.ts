import { renameGuest } from '../../../ledger/players/guests.js';
import { NAME_LIMIT } from '../../../ledger/players/players.js';
import { describing } from '../../../locales/language.js';
import { setupWords } from '../../../locales/setup.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import { findNamed, playerOption, refuseName, suggestPlayers } from '../../ui/player-option.js';
import { option } from '../../interactions/options.js';
import { inert } from '../../ui/text.js';
import { announce } from '../../ui/announce.js';

const about = describing(setupWords);

export function guestsFeature(app: App): Feature {
  const suggest = { guest: suggestPlayers(app, 'guest') };
  return {
    commands: [
      command({
        path: ['setup', 'rename'],
        description: about('rename'),
        managersOnly: true,
        options: {
          guest: playerOption(about('guest')),
          name: option.text(about('name'), { maxLength: NAME_LIMIT }),
        },
        suggest,
        run(context, { guest: typed, name }) {
          const words = setupWords[context.language];
          const guest = findNamed(app, context, typed, 'guest');
          if (!guest.ok) return refuseName(context, guest.refusal);
          const renamed = renameGuest(app.db, context.serverId, guest.value, name);
          if (!renamed.ok)
            return context.reply.private(
              renamed.refusal.code === 'badName' ? words.badName(NAME_LIMIT) : words.nameTaken,
            );
          return announce(app, context, (language) =>
            setupWords[language].renamed(inert(guest.value.name), inert(name)),
          );
        },
      }),
    ],
  };
}
