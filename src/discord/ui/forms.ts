import {
  ComponentType,
  TextInputStyle,
  type APIComponentInLabel,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APITextDisplayComponent,
} from 'discord-api-types/v10';
import { uniqueId } from '../interactions/custom-ids.js';
import { fitted, LIMITS, present, type Choice, type Maybe } from './components.js';
import { clip } from './text.js';

const TITLE = 45;

export type Form = APIModalInteractionResponseCallbackData;

/**
 * One to five fields. `id` is a route's; its handler reads them by name with `context.fields`.
 * A phone shows what was last entered under an id in place of the defaults, so each opening gets its own.
 */
export function form(
  id: string,
  title: string,
  fields: Maybe<APILabelComponent | APITextDisplayComponent>[],
): Form {
  return { custom_id: uniqueId(id), title: clip(title, TITLE), components: present(fields) };
}

interface Field {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
  readonly optional?: boolean;
}

interface ChoiceField extends Field {
  readonly choices: readonly Choice[];
}

function labelled({ label, hint }: Field, component: APIComponentInLabel): APILabelComponent {
  return {
    type: ComponentType.Label,
    label: clip(label, TITLE),
    description: hint && clip(hint, LIMITS.option),
    component,
  };
}

function named({ name, optional }: Field): { custom_id: string; required: boolean } {
  return { custom_id: name, required: !optional };
}

/** Arrives as a string, empty if left blank. */
export function textField(
  field: Field & { value?: string; placeholder?: string; maxLength?: number; long?: boolean },
): APILabelComponent {
  return labelled(field, {
    ...named(field),
    type: ComponentType.TextInput,
    style: field.long ? TextInputStyle.Paragraph : TextInputStyle.Short,
    value: field.value === '' ? undefined : field.value,
    placeholder: field.placeholder,
    max_length: field.maxLength,
  });
}

/** Up to 25 choices. Arrives as a list of values. */
export function selectField(field: ChoiceField & { placeholder?: string; most?: number }): APILabelComponent {
  return labelled(field, {
    ...named(field),
    type: ComponentType.StringSelect,
    options: field.choices.map(fitted),
    placeholder: field.placeholder,
    min_values: field.optional ? 0 : 1,
    max_values: field.most ?? 1,
  });
}

/** One of the server's members. Arrives as a list of ids, whose names `context.person` knows. */
export function memberField(field: Field): APILabelComponent {
  return labelled(field, {
    ...named(field),
    type: ComponentType.UserSelect,
    min_values: field.optional ? 0 : 1,
  });
}
