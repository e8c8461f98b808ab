import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Action, Answer, Named, Person, Server } from '../web/protocol.js';
import type { Words } from './words.js';

/** What every part of one user's view of a channel may need. */
export interface PaneContext {
  bot: Named;
  server: Server;
  user: Person;
  words: Words;
  /** The stand-in's time, which a test may have moved. */
  now: () => number;
  act: (action: Action) => Promise<Answer>;
  /** Puts a line into the command box. */
  type: (line: string) => void;
}

export const Context = createContext<PaneContext | undefined>(undefined);

export function usePane(): PaneContext {
  const pane = useContext(Context);
  if (!pane) throw new Error('This component belongs inside a pane.');
  return pane;
}

/** Why an action came to nothing, if it did. */
export function problemOf(answer: Answer, unanswered: string): string | undefined {
  if (answer.kind === 'refused') return answer.reason;
  return answer.kind === 'unanswered' ? unanswered : undefined;
}
