import { linkGuest, previewMerge } from '../../../ledger/links/link.js';
import { type Link, linksOn, previewUnlink, unlinkGuest } from '../../../ledger/links/unlink.js';
import { sameName } from '../../../ledger/players/players.js';
import { exactly } from '../../../ledger/players/spellings.js';
import { changeWords } from '../../../locales/changes.js';
import { describing } from '../../../locales/language.js';
import { setupWords } from '../../../locales/setup.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import type { Caller } from '../../interactions/context.js';
import { option } from '../../interactions/options.js';
import { forManagers, on } from '../../interactions/routes.js';
import { announceChange, refuseChange } from '../../ui/change.js';
import { findNamed, playerOption, refuseName, suggestPlayers } from '../../ui/player-option.js';
import { privateStyle, requestOf } from '../../ui/style.js';
import { inert, plain } from '../../ui/text.js';
import { mergeRoute, mergeView, unlinkRoute, unlinkView } from './previews.js';

const about = describing(changeWords);
const aboutSetup = describing(setupWords);

/** The server's links, each as it is suggested. */
function offered(app: App, caller: Caller): { link: Link; name: string; value: string }[] {
  const { names } = privateStyle(app, caller);
  return linksOn(app.db, caller.serverId).map((link) => ({
    link,
    name: `${plain(link.name)} → ${names.plain(link.target)}`,
    value: `#${link.guest}`,
  }));
}

export function linksFeature(app: App): Feature {
  const { db } = app;
  const guests = suggestPlayers(app, 'guest');
  return {
    commands: [
      command({
        path: ['setup', 'link'],
        description: aboutSetup('link'),
        managersOnly: true,
        options: { guest: playerOption(aboutSetup('guest')), member: option.user(aboutSetup('member')) },
        suggest: { guest: guests },
        run(context, { guest: typed, member: { id: userId, name, bot } }) {
          const guest = findNamed(app, context, typed, 'guest');
          if (!guest.ok) return refuseName(context, guest.refusal);
          if (bot) return context.reply.private(setupWords[context.language].bot);
          const linked = linkGuest(db, requestOf(app, context), guest.value.id, { userId, name });
          return announceChange(app, context, linked);
        },
      }),
      command({
        path: ['setup', 'merge'],
        description: about('merge'),
        managersOnly: true,
        options: { guest: playerOption(about('merged')), into: playerOption(about('into')) },
        suggest: { guest: guests, into: guests },
        run(context, options) {
          const goes = findNamed(app, context, options.guest, 'guest');
          const stays = findNamed(app, context, options.into, 'guest');
          if (!goes.ok) return refuseName(context, goes.refusal);
          if (!stays.ok) return refuseName(context, stays.refusal);
          const [guest, target] = [goes.value.id, stays.value.id];
          const preview = previewMerge(db, context.serverId, guest, target);
          if (!preview.ok) return refuseChange(context, preview.refusal.code);
          return context.reply.private(
            mergeView({ guest, target }, preview.value, privateStyle(app, context)),
          );
        },
      }),
      command({
        path: ['setup', 'unlink'],
        description: about('unlink'),
        managersOnly: true,
        options: { guest: playerOption(about('linked')) },
        suggest: {
          guest: (caller, typed) =>
            offered(app, caller).flatMap(({ name, value }) =>
              exactly(name).includes(exactly(typed)) ? { name, value } : [],
            ),
        },
        async run(context, { guest: typed }) {
          const [only, another] = offered(app, context).filter(({ link, name, value }) =>
            [value, name, link.name].some((each) => sameName(each, typed)),
          );
          if (another) return refuseName(context, { code: 'severalPlayers', typed });
          if (!only) return context.reply.private(changeWords[context.language].notLinked(inert(typed)));
          await context.reply.defer('private');
          const figures = await previewUnlink(db, context.serverId, only.link);
          return context.reply.private(unlinkView(only.link, figures, privateStyle(app, context)));
        },
      }),
    ],
    controls: [
      on(mergeRoute, (context, { guest, target }) =>
        announceChange(app, context, linkGuest(db, requestOf(app, context), guest, target)),
      ),
      on(unlinkRoute, async (context, { guest, target }) => {
        await context.reply.defer('update');
        return announceChange(app, context, await unlinkGuest(db, requestOf(app, context), guest, target));
      }),
    ].map(forManagers),
  };
}
