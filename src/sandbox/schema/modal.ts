import { ComponentType as Type, TextInputStyle } from 'discord-api-types/v10';
import { z } from 'zod';
import { customId, optionsSchema, selectSchema, textSchema, words } from './components.js';

const common = { custom_id: customId, required: z.boolean().optional() };
const several = {
  min_values: z.int().min(0).max(10).optional(),
  max_values: z.int().min(1).max(10).optional(),
};

const fieldSchema = z
  .discriminatedUnion('type', [
    selectSchema,
    z
      .object({
        ...common,
        type: z.literal(Type.TextInput),
        style: z.enum(TextInputStyle),
        value: z.string().min(1).max(4000).optional(),
        placeholder: z.string().max(100).optional(),
        max_length: z.int().min(1).max(4000).optional(),
      })
      .refine(({ value = '', max_length: most = 4000 }) => value.length <= most, 'is longer than max_length'),
    z.object({ ...common, type: z.literal(Type.RadioGroup), options: optionsSchema.min(2).max(10) }),
    z.object({
      ...common,
      ...several,
      type: z.literal(Type.CheckboxGroup),
      options: optionsSchema.min(1).max(10),
    }),
    z.object({ ...common, ...several, type: z.literal(Type.FileUpload) }),
    z.object({ custom_id: customId, type: z.literal(Type.Checkbox), default: z.boolean().optional() }),
  ])
  .refine(
    (field) => !('min_values' in field && field.min_values === 0) || field.required === false,
    'needs `required: false` to be left empty',
  );

const label = z.object({
  type: z.literal(Type.Label),
  label: words(45),
  description: z.string().max(100).optional(),
  component: fieldSchema,
});

export const modalSchema = z.object({
  custom_id: customId,
  title: words(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textSchema]))
    .min(1)
    .max(5)
    .refine((parts) => {
      const ids = parts.flatMap((part) => ('component' in part ? part.component.custom_id : []));
      return new Set(ids).size === ids.length;
    }, 'repeat a custom id'),
});

export type Field = z.output<typeof fieldSchema>;
export type Modal = z.output<typeof modalSchema>;
