import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Field } from '../../index.js';
import type { FieldValue } from '../../web/protocol.js';
import { uploadOf } from '../connection.js';
import { defaultsOf, Menu } from '../menu.js';
import { Problem } from '../parts.js';

export function initialValue(field: Field): FieldValue {
  switch (field.type) {
    case ComponentType.TextInput:
      return field.value ?? '';
    case ComponentType.Checkbox:
      return field.default ?? false;
    case ComponentType.FileUpload:
      return [];
    case ComponentType.RadioGroup:
    case ComponentType.CheckboxGroup:
      return field.options.filter((option) => option.default).map(({ value }) => value);
    default:
      return defaultsOf(field);
  }
}

function isRequired(field: Field): boolean {
  return field.type !== ComponentType.Checkbox && field.required !== false;
}

export function isMissing(field: Field, value: FieldValue | undefined): boolean {
  return isRequired(field) && typeof value !== 'boolean' && !value?.length;
}

interface InputProps {
  label: string;
  field: Field;
  value: FieldValue;
  onChange: (value: FieldValue) => void;
}

interface Props extends InputProps {
  hint: string | null | undefined;
  problem: string | undefined;
}

export function LabelledField({ hint, problem, ...input }: Props): VNode {
  return (
    <div class="field" role="group" aria-label={input.label}>
      <span class={isRequired(input.field) ? 'label required' : 'label'}>{input.label}</span>
      {hint && <span class="muted">{hint}</span>}
      <Input {...input} />
      <Problem text={problem} />
    </div>
  );
}

function Input({ label, field, value, onChange }: InputProps): VNode {
  const group = useId();
  const values = Array.isArray(value) ? value.filter((each) => typeof each === 'string') : [];
  switch (field.type) {
    case ComponentType.TextInput: {
      const text = {
        class: 'input',
        'aria-label': label,
        value: typeof value === 'string' ? value : '',
        placeholder: field.placeholder ?? undefined,
        maxLength: field.max_length ?? undefined,
        onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value),
      };
      return field.style === TextInputStyle.Paragraph ? <textarea {...text} rows={3} /> : <input {...text} />;
    }
    case ComponentType.Checkbox:
      return (
        <label class="choice">
          <input
            type="checkbox"
            aria-label={label}
            checked={value === true}
            onChange={() => onChange(!value)}
          />
        </label>
      );
    case ComponentType.FileUpload:
      return (
        <input
          class="input"
          type="file"
          aria-label={label}
          multiple={(field.max_values ?? 1) > 1}
          onChange={({ currentTarget }) =>
            void Promise.all(Array.from(currentTarget.files ?? [], uploadOf)).then(onChange)
          }
        />
      );
    case ComponentType.RadioGroup:
    case ComponentType.CheckboxGroup: {
      const radio = field.type === ComponentType.RadioGroup;
      const toggled = (option: string): string[] =>
        values.includes(option) ? values.filter((each) => each !== option) : [...values, option];
      return (
        <>
          {field.options.map((option) => (
            <label key={option.value} class="choice">
              <input
                type={radio ? 'radio' : 'checkbox'}
                name={group}
                checked={values.includes(option.value)}
                onChange={() => onChange(radio ? [option.value] : toggled(option.value))}
              />
              <div>
                {option.label}
                {option.description && <div class="muted">{option.description}</div>}
              </div>
            </label>
          ))}
        </>
      );
    }
    default:
      return <Menu select={field} label={label} values={values} onChoose={onChange} />;
  }
}
