import { useEffect, useState } from 'preact/hooks';
import type { Action, Choice } from '../../web/protocol.js';
import { usePane } from '../context.js';

const PAUSE_IN_TYPING = 100;

type Question = Extract<Action, { kind: 'autocomplete' }>;

interface Suggested {
  choices: Choice[];
  /** Shown in place of an empty list. */
  note?: string;
}

/** Asks the bot for suggestions. Those for an earlier text are never shown, since picking one would undo the typing. */
export function useAutocomplete(question: Question | undefined): Suggested {
  const { act, words } = usePane();
  const key = JSON.stringify(question);
  const [latest, setLatest] = useState<Suggested & { key: string }>();

  useEffect(() => {
    if (!question) return;
    let current = true;
    const timer = setTimeout(() => {
      void act(question).then((answer) => {
        if (!current) return;
        if (answer.kind !== 'choices') setLatest({ key, choices: [], note: words.optionsFailed });
        else
          setLatest({ key, choices: answer.choices, note: answer.choices[0] ? undefined : words.noOptions });
      });
    }, PAUSE_IN_TYPING);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [key]);

  return latest && latest.key === key ? latest : { choices: [] };
}
