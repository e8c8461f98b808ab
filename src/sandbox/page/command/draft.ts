import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Value } from '../../web/protocol.js';

interface State {
  text: string;
  caret: number;
  /** By option: a text that stands for another value, such as a choice's name or a file's. */
  picks: Partial<Record<string, { text: string; value: Value }>>;
}

export interface Draft extends State {
  input: RefObject<HTMLTextAreaElement | null>;
  /** Takes over the text and the caret after the person has typed. */
  read: () => void;
  /** Replaces the line, and moves the focus and the caret into it. */
  write: (text: string, rest?: Partial<State>) => void;
}

/** The line in the command box. */
export function useDraft(): Draft {
  const input = useRef<HTMLTextAreaElement>(null);
  const [state, setState] = useState<State>({ text: '', caret: 0, picks: {} });
  const [writes, setWrites] = useState(0);

  useLayoutEffect(() => input.current?.setSelectionRange(state.caret, state.caret), [writes]);

  return {
    ...state,
    input,
    read() {
      if (!input.current) return;
      const { value, selectionStart: caret } = input.current;
      setState((before) => ({ ...before, text: value.replaceAll('\n', ' '), caret }));
    },
    write(text, rest) {
      setState({ text, caret: text.length, picks: {}, ...rest });
      setWrites((count) => count + 1);
      input.current?.focus();
    },
  };
}
