import { linkGuest, renameGuest } from '../../../ledger/players/guests.js';
import { NAME_LIMIT, tidyName } from '../../../ledger/players/players.js';
import { describing } from '../../../locales/language.js';
import { setupWords } from '../../../locales/setup.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import { findNamed, playerOption, suggestPlayers } from '../../ui/player-option.js';
import { option } from '../../interactions/options.js';
import { inert } from '../../ui/text.js';
import { announce } from '../settings/feature.js';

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
          if (typeof guest === 'string') return context.reply.private(guest);
          if (tidyName(name) === '' || /[,;]/.test(name))
            return context.reply.private(words.badName(NAME_LIMIT));
          const refusal = renameGuest(app.db, context.serverId, guest, name);
          if (refusal) return context.reply.private(words[refusal]);
          return announce(app, context, (language) =>
            setupWords[language].renamed(inert(guest.name), inert(name)),
          );
        },
      }),
      command({
        path: ['setup', 'link'],
        description: about('link'),
        managersOnly: true,
        options: { guest: playerOption(about('guest')), member: option.user(about('member')) },
        suggest,
        run(context, { guest: typed, member }) {
          const words = setupWords[context.language];
          const guest = findNamed(app, context, typed, 'guest');
          if (typeof guest === 'string') return context.reply.private(guest);
          const refusal = member.bot
            ? 'bot'
            : linkGuest(app.db, context.serverId, guest, { userId: member.id, name: member.name });
          if (refusal) return context.reply.private(words[refusal]);
          return announce(app, context, (language) =>
            setupWords[language].linked(inert(guest.name), inert(member.name)),
          );
        },
      }),
    ],
  };
}
