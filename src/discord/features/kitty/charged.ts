// The option that says who pays a fine or dues. It makes no guests, so a slip of the thumb charges nobody.
import type { Charged } from '../../../ledger/kitty/bookings.js';
import { sameName } from '../../../ledger/players/players.js';
import { kittyWords } from '../../../locales/kitty.js';
import { type Attempt, ok } from '../../../util/attempt.js';
import { mentionedId } from '../../../util/mentions.js';
import type { App } from '../../app.js';
import type { Suggest } from '../../interactions/commands.js';
import type { Context } from '../../interactions/context.js';
import { findNamed, type NotNamed, suggestPlayers } from '../../ui/player-option.js';

const EVERYONE = ['all', 'alle', 'everyone', ...Object.values(kittyWords).map(({ everyone }) => everyone)];

/** Each parts only what is no known name, so "Hans Peter" stays one person. */
const SEPARATORS = [/[,;]|(<@!?\d+>)/, /(?:^|\s)(?:und|and|&|\+)(?:\s|$)/i, /\s/];

/** The longest name or value that Discord takes for a suggestion. */
const SUGGESTION_LIMIT = 100;

function findListed(app: App, context: Context, typed: string, depth = 0): Attempt<Charged[], NotNamed> {
  const known = findNamed(app, context, typed);
  if (known.ok) return ok([known.value.id]);
  const newcomer = context.person(mentionedId(typed) ?? '');
  if (newcomer && !newcomer.bot) return ok([{ userId: newcomer.id, name: newcomer.name }]);
  const separator = SEPARATORS[depth];
  if (!separator || known.refusal.code !== 'noSuchPlayer') return known;

  const parts = typed.split(separator).flatMap((part: string | undefined) => part?.trim() || []);
  const listed: Charged[] = [];
  for (const part of new Set(parts)) {
    const found = findListed(app, context, part, depth + 1);
    if (!found.ok) return found;
    listed.push(...found.value);
  }
  return listed.length > 0 || depth > 0 ? ok(listed) : known;
}

export function findCharged(
  app: App,
  context: Context,
  typed: string | undefined,
): Attempt<Charged[] | 'table', NotNamed> {
  const isEveryone = typed === undefined || EVERYONE.some((word) => sameName(word, typed));
  return isEveryone ? ok('table') : findListed(app, context, typed);
}

/** Completes the name after the last comma. */
export function suggestCharged(app: App): Suggest {
  const players = suggestPlayers(app);
  return async (caller, typed, others) => {
    const { everyone } = kittyWords[caller.language];
    const before = typed.slice(0, typed.lastIndexOf(',') + 1);
    const names = await players(caller, typed.slice(before.length), others);
    return [
      ...(everyone.toLowerCase().startsWith(typed.toLowerCase())
        ? [{ name: everyone, value: everyone }]
        : []),
      ...names.map(({ name, value }) => ({ name: `${before} ${name}`.trim(), value: `${before}${value}` })),
    ].filter(({ name }) => name.length <= SUGGESTION_LIMIT);
  };
}
