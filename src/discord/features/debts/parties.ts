// A payment is between two players, or a player and the kitty.
import { findKitty } from '../../../ledger/kitty/kitty.js';
import { sameName } from '../../../ledger/players/players.js';
import { kittyWords } from '../../../locales/kitty.js';
import { type Attempt, ok, refusedWith } from '../../../util/attempt.js';
import type { PlayerId } from '../../../util/ids.js';
import type { App } from '../../app.js';
import type { Suggest } from '../../interactions/commands.js';
import type { Caller } from '../../interactions/context.js';
import { findNamed, type NotNamed, suggestPlayers } from '../../ui/player-option.js';

const KITTY_NAMES = Object.values(kittyWords).map(({ kitty }) => kitty.toLowerCase());

export function suggestParties(app: App): Suggest {
  const players = suggestPlayers(app);
  return async (caller, typed, others) => {
    const kitty = findKitty(app.db, caller.serverId);
    const isMeant =
      kitty !== undefined && KITTY_NAMES.some((name) => name.includes(typed.trim().toLowerCase()));
    const first = isMeant ? [{ value: `#${kitty}`, name: kittyWords[caller.language].kitty }] : [];
    return [...first, ...(await players(caller, typed, others))];
  };
}

export function findParty(app: App, caller: Caller, typed: string | undefined): Attempt<PlayerId, NotNamed> {
  const player = findNamed(app, caller, typed);
  const kitty = findKitty(app.db, caller.serverId);
  if (kitty !== undefined && typed && [`#${kitty}`, ...KITTY_NAMES].some((name) => sameName(name, typed)))
    return player.ok ? refusedWith({ code: 'severalPlayers', typed }) : ok(kitty);
  return player.ok ? ok(player.value.id) : player;
}
