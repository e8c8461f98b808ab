import { ComponentType as Type } from 'discord-api-types/v10';
import { ClientRefusal } from '../errors.js';
import type { Field, Modal } from '../schema/modal.js';
import { type Given, type Resolver, textOf } from './resolver.js';

export type Filled = Readonly<Record<string, Given | readonly Given[]>>;

type Picker = Exclude<Field, { type: Type.TextInput | Type.Checkbox }>;

function pick(field: Picker, given: Given, resolver: Resolver): string {
  if ('options' in field) {
    const text = textOf(given);
    const option =
      field.options.find(({ value }) => value === text) ?? field.options.find(({ label }) => label === text);
    if (!option) throw new ClientRefusal(`${field.custom_id} has no option ${text}.`);
    return option.value;
  }
  if (field.type === Type.FileUpload) return resolver.attachment(given);
  return field.type === Type.RoleSelect ? resolver.role(given) : resolver.user(given);
}

/** What is picked in a menu or a group, by label or value. Without `given`, its defaults. */
export function picked(
  field: Picker,
  given: Given | readonly Given[] | undefined,
  resolver: Resolver,
): string[] {
  const defaults =
    'options' in field ? field.options.filter((option) => option.default).map(({ value }) => value) : [];
  const values = given === undefined ? defaults : [given].flat().map((each) => pick(field, each, resolver));
  const usual = field.type === Type.CheckboxGroup ? field.options.length : 1;
  const { min_values: least = 1, max_values: most = usual } = field.type === Type.RadioGroup ? {} : field;
  const isLeftEmpty = values.length === 0 && field.required === false;
  if (!isLeftEmpty && (values.length < least || values.length > most))
    throw new ClientRefusal(`${field.custom_id} takes ${least} to ${most} values.`);
  return values;
}

function answerTo(field: Field, given: Filled[string] | undefined, resolver: Resolver): object {
  if (field.type === Type.Checkbox) return { value: given ?? field.default ?? false };
  if (field.type === Type.RadioGroup) return { value: picked(field, given, resolver)[0] ?? null };
  if (field.type !== Type.TextInput) return { values: picked(field, given, resolver) };
  const value = given === undefined ? (field.value ?? '') : [given].flat().map(textOf).join();
  if (value === '' && field.required !== false) throw new ClientRefusal(`${field.custom_id} is required.`);
  if (value.length > (field.max_length ?? 4000)) throw new ClientRefusal(`${field.custom_id} is too long.`);
  return { value };
}

/** A filled form as Discord's app sends it. Fields are named by their ids. */
export function formData(form: Modal, filled: Filled, resolver: Resolver): object {
  const fields = form.components.flatMap((part) => (part.type === Type.Label ? part.component : []));
  const strange = Object.keys(filled).find((name) => !fields.some(({ custom_id: id }) => id === name));
  if (strange !== undefined) throw new ClientRefusal(`The form has no field ${strange}.`);
  const components = form.components.map((part) => {
    if (part.type !== Type.Label) return { type: part.type };
    const { type, custom_id } = part.component;
    return {
      type: part.type,
      component: { type, custom_id, ...answerTo(part.component, filled[custom_id], resolver) },
    };
  });
  return { custom_id: form.custom_id, components, resolved: resolver.resolved };
}
