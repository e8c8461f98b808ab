import { ComponentType } from 'discord-api-types/v10';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Select } from '../index.js';
import type { Server } from '../web/protocol.js';
import { usePane } from './context.js';
import { entryId, List, stepped, type Entry } from './list.js';
import { Emoji } from './markdown/emoji.js';
import { Avatar, Icon } from './parts.js';

interface Option extends Entry {
  value: string;
}

function optionsOf(select: Select, server: Server): Option[] {
  const users = server.users.map(({ id, name }) => ({
    value: id,
    label: name,
    icon: <Avatar name={name} />,
  }));
  const roles = server.roles.map(({ id, name }) => ({ value: id, label: name }));
  switch (select.type) {
    case ComponentType.StringSelect:
      return select.options.map(({ value, label, description, emoji }) => ({
        value,
        label,
        detail: description,
        icon: emoji && <Emoji {...emoji} decorative />,
      }));
    case ComponentType.UserSelect:
      return users;
    case ComponentType.RoleSelect:
      return roles;
    case ComponentType.MentionableSelect:
      return [...users, ...roles];
    case ComponentType.ChannelSelect:
      return server.channels.map(({ id, name }) => ({ value: id, label: name, icon: <Icon name="hash" /> }));
  }
}

export function defaultsOf(select: Select): string[] {
  if (select.type !== ComponentType.StringSelect) return select.default_values?.map(({ id }) => id) ?? [];
  return select.options.filter((option) => option.default).map(({ value }) => value);
}

interface Props {
  select: Select;
  label?: string;
  values: string[];
  onChoose: (values: string[]) => void;
}

/** A select menu. One that takes several values reports them when it closes, as Discord's does. */
export function Menu({ select, label, values, onChoose }: Props): VNode {
  const { server, words } = usePane();
  const id = useId();
  const box = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState<{ active: number; picked: string[] }>();
  const { min_values: least, max_values: most } = select;
  const multiple = (most ?? 1) > 1;
  const placeholder = select.placeholder ?? words.select;
  const picked = open?.picked ?? values;
  const options = optionsOf(select, server).map((each) => ({
    ...each,
    selected: picked.includes(each.value),
  }));
  const shown = options.filter(({ selected }) => selected);

  useLayoutEffect(() => {
    if (box.current && list.current) showBeside(box.current, list.current);
  }, [open === undefined]);

  function close(chosen = picked): void {
    setOpen(undefined);
    if (chosen.join('\n') !== values.join('\n')) onChoose(chosen);
  }

  function pick(option: Option): void {
    const others = picked.filter((value) => value !== option.value);
    if (!multiple) return close(option.selected && least === 0 ? [] : [option.value]);
    const next = option.selected ? others : [...others, option.value];
    if (next.length <= (most ?? 1))
      setOpen({ active: options.findIndex(({ value }) => value === option.value), picked: next });
  }

  function show(): void {
    setOpen({
      active: Math.max(
        0,
        options.findIndex(({ selected }) => selected),
      ),
      picked: values,
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const next = stepped(event.key, open?.active ?? -1, options.length);
    const active = open && options[open.active];
    if (next !== undefined && open) setOpen({ ...open, active: next });
    else if (next !== undefined) show();
    else if (active && (event.key === 'Enter' || event.key === ' ')) pick(active);
    else if (open && event.key === 'Escape') close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <>
      <button
        type="button"
        class="input select"
        role="combobox"
        ref={box}
        disabled={select.disabled}
        aria-label={label ?? placeholder}
        aria-expanded={open !== undefined}
        aria-controls={id}
        aria-activedescendant={open && entryId(id, open.active)}
        onClick={() => (open ? close() : show())}
        onBlur={() => close()}
        onKeyDown={onKeyDown}
      >
        {shown.length === 1 && shown[0]?.icon}
        <span class={shown.length > 0 ? 'clipped' : 'clipped placeholder'}>
          {shown.map((option) => option.label).join(', ') || placeholder}
        </span>
        <Icon name="down" />
      </button>
      {open && (
        <List
          {...{ id, multiple }}
          label={placeholder}
          entries={options}
          active={open.active}
          onPick={pick}
          popover={list}
        />
      )}
    </>
  );
}

const GAP = 4;

/** Below the box where there is room, else above it. */
function showBeside(box: HTMLElement, list: HTMLElement): void {
  const { left, top, bottom, width } = box.getBoundingClientRect();
  list.style.width = `${width}px`;
  list.showPopover();
  const height = list.offsetHeight + GAP;
  list.style.left = `${left}px`;
  list.style.top = `${bottom + height < innerHeight ? bottom + GAP : Math.max(0, top - height)}px`;
}
