import { ApplicationCommandOptionType as Type, InteractionType } from 'discord-api-types/v10';
import { ClientRefusal } from '../errors.js';
import type { Sent } from '../interactions.js';
import { type CommandOption, isBranch, type RegisteredCommand } from '../schema/commands.js';
import { type Given, type Resolver, textOf } from './resolver.js';

function valueOf(option: CommandOption, given: Given, resolver: Resolver): string | number | boolean {
  const { name, type, choices, min_value: min = -Infinity, max_value: max = Infinity } = option;
  const text = textOf(given).trim();
  const refuse = (why: string): never => {
    throw new ClientRefusal(`${name} ${why}.`);
  };
  if (choices) {
    const choice = choices.find((each) =>
      [String(each.value), each.name, ...Object.values(each.name_localizations ?? {})].includes(text),
    );
    return choice?.value ?? refuse('takes one of its choices');
  }
  switch (type) {
    case Type.Integer:
    case Type.Number: {
      const number = Number(text);
      const fits = (type === Type.Number || Number.isInteger(number)) && number >= min && number <= max;
      return fits ? number : refuse(`takes a number from ${min} to ${max}`);
    }
    case Type.Boolean:
      return /^(true|false)$/i.test(text) ? /^t/i.test(text) : refuse('takes True or False');
    case Type.User:
      return resolver.user(given);
    case Type.Role:
      return resolver.role(given);
    case Type.Attachment:
      return resolver.attachment(given);
    default: {
      const { max_length: most = 6000 } = option;
      const value = resolver.text(text);
      return Array.from(value).length <= most ? value : refuse(`takes at most ${most} characters`);
    }
  }
}

export interface Typed {
  /** Such as `/table open`. */
  readonly path: string;
  readonly values: Readonly<Record<string, Given>>;
  /** The option for which suggestions are wanted. Without it, the command is sent. */
  readonly focused?: string;
}

function optionsFor(
  known: readonly CommandOption[],
  { path, values, focused }: Typed,
  resolver: Resolver,
): object[] {
  const strange = Object.keys(values).find((name) => !known.some((option) => option.name === name));
  if (strange !== undefined) throw new ClientRefusal(`${path} has no option ${strange}.`);
  return known.flatMap((option) => {
    const { name, type } = option;
    const given = values[name];
    if (name === focused) return { name, type, focused: true, value: resolver.text(textOf(given ?? '')) };
    if (given !== undefined && given !== '') return { name, type, value: valueOf(option, given, resolver) };
    if (option.required && focused === undefined) throw new ClientRefusal(`${name} is required.`);
    return [];
  });
}

/** A typed command as Discord's app sends it, after the checks that the app makes. */
export function commandSent(commands: readonly RegisteredCommand[], typed: Typed, resolver: Resolver): Sent {
  const names = typed.path.replace(/^\//, '').split(' ');
  const command = commands.find(({ name }) => name === names[0]);
  if (!command) throw new ClientRefusal(`There is no command ${typed.path} for this user.`);

  function under({ options = [] }: { options?: CommandOption[] }, [next, ...rest]: string[]): object[] {
    if (next === undefined && !options.some(isBranch)) return optionsFor(options, typed, resolver);
    const branch = options.find((option) => isBranch(option) && option.name === next);
    if (!branch) throw new ClientRefusal(`There is no command ${typed.path}.`);
    return [{ name: branch.name, type: branch.type, options: under(branch, rest) }];
  }

  const options = under(command, names.slice(1));
  return {
    type: typed.focused ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand,
    command: names.join(' '),
    data: { id: command.id, name: command.name, type: 1, options, resolved: resolver.resolved },
  };
}
