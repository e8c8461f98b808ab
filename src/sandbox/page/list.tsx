import type { ComponentChildren, Ref, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from './parts.js';

export interface Entry {
  label: string;
  detail?: string | null | undefined;
  icon?: ComponentChildren;
  selected?: boolean;
}

interface Props<T> {
  id: string;
  label: string;
  entries: T[];
  /** The entry that the keyboard is on, or -1. */
  active: number;
  onPick: (entry: T) => void;
  /** Lifts the list above the page, out of any box that would clip it. */
  popover?: Ref<HTMLDivElement>;
  multiple?: boolean;
}

/** The list of a combo box. The focus stays in the box, which names the active entry by `entryId`. */
export function List<T extends Entry>({
  id,
  label,
  entries,
  active,
  onPick,
  popover,
  multiple,
}: Props<T>): VNode {
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);
  return (
    <div
      id={id}
      class="list"
      role="listbox"
      aria-label={label}
      aria-multiselectable={multiple}
      tabIndex={-1}
      ref={popover}
      popover={popover ? 'manual' : undefined}
      onMouseDown={(event) => event.preventDefault()}
    >
      {entries.map((entry, index) => (
        <div
          key={index}
          id={entryId(id, index)}
          role="option"
          class={index === active ? 'active' : undefined}
          aria-selected={entry.selected ?? index === active}
          onClick={() => onPick(entry)}
        >
          {entry.icon}
          <div>
            <span class="clipped">{entry.label}</span>
            {entry.detail && <span class="muted clipped">{entry.detail}</span>}
          </div>
          {entry.selected && <Icon name="check" />}
        </div>
      ))}
    </div>
  );
}

export function entryId(list: string, index: number): string | undefined {
  return index < 0 ? undefined : `${list}-${index}`;
}

/** Where an arrow key leads from the active entry; nowhere for any other key. */
export function stepped(key: string, active: number, count: number): number | undefined {
  if (count === 0) return undefined;
  if (key === 'ArrowDown') return (active + 1) % count;
  return key === 'ArrowUp' ? (active <= 0 ? count : active) - 1 : undefined;
}
