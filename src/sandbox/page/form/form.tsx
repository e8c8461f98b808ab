import { ComponentType } from 'discord-api-types/v10';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Modal } from '../../index.js';
import type { FieldValue } from '../../web/protocol.js';
import { problemOf, usePane } from '../context.js';
import { Markdown } from '../markdown/markdown.js';
import { Avatar, Icon, Problem } from '../parts.js';
import { initialValue, isMissing, LabelledField } from './field.js';

/** A modal. It covers its own pane only, so that the other users can go on beside it. */
export function Form({ form }: { form: Modal }): VNode {
  const { bot, words, act } = usePane();
  const element = useRef<HTMLFormElement>(null);
  const fields = form.components.flatMap((part) => (part.type === ComponentType.Label ? part.component : []));
  const [values, setValues] = useState<Record<string, FieldValue>>(() =>
    Object.fromEntries(fields.map((field) => [field.custom_id, initialValue(field)])),
  );
  const [tried, setTried] = useState(false);
  const [problem, setProblem] = useState<string>();
  const cancel = (): void => void act({ kind: 'cancel' });

  useLayoutEffect(
    () => element.current?.querySelector<HTMLElement>('.field :is(input, textarea, button)')?.focus(),
    [],
  );

  async function submit(): Promise<void> {
    setTried(true);
    if (fields.some((field) => isMissing(field, values[field.custom_id])))
      return setProblem(words.incomplete);
    setProblem(problemOf(await act({ kind: 'submit', fields: values }), words.formFailed));
  }

  return (
    <div
      class="backdrop"
      role="dialog"
      aria-label={form.title}
      onKeyDown={({ key }) => key === 'Escape' && cancel()}
    >
      <form
        class="form"
        ref={element}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <header>
          <Avatar name={bot.name} />
          <h2 class="clipped">{form.title}</h2>
          <button type="button" aria-label={words.close} onClick={cancel}>
            <Icon name="close" />
          </button>
        </header>
        <div class="stack">
          {form.components.map((part) => {
            if (part.type !== ComponentType.Label) return <Markdown source={part.content} />;
            const { custom_id: id } = part.component;
            return (
              <LabelledField
                label={part.label}
                hint={part.description}
                field={part.component}
                value={values[id] ?? []}
                problem={tried && isMissing(part.component, values[id]) ? words.required : undefined}
                onChange={(value) => setValues((before) => ({ ...before, [id]: value }))}
              />
            );
          })}
        </div>
        <Problem text={problem} />
        <footer>
          <button type="button" class="button secondary" onClick={cancel}>
            {words.cancel}
          </button>
          <button type="submit" class="button primary">
            {words.submit}
          </button>
        </footer>
      </form>
    </div>
  );
}
