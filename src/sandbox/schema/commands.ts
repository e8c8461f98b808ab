import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { z } from 'zod';
import { words } from './components.js';

const name = z
  .string()
  .regex(/^[-_\p{L}\p{N}]{1,32}$/u)
  .refine((text) => text === text.toLowerCase(), 'must be in lower case');

const named = {
  name,
  name_localizations: z.record(z.string(), name).nullish(),
  description: words(100),
  description_localizations: z.record(z.string(), words(100)).nullish(),
};

export const choicesSchema = z
  .array(
    z.object({
      name: words(100),
      name_localizations: z.record(z.string(), words(100)).nullish(),
      value: z.union([z.string().max(100), z.number()]),
    }),
  )
  .max(25);

const plainOption = z.object({
  ...named,
  type: z.enum(Type),
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: choicesSchema.optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  max_length: z.int().min(1).max(6000).optional(),
});

export interface CommandOption extends z.output<typeof plainOption> {
  options?: CommandOption[];
}

const isUnique = (all: readonly { name: string }[]): boolean =>
  new Set(all.map((each) => each.name)).size === all.length;

export const isBranch = ({ type }: CommandOption): boolean =>
  type === Type.Subcommand || type === Type.SubcommandGroup;

const options: z.ZodType<CommandOption[]> = z
  .array(
    plainOption
      .extend({ options: z.lazy(() => options).optional() })
      .refine(({ choices, autocomplete }) => !(choices && autocomplete), 'has choices and autocomplete'),
  )
  .max(25)
  .refine(isUnique, 'repeat a name')
  .refine((all) => all.every(isBranch) || !all.some(isBranch), 'mix subcommands and options')
  .refine(
    (all) =>
      all.every(({ required }, at) => !required || all.slice(0, at).every((earlier) => earlier.required)),
    'have a required one after an optional one',
  );

type Counted = Partial<Pick<CommandOption, keyof typeof named | 'options' | 'choices'>> & {
  value?: string | number;
};

/** Of each name and description, the longest translation counts. */
function lengthOf(part: Counted): number {
  const longest = (text = '', others?: Record<string, string> | null): number =>
    Math.max(...[text, ...Object.values(others ?? {})].map(({ length }) => length));
  return (
    longest(part.name, part.name_localizations) +
    longest(part.description, part.description_localizations) +
    String(part.value ?? '').length +
    [...(part.options ?? []), ...(part.choices ?? [])].reduce((sum, each) => sum + lengthOf(each), 0)
  );
}

const command = z
  .object({ ...named, options: options.optional(), default_member_permissions: z.string().nullish() })
  .refine((whole) => lengthOf(whole) <= 8000, 'holds more than 8000 characters');

export const commandsSchema = z.array(command).max(100).refine(isUnique, 'repeat a name');

export type RegisteredCommand = z.output<typeof command> & { id: string };
