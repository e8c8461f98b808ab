import { z } from 'zod';
import { type Attempt, ok, refusedWith } from '../../util/attempt.js';
import { mentionedId } from '../../util/mentions.js';
import { allPlayers, type Player, sameName, tidyName } from '../../ledger/players/players.js';
import type { Translated } from '../../locales/language.js';
import { ledgerWords } from '../../locales/ledger.js';
import { playerWords } from '../../locales/players.js';
import type { App } from '../app.js';
import type { Suggest } from '../interactions/commands.js';
import type { Caller, Context } from '../interactions/context.js';
import { option } from '../interactions/options.js';
import { dotted, inert } from './text.js';
import { namesAmong } from './names.js';
import { ownPlayer } from '../../ledger/players/rights.js';

/** Discord's own user option cannot name a guest, so this one is text with suggestions. */
export const playerOption = (about: Translated): z.ZodString => option.text(about, { maxLength: 100 });

export function suggestPlayers({ db }: App, only?: Player['kind']): Suggest {
  return ({ serverId, language }, typed) => {
    const all = allPlayers(db, serverId);
    const names = namesAmong(all, language);
    return all
      .filter(
        ({ kind, name }) =>
          kind === (only ?? kind) && name.toLowerCase().includes(tidyName(typed).toLowerCase()),
      )
      .map(({ id, kind }) => ({
        value: `#${id}`,
        name: dotted(names.plain(id), kind === 'guest' && playerWords[language].guest),
      }));
  };
}

export type NotNamed =
  | { readonly code: 'nothingYet' }
  | { readonly code: 'noSuchPlayer' | 'severalPlayers'; readonly typed: string };

export function refuseName({ reply, language }: Context, why: NotNamed): Promise<unknown> {
  const words = ledgerWords[language];
  return reply.private(why.code === 'nothingYet' ? words.nothingYet : words[why.code](inert(why.typed)));
}

/** The player that a suggestion, a mention or a name stands for, or without one the caller. */
export function findNamed(
  app: App,
  caller: Caller,
  typed: string | undefined,
  only?: Player['kind'],
): Attempt<Player, NotNamed> {
  const { serverId, language } = caller;
  const all = allPlayers(app.db, serverId);
  if (typed === undefined) {
    const own = ownPlayer(app.db, caller);
    const player = all.find(({ id }) => id === own);
    return player ? ok(player) : refusedWith({ code: 'nothingYet' });
  }
  const names = namesAmong(all, language);
  const wanted = typed.trim();
  const [player, namesake] = all.filter(({ id, kind, name, userId }) => {
    const spellings = [
      `#${id}`,
      name,
      `@${name}`,
      names.plain(id),
      dotted(names.plain(id), kind === 'guest' && playerWords[language].guest),
    ];
    return (
      kind === (only ?? kind) &&
      (userId === (mentionedId(wanted) ?? wanted) || spellings.some((each) => sameName(each, wanted)))
    );
  });
  if (namesake) return refusedWith({ code: 'severalPlayers', typed });
  return player ? ok(player) : refusedWith({ code: 'noSuchPlayer', typed });
}
