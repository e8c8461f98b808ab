import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as CommandJson,
} from 'discord-api-types/v10';
import { inBoth } from '../../locales/language.js';
import { botWords } from '../../locales/bot.js';
import type { Feature } from '../app.js';
import type { Command } from './commands.js';
import { localised } from './options.js';
import type { Control } from './routes.js';

/** Every feature's commands by their path, such as `setup rules`, and controls by their route's name. */
export interface Registry {
  readonly commands: ReadonlyMap<string, Command>;
  readonly controls: ReadonlyMap<string, Control>;
}

function indexed<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T> {
  const index = new Map<string, T>();
  for (const item of items) {
    if (index.has(keyOf(item))) throw new Error(`"${keyOf(item)}" is registered twice.`);
    index.set(keyOf(item), item);
  }
  return index;
}

export function registryOf(features: readonly Feature[]): Registry {
  const commands = features.flatMap((feature) => feature.commands ?? []);
  const controls = features.flatMap((feature) => feature.controls ?? []);
  return {
    commands: indexed(commands, ({ path }) => path.join(' ')),
    controls: indexed(controls, ({ name }) => name),
  };
}

/** The commands as Discord wants them: subcommands gathered under their top-level command. */
export function commandsJson({ commands }: Registry): CommandJson[] {
  const all = [...commands.values()];
  const firstOfEach = all.filter((leaf) => leaf === all.find(({ path }) => path[0] === leaf.path[0]));
  return firstOfEach.map(({ path, description, options }) => {
    const leaves = all.filter((leaf) => leaf.path[0] === path[0]);
    const common = {
      type: ApplicationCommandType.ChatInput,
      name: path[0],
      contexts: [InteractionContextType.Guild],
      integration_types: [ApplicationIntegrationType.GuildInstall],
      default_member_permissions: leaves.every((leaf) => leaf.managersOnly)
        ? String(PermissionFlagsBits.ManageGuild)
        : null,
    } satisfies Partial<CommandJson>;
    if (path.length === 1) return { ...common, ...localised(description), options: [...options] };
    return {
      ...common,
      ...localised(inBoth((language) => botWords[language].groups[path[0]])),
      options: leaves.map((leaf) => ({
        type: ApplicationCommandOptionType.Subcommand,
        name: leaf.path[1] ?? '',
        ...localised(leaf.description),
        options: [...leaf.options],
      })),
    };
  });
}
