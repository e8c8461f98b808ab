import { DEFAULT_LEVEL, LEVELS } from '../../../computer/levels.js';
import { type Preset, PRESET_NAMES, PRESETS } from '../../../engine/rules.js';
import { settingsOf } from '../../../ledger/settings.js';
import { botWords } from '../../../locales/bot.js';
import { describing, inBoth } from '../../../locales/language.js';
import { presetLabel } from '../../../locales/rules.js';
import { tableWords } from '../../../locales/table.js';
import type { Opening } from '../../../table/opening.js';
import { PACE_NAMES } from '../../../table/pace.js';
import { close } from '../../../table/seating.js';
import { sittersOf } from '../../../table/table.js';
import { command, type Command } from '../../interactions/commands.js';
import type { Context } from '../../interactions/context.js';
import { option } from '../../interactions/options.js';
import type { Room } from './room.js';
import { bringCards } from './seats.js';

const about = describing(tableWords);

type Wishes = Pick<Opening, 'computers' | 'hands' | 'pace' | 'seats' | 'level'> & { preset?: Preset };

export async function openTable(
  room: Room,
  context: Context,
  { preset, ...wishes }: Wishes,
): Promise<unknown> {
  const { serverId, channelId, language, user, reply, missingPermission } = context;
  const bot = botWords[language];
  if (missingPermission) return reply.private(bot.missingPermission(bot.permissions[missingPermission]));
  const rules = preset ? PRESETS[preset] : settingsOf(room.app.db, serverId).rules;
  const opener = { userId: user.id, name: user.name };
  const opened = room.tables.open({ ...wishes, serverId, channelId, language, opener, rules });
  if (!opened.ok) return reply.private(tableWords[language].refusals[opened.refusal.code]);
  const table = opened.value;

  const cloth = room.spread(table);
  // If the answer does not arrive, `show` posts the table.
  await cloth.board.move((view) => reply.public(view));
  for (const { player } of sittersOf(table).slice(0, 1)) await cloth.privateOf(player).bring(context);
  return cloth.show();
}

export function tableCommands(room: Room): Command[] {
  return [
    command({
      path: ['table', 'open'],
      description: about('open'),
      options: {
        computers: option.integer(about('computers'), { min: 0, max: 4 }).default(0),
        hands: option.integer(about('hands'), { min: 1, max: 1000 }).optional(),
        pace: option
          .choice(about('pace'), PACE_NAMES, (pace) => inBoth((language) => tableWords[language].paces[pace]))
          .default('normal'),
        level: option
          .choice(about('level'), LEVELS, (level) => inBoth((language) => tableWords[language].levels[level]))
          .default(DEFAULT_LEVEL),
        seats: option.integer(about('seats'), { min: 4, max: 5 }).default(4),
        preset: option.choice(about('preset'), PRESET_NAMES, presetLabel).optional(),
      },
      run: (context, wishes) => openTable(room, context, wishes),
    }),
    command({
      path: ['table', 'show'],
      description: about('show'),
      options: {},
      run: (context) =>
        room.visit(context, undefined, ({ cloth }) => cloth.board.move((view) => context.reply.public(view))),
    }),
    command({
      path: ['table', 'close'],
      description: about('close'),
      options: {},
      run: (context) =>
        room.visit(context, undefined, async ({ cloth, player, change }) => {
          const words = tableWords[context.language];
          const closing = change((current) => close(current, player, context.isManager));
          if (!closing.ok) return context.reply.private(words.mayNotClose);
          await cloth.board.move((view) => context.reply.public(view));
          return closing.value.closed ?? context.reply.private(words.voted);
        }),
    }),
    command({
      path: ['hand'],
      description: about('hand'),
      options: {},
      run: (context) => room.visit(context, undefined, (visit) => bringCards(context, visit)),
    }),
  ];
}
