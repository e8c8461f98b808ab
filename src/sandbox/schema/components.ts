import { ButtonStyle, ComponentType as Type } from 'discord-api-types/v10';
import { z } from 'zod';

/** Discord takes no text that is empty or all spaces. */
export const words = (most: number): z.ZodString => z.string().max(most).regex(/\S/, 'must not be blank');

export const customId = z.string().min(1).max(100);

const emoji = z.object({ id: z.string().optional(), name: z.string().optional() });
const media = z.object({ url: z.string().max(2048) });
const picture = { media, description: z.string().max(1024).nullish() };

const button = z
  .object({
    type: z.literal(Type.Button),
    style: z.enum(ButtonStyle),
    label: words(80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z.url().max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label ?? emoji, 'needs a label or an emoji')
  .refine(
    ({ style, url, custom_id: id }) => (style === ButtonStyle.Link ? url && !id : id && !url),
    'needs a url if it is a link, and a custom id if not',
  );

export const optionsSchema = z
  .array(
    z.object({
      label: words(100),
      value: z.string().min(1).max(100),
      description: z.string().max(100).optional(),
      emoji: emoji.optional(),
      default: z.boolean().optional(),
    }),
  )
  .refine((all) => new Set(all.map(({ value }) => value)).size === all.length, 'repeats a value');

const menu = {
  custom_id: customId,
  placeholder: z.string().max(150).optional(),
  min_values: z.int().min(0).max(25).optional(),
  max_values: z.int().min(1).max(25).optional(),
  disabled: z.boolean().optional(),
  required: z.boolean().optional(),
};

export const selectSchema = z.discriminatedUnion('type', [
  z
    .object({ ...menu, type: z.literal(Type.StringSelect), options: optionsSchema.min(1).max(25) })
    .refine(
      ({ options, max_values: most = 1 }) => most <= options.length,
      'has fewer options than max_values',
    )
    .refine(
      ({ options, max_values: most = 1 }) => options.filter((each) => each.default).length <= most,
      'has more defaults than max_values',
    ),
  z.object({
    ...menu,
    type: z.literal([Type.UserSelect, Type.RoleSelect, Type.MentionableSelect, Type.ChannelSelect]),
    default_values: z.array(z.object({ id: z.string(), type: z.string() })).optional(),
  }),
]);

/** Discord keeps any component's id. Here only texts and containers do. */
const id = z.int32().min(0).optional();

export const textSchema = z.object({ type: z.literal(Type.TextDisplay), id, content: words(4000) });

const thumbnail = z.object({ type: z.literal(Type.Thumbnail), ...picture });

const block = z.discriminatedUnion('type', [
  textSchema,
  z
    .object({
      type: z.literal(Type.ActionRow),
      components: z
        .array(z.discriminatedUnion('type', [button, selectSchema]))
        .min(1)
        .max(5),
    })
    .refine(
      ({ components }) => components.length === 1 || components.every(({ type }) => type === Type.Button),
      'holds buttons or one select',
    ),
  z.object({
    type: z.literal(Type.Section),
    components: z.array(textSchema).min(1).max(3),
    accessory: z.discriminatedUnion('type', [button, thumbnail]),
  }),
  z.object({
    type: z.literal(Type.Separator),
    divider: z.boolean().optional(),
    spacing: z.int().min(1).max(2).optional(),
  }),
  z.object({ type: z.literal(Type.MediaGallery), items: z.array(z.object(picture)).min(1).max(10) }),
  z.object({
    type: z.literal(Type.File),
    file: media,
    name: z.string().optional(),
    size: z.number().optional(),
  }),
]);

export const topLevelSchema = z.discriminatedUnion('type', [
  block,
  z.object({
    type: z.literal(Type.Container),
    id,
    accent_color: z.int().min(0).max(0xffffff).nullish(),
    components: z.array(block).min(1),
  }),
]);

export type Button = z.output<typeof button>;
export type Select = z.output<typeof selectSchema>;
export type Component = z.output<typeof topLevelSchema> | Button | Select | z.output<typeof thumbnail>;

/** Every component, nested ones included, in reading order. */
export function flatten(components: readonly Component[], into: Component[] = []): Component[] {
  for (const each of components) {
    into.push(each);
    if ('components' in each) flatten(each.components, into);
    if ('accessory' in each) into.push(each.accessory);
  }
  return into;
}

export function isSelect(component: Component): component is Select {
  return 'custom_id' in component && component.type !== Type.Button;
}

export function textsIn(components: readonly Component[]): string[] {
  return flatten(components)
    .filter((each) => each.type === Type.TextDisplay)
    .map(({ content }) => content);
}

export function mediaIn(components: readonly Component[]): { url: string }[] {
  return flatten(components).flatMap((each) => {
    if (each.type === Type.MediaGallery) return each.items.map(({ media }) => media);
    if (each.type === Type.File) return each.file;
    return each.type === Type.Thumbnail ? each.media : [];
  });
}
