import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import type { CommandOption, RegisteredCommand } from '../../index.js';

/** One thing that can be run, such as `/help` or `/table open`. */
export interface Usage {
  path: string;
  description: string;
  options: readonly CommandOption[];
}

type Translations = Partial<Record<string, string | null>> | null | undefined;

interface Described {
  description?: string | undefined;
  description_localizations?: Translations;
}

export function descriptionOf({ description, description_localizations }: Described, locale: string): string {
  return description_localizations?.[locale] ?? description ?? '';
}

export function nameOf(choice: { name: string; name_localizations?: Translations }, locale: string): string {
  return choice.name_localizations?.[locale] ?? choice.name;
}

export function usagesOf(commands: readonly RegisteredCommand[], locale: string): Usage[] {
  function under(path: string, node: RegisteredCommand | CommandOption): Usage[] {
    const options = node.options ?? [];
    const branches = options.filter(({ type }) => type === Type.Subcommand || type === Type.SubcommandGroup);
    if (branches.length === 0) return [{ path, description: descriptionOf(node, locale), options }];
    return branches.flatMap((branch) => under(`${path} ${branch.name}`, branch));
  }
  return commands.flatMap((command) => under(`/${command.name}`, command));
}
