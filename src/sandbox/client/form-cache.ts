import { ComponentType as Type } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Field, Modal } from '../schema/modal.js';
import type { Filled } from './fields.js';
import { textOf } from './resolver.js';

const FORMS_KEPT = 20;

function shownIn(field: Field): string[] {
  if ('options' in field) return field.options.filter((option) => option.default).map(({ value }) => value);
  if (field.type === Type.Checkbox) return [String(field.default ?? false)];
  return field.type === Type.TextInput && field.value ? [field.value] : [];
}

/** Options are named by value or by label. */
function showing(field: Field, values: readonly string[]): Field {
  if ('options' in field) {
    const options = field.options.map((option) => ({
      ...option,
      default: values.includes(option.value) || values.includes(option.label),
    }));
    return { ...field, options };
  }
  if (field.type === Type.Checkbox) return { ...field, default: values.includes('true') };
  return field.type === Type.TextInput ? { ...field, value: values.join() || undefined } : field;
}

/** A phone keeps a form's values by its id, and shows them in place of the defaults when that id comes again. */
export class FormCache {
  readonly #forms = new LRUCache<string, Map<string, string[]>>({ max: FORMS_KEPT });

  /** The form as the user sees it. */
  recall(form: Modal): Modal {
    const kept = this.#forms.get(form.custom_id);
    const components = form.components.map((part) => {
      if (part.type !== Type.Label) return part;
      const values = kept?.get(part.component.custom_id);
      return values ? { ...part, component: showing(part.component, values) } : part;
    });
    return { ...form, components };
  }

  keep(form: Modal, filled: Filled = {}): void {
    const fields = form.components.flatMap((part) => (part.type === Type.Label ? part.component : []));
    const valuesOf = (field: Field): string[] => {
      const given = filled[field.custom_id];
      return given === undefined ? shownIn(field) : [given].flat().map(textOf);
    };
    this.#forms.set(form.custom_id, new Map(fields.map((field) => [field.custom_id, valuesOf(field)])));
  }
}
