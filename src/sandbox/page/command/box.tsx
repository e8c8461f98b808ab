import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { RegisteredCommand } from '../../index.js';
import type { Value } from '../../web/protocol.js';
import { uploadOf } from '../connection.js';
import { problemOf, usePane } from '../context.js';
import { entryId, List, stepped } from '../list.js';
import { Dots, Icon, Problem } from '../parts.js';
import { useAutocomplete } from './autocomplete.js';
import type { Draft } from './draft.js';
import { givenAt, readLine, textsOf, type Given, type Line } from './line.js';
import { offersFor, type Offer } from './offers.js';
import { descriptionOf, usagesOf } from './usage.js';

interface Props {
  draft: Draft;
  commands: readonly RegisteredCommand[];
  placeholder: string;
  problem: string | undefined;
  setProblem: (problem: string | undefined) => void;
}

export function CommandBox({ draft, commands, placeholder, problem, setProblem }: Props): VNode {
  const pane = usePane();
  const { words, user, act } = pane;
  const { text, caret, picks } = draft;
  const id = useId();
  const [focused, setFocused] = useState(false);
  const [sending, setSending] = useState(false);
  // Where the arrow keys have led, or that Escape has closed the list. Both end with the next change.
  const [steered, setSteered] = useState<{ text: string; active?: number }>();

  const usages = usagesOf(commands, user.locale);
  const line = readLine(text, usages);
  const given = line && givenAt(line, caret);
  const picked = given !== undefined && picks[given.option.name]?.text === given.text;
  const { choices, note } = useAutocomplete(
    focused && line && given?.option.autocomplete && !picked
      ? { kind: 'autocomplete', ...commandOf(line, picks), focused: given.option.name }
      : undefined,
  );
  const steering = steered?.text === text ? steered : undefined;
  const closed = !focused || (steering !== undefined && steering.active === undefined);
  const offers = closed ? [] : offersFor({ text, caret, usages, suggested: choices, picked }, pane);
  const active = steering?.active ?? (offers[0] && !offers[0].optional ? 0 : -1);

  function pick({ from, to, insert, fills, label }: Offer): void {
    draft.write(text.slice(0, from) + insert + text.slice(to), {
      caret: from + insert.length,
      picks: fills ? { ...picks, [fills.name]: { text: label.trim(), value: fills.value } } : picks,
    });
  }

  async function attach({ option, from, end }: Given, file: File | undefined): Promise<void> {
    if (!file) return;
    const fills = { name: option.name, value: await uploadOf(file) };
    pick({ label: file.name, from, to: end, insert: `${file.name} `, fills });
  }

  async function send(): Promise<void> {
    if (!text.trim()) return;
    if (!line) return setProblem(words.noCommand);
    setProblem(undefined);
    setSending(true);
    draft.write('');
    const answer = await act({ kind: 'command', ...commandOf(line, picks) });
    setSending(false);
    setProblem(problemOf(answer, words.noResponse));
    if (answer.kind === 'refused') draft.write(text, { picks });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const next = stepped(event.key, active, offers.length);
    const offer = offers[active];
    if (event.isComposing) return;
    if (next !== undefined) setSteered({ text, active: next });
    else if (event.key === 'Escape') setSteered({ text });
    else if (event.key === 'Enter' && offer) pick(offer);
    else if (event.key === 'Enter') void send();
    else if (event.key === 'Tab' && !event.shiftKey && offers[0]) pick(offer ?? offers[0]);
    else return;
    event.preventDefault();
  }

  return (
    <div class="composer">
      {offers.length > 0 && (
        <List id={id} label={words.suggestions} entries={offers} active={active} onPick={pick} />
      )}
      <Problem text={problem} />
      {sending && (
        <div class="muted" role="status">
          <Dots /> {words.sending}
        </div>
      )}
      {line && (
        <div class="muted">
          <b>{given?.option.name ?? line.usage.path}</b>{' '}
          {note ?? (given ? descriptionOf(given.option, user.locale) : line.usage.description)}
        </div>
      )}
      {given?.option.type === Type.Attachment && (
        <input
          class="input"
          type="file"
          aria-label={words.chooseFile}
          onChange={({ currentTarget }) => void attach(given, currentTarget.files?.[0])}
        />
      )}
      <div class="box">
        <button type="button" aria-label={words.commands} tabIndex={-1} onClick={() => draft.write('/')}>
          <Icon name="slash" />
        </button>
        <div class="line">
          <div aria-hidden="true">{withPills(text, line)}</div>
          <textarea
            ref={draft.input}
            aria-autocomplete="list"
            aria-label={placeholder}
            aria-controls={id}
            aria-activedescendant={entryId(id, active)}
            autocapitalize="off"
            autocomplete="off"
            enterkeyhint="send"
            spellcheck={false}
            placeholder={placeholder}
            value={text}
            onInput={draft.read}
            onKeyUp={draft.read}
            onClick={draft.read}
            onKeyDown={onKeyDown}
            onFocus={() => setFocused(true)}
            onBlur={() => setFocused(false)}
          />
        </div>
        <button type="button" aria-label={words.send} onClick={() => void send()}>
          <Icon name="send" />
        </button>
      </div>
    </div>
  );
}

function commandOf(line: Line, picks: Draft['picks']): { path: string; options: Record<string, Value> } {
  const options = Object.entries(textsOf(line)).map(([name, text]) => {
    const pick = picks[name];
    return [name, pick?.text === text ? pick.value : text] as const;
  });
  return { path: line.usage.path, options: Object.fromEntries(options) };
}

function withPills(text: string, line: Line | undefined): ComponentChildren {
  const given = line?.given ?? [];
  return [
    text.slice(0, given[0]?.start),
    given.map(({ start, from }, index) => [
      <mark>{text.slice(start, from)}</mark>,
      text.slice(from, given[index + 1]?.start),
    ]),
  ];
}
