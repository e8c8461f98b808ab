import { z } from 'zod';
import type { Db } from '../../../db/open.js';
import type { Entry } from '../../../ledger/journal/entry.js';
import { historyOf } from '../../../ledger/journal/history.js';
import { correctionOf } from '../../../ledger/evenings/revise.js';
import { findKitty } from '../../../ledger/kitty/kitty.js';
import { findPlayer } from '../../../ledger/players/players.js';
import { entryWords } from '../../../locales/entries.js';
import { formatDate } from '../../../locales/format.js';
import { kittyWords } from '../../../locales/kitty.js';
import { describing } from '../../../locales/language.js';
import { ledgerWords } from '../../../locales/ledger.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import type { Caller } from '../../interactions/context.js';
import { option } from '../../interactions/options.js';
import { on, route } from '../../interactions/routes.js';
import { pickEntryRoute } from '../../ui/shared-routes.js';
import {
  COLOURS,
  container,
  LIMITS,
  notice,
  pager,
  present,
  select,
  text,
  type View,
  view,
} from '../../ui/components.js';
import { clip, dotted, inert, small } from '../../ui/text.js';
import { findNamed, playerOption, refuseName, suggestPlayers } from '../../ui/player-option.js';
import { privateStyle, type Style } from '../../ui/style.js';
import { entryTitle, postingsText } from '../../ui/entry.js';
import { type PlayerId, playerIdSchema } from '../../../util/ids.js';

const PAGE = 6;

const historyRoute = route('history', { page: z.int(), player: playerIdSchema.optional() });

function entryText(db: Db, entry: Entry, style: Style, room: number): string {
  const { language } = style;
  const words = ledgerWords[language];
  const { id, undone, corrects, note } = entry;
  const title = clip(dotted(entryTitle(entry, style), note !== undefined && inert(note)), room / 3);
  const correction = undone && correctionOf(db, entry);
  const about = small(
    entryWords[language].number(id),
    formatDate(entry.at, language, style.timeZone, { dateStyle: 'short', timeStyle: 'short' }),
    entry.postings.every(({ account }) => account === entry.book) && words.books[entry.book],
    entry.by !== undefined && words.by(style.names.inert(entry.by)),
    corrects !== undefined && entryWords[language].corrects(corrects),
    undone && (correction ? words.corrected(correction.id) : words.undone),
  );
  const rest = room - title.length - (about?.length ?? 0) - 10;
  const shares = [5, 2, 1]
    .map((most) => postingsText(entry, style, most))
    .find((each) => each && each.length <= rest);
  return present([undone ? `~~${title}~~` : `**${title}**`, !undone && shares, about]).join('\n');
}

function historyView(app: App, caller: Caller, player: PlayerId | undefined, wanted: number): View {
  const style = privateStyle(app, caller);
  const words = ledgerWords[style.language];
  const { entries, page, pages } = historyOf(app.db, caller.serverId, player, wanted, PAGE);
  if (entries.length === 0) return notice(words.empty);
  const choices = entries.map((entry) => ({
    value: String(entry.id),
    label: dotted(entryWords[style.language].number(entry.id), entryTitle(entry, style, style.names.plain)),
  }));
  return view(
    container(
      [
        text(`### ${dotted(words.history, player !== undefined && style.names.inert(player))}`),
        ...entries.map((entry) => text(entryText(app.db, entry, style, (LIMITS.text - 200) / PAGE))),
        select(pickEntryRoute.id({}), choices, words.openEntry),
        pager(page, pages, (to) => historyRoute.id({ page: to, player })),
      ],
      COLOURS.blue,
    ),
  );
}

export function historyFeature(app: App): Feature {
  const about = describing(ledgerWords);
  const pageOption = option.integer(about('page'), { min: 1, max: 1_000_000 }).default(1);
  return {
    commands: [
      command({
        path: ['ledger', 'history'],
        description: about('history'),
        options: {
          player: playerOption(about('whose')).optional(),
          page: pageOption,
        },
        suggest: { player: suggestPlayers(app) },
        run(context, { player: typed, page }) {
          const player = typed === undefined ? undefined : findNamed(app, context, typed);
          if (player?.ok === false) return refuseName(context, player.refusal);
          return context.reply.private(historyView(app, context, player?.value.id, page - 1));
        },
      }),
      command({
        path: ['kitty', 'history'],
        description: describing(kittyWords)('history'),
        options: { page: pageOption },
        run(context, { page }) {
          const kitty = findKitty(app.db, context.serverId);
          return context.reply.private(
            kitty === undefined
              ? kittyWords[context.language].empty
              : historyView(app, context, kitty, page - 1),
          );
        },
      }),
    ],
    controls: [
      on(historyRoute, (context, { page, player: id }) => {
        const player = id === undefined ? undefined : findPlayer(app.db, context.serverId, id);
        return context.reply.update(historyView(app, context, player?.id, page));
      }),
    ],
  };
}
