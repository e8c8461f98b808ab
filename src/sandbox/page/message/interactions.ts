import { createContext } from 'preact';
import { useState } from 'preact/hooks';
import { problemOf, usePane } from '../context.js';

export interface Interactions {
  /** The button or menu that waits for the bot's answer. */
  waiting?: string | undefined;
  problem?: string | undefined;
  /** Presses a button or, with values, chooses from a menu. */
  use: (customId: string, values?: string[]) => Promise<void>;
}

export const MessageContext = createContext<Interactions>({ use: () => Promise.resolve() });

export function useInteractions(messageId: string): Interactions {
  const { act, words } = usePane();
  const [state, setState] = useState<Omit<Interactions, 'use'>>({});
  return {
    ...state,
    async use(customId, values) {
      if (state.waiting === customId) return;
      setState({ waiting: customId });
      const target = { messageId, customId };
      const answer = await act(values ? { kind: 'choose', ...target, values } : { kind: 'press', ...target });
      setState({ problem: problemOf(answer, words.failed) });
    },
  };
}
