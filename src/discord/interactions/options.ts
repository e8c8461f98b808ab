import {
  ApplicationCommandOptionType as Type,
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandInteractionDataBasicOption,
  type APIInteractionDataResolved,
} from 'discord-api-types/v10';
import { z } from 'zod';
import type { Translated } from '../../locales/language.js';
import { personIn, personSchema } from './people.js';

interface Common {
  readonly name: string;
  readonly required: boolean;
}

type Describe = (common: Common, suggests: boolean) => APIApplicationCommandBasicOption;

/** How each option's schema is announced to Discord. */
const descriptions = new WeakMap<z.core.$ZodType, Describe>();

function described<Schema extends z.ZodType>(schema: Schema, describe: Describe): Schema {
  descriptions.set(schema, describe);
  return schema;
}

export function localised({ en, de }: Translated): {
  description: string;
  description_localizations: { de: string };
} {
  return { description: en, description_localizations: { de } };
}

const attachmentSchema = z.object({ filename: z.string(), size: z.number(), url: z.string() });

/** A command's options are zod schemas: required as they come, else with `.optional()` or `.default(…)`. */
export const option = {
  text: (about: Translated, { maxLength = 6000 } = {}) =>
    described(z.string(), (common, autocomplete) => ({
      ...common,
      ...localised(about),
      ...(autocomplete && { autocomplete }),
      type: Type.String,
      max_length: maxLength,
    })),

  integer: (about: Translated, { min, max }: { min: number; max: number }) =>
    described(z.int().min(min).max(max), (common, autocomplete) => ({
      ...common,
      ...localised(about),
      ...(autocomplete && { autocomplete }),
      type: Type.Integer,
      min_value: min,
      max_value: max,
    })),

  choice: <const Value extends string>(
    about: Translated,
    values: readonly Value[],
    nameOf: (value: Value) => Translated,
  ) =>
    described(z.literal(values), (common) => ({
      ...common,
      ...localised(about),
      type: Type.String,
      choices: values.map((value) => ({
        value,
        name: nameOf(value).en,
        name_localizations: { de: nameOf(value).de },
      })),
    })),

  boolean: (about: Translated) =>
    described(z.boolean(), (common) => ({ ...common, ...localised(about), type: Type.Boolean })),

  user: (about: Translated) =>
    described(personSchema.clone(), (common) => ({ ...common, ...localised(about), type: Type.User })),

  /** The role's id. */
  role: (about: Translated) =>
    described(z.string(), (common) => ({ ...common, ...localised(about), type: Type.Role })),

  attachment: (about: Translated) =>
    described(attachmentSchema.clone(), (common) => ({
      ...common,
      ...localised(about),
      type: Type.Attachment,
    })),
};

export function describeOption(
  name: string,
  schema: z.core.$ZodType,
  suggests: boolean,
): APIApplicationCommandBasicOption {
  const optional = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault;
  const describe = descriptions.get(optional ? schema.unwrap() : schema);
  if (!describe) throw new TypeError(`The option ${name} was not made by \`option\`.`);
  return describe({ name, required: !optional }, suggests);
}

/** What was typed, by name, with the ids of users and attachments looked up. */
export function optionValues(
  given: readonly APIApplicationCommandInteractionDataBasicOption[],
  resolved: APIInteractionDataResolved | undefined,
): Record<string, unknown> {
  return Object.fromEntries(
    given.map(({ name, type, value }): [string, unknown] => {
      if (type === Type.User) return [name, personIn(resolved, value)];
      return [name, type === Type.Attachment ? resolved?.attachments?.[value] : value];
    }),
  );
}
