import { z } from 'zod';
import type { Preview } from '../../../ledger/import/plan.js';
import { type Choices, choicesSchema } from '../../../ledger/import/sheet/choices.js';
import { answerText, doubtText, fileWords, omissionsText, problemText } from '../../../locales/files.js';
import { settleWords } from '../../../locales/settle.js';
import type { Display } from '../../ui/display.js';
import { amountText } from '../../ui/entry.js';
import { route } from '../../interactions/routes.js';
import {
  type Button,
  button,
  COLOURS,
  container,
  LIMITS,
  notice,
  row,
  text,
  type View,
  view,
} from '../../ui/components.js';
import { clip, dotted, inert, small } from '../../ui/text.js';
import type { Attempt } from '../../../util/attempt.js';
import type { Problem } from '../../../ledger/import/problems.js';
import { importIdSchema } from '../../../util/ids.js';

/** `upload` names the file. `answer` is how to read it from now on; without one, it is booked. */
export const importRoute = route('import', { upload: z.string(), answer: choicesSchema.optional() });
export const undoImportRoute = route('import.undo', { id: importIdSchema });

const MOST_BALANCES = 12;

export function previewView(
  upload: string,
  read: Attempt<Preview, Problem>,
  choices: Choices,
  display: Display,
): View {
  const { language } = display;
  const words = fileWords[language];
  const quote = (value: string): string => `**${clip(inert(value), 80)}**`;
  const answerButton = (answer: Choices): Button =>
    button(importRoute.id({ upload, answer }), answerText(answer, language));
  const flip = answerButton({ running: !choices.running });
  if (!read.ok) {
    const { refusal: problem } = read;
    return view(
      text(problemText(problem, language, quote), small(words.nothingBooked)),
      row((problem.worksAsStandings ?? choices.running) && flip),
    );
  }
  const preview = read.value;
  const { layout, entries, balances, doubts, across } = preview;
  if (entries === 0) return notice(words.already);
  const rest = balances.length - MOST_BALANCES;
  const blocks = [
    text(
      `### ${words.preview}`,
      dotted(words.entries(entries), words.layouts[layout]),
      ...balances
        .slice(0, MOST_BALANCES)
        .map(
          ({ name, amount }) =>
            `${clip(inert(name), 80)} **${amountText(amount, display, { signed: true })}**`,
        ),
      rest > 0 && settleWords[language].others(rest),
      ...omissionsText(preview, language, quote).map((line) => small(line)),
      layout !== 'export' && small(words.asGuests),
    ),
    ...doubts.flatMap((doubt) => [
      text(`⚠️ ${doubtText(doubt, across, language, quote)}`),
      doubt.about !== 'running' && row(...doubt.answers.slice(1, LIMITS.row).map(answerButton)),
    ]),
    row((layout === 'hands' || layout === 'standings') && flip),
    row(button(importRoute.id({ upload }), words.book, { style: 'success' })),
  ];
  return view(container(blocks, doubts.length > 0 ? COLOURS.red : COLOURS.blue));
}
