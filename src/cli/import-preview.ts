// The options of `schafkopf import` that say how to read a sheet, and what it prints of the reading.
import type { Preview } from '../ledger/import/plan.js';
import { type Choices, choicesSchema, type Part, roleSchema } from '../ledger/import/sheet/choices.js';
import type { Problem } from '../ledger/import/sheet/read.js';
import { fileWords, omissionsText, problemText } from '../locales/files.js';
import { formatDate } from '../locales/format.js';
import { doubtText, factsText, partsText, partText, sheetWords } from '../locales/sheets.js';
import { CommandFailure } from './failure.js';

const MOST_PARTS = 30;

const quoted = (value: string): string => JSON.stringify(value);

function rolesIn(option: string, given: string[] = []): Choices['rows'] {
  const pairs = given.map((each) => {
    const [, number, word] = /^([1-9]\d*)=(.*)$/.exec(each) ?? [];
    const role = roleSchema.safeParse(word).data;
    if (number && role) return [number, role] as const;
    throw new CommandFailure(
      `${option} takes a number and a role, such as 3=ignored. The roles: ${roleSchema.options.join(', ')}.`,
    );
  });
  return Object.fromEntries(pairs);
}

export function choicesIn(options: { column?: string[]; row?: string[] }): Choices {
  const roles = { columns: rolesIn('--column', options.column), rows: rolesIn('--row', options.row) };
  const { data, error } = choicesSchema.safeParse({ ...options, ...roles });
  if (data) return data;
  const isSheet = error.issues[0]?.path[0] === 'sheet';
  throw new CommandFailure(
    isSheet ? '--sheet takes a number, from 1.' : '--year takes a year, such as 2025.',
  );
}

function optionFor({ columns = {}, rows = {}, ...rest }: Choices): string {
  return [
    ...Object.entries(columns).map(([number, role]) => `--column ${number}=${role}`),
    ...Object.entries(rows).map(([number, role]) => `--row ${number}=${role}`),
    ...Object.entries(rest).map(([key, value]) => {
      const name = key.replace('wholeNumbers', 'whole-numbers');
      return typeof value === 'boolean' ? `--${value ? '' : 'no-'}${name}` : `--${name} ${value}`;
    }),
  ].join(' ');
}

const settling = (answers: Choices[]): string => `Settle it with ${answers.map(optionFor).join(' or ')}.`;

function sheetsText(sheets: readonly string[], { sheet }: Choices): string[] {
  if (sheets.length < 2 || sheet !== undefined) return [];
  const options = sheets.map((name, at) => `--sheet ${at + 1} for ${quoted(name)}`);
  return [
    `${sheetWords.en.sheet(quoted(sheets[0] ?? ''), sheets.length)} Choose with ${options.join(', ')}.`,
  ];
}

export function refusalText(problem: Problem, choices: Choices): string {
  const { remedies = [], sheets = [] } = problem;
  return [
    problemText(problem, 'en', quoted),
    ...(remedies.length > 0
      ? [settling(remedies).replace('--kitty', '--kitty, which books the difference to the kitty')]
      : []),
    ...sheetsText(sheets, choices),
    fileWords.en.nothingBooked,
  ].join(' ');
}

export function showPreview(preview: Preview, choices: Choices, timeZone: string): void {
  const { layout, entries, balances, parts, doubts, across, sheets } = preview;
  const name = (part: Part): string =>
    partText(part, 'en', quoted).replace(/^\w/, (first) => first.toLowerCase());
  const lines = [
    `${sheetWords.en.layouts[layout]}: ${fileWords.en.entries(entries)}.`,
    ...balances.map(
      (each) => `${String(each.amount).padStart(10)}  ${each.name.replace(/\p{Control}/gu, ' ')}`,
    ),
    ...factsText(preview, 'en', { day: (at) => formatDate(at, 'en', timeZone), amount: String }),
    ...omissionsText(preview, 'en'),
    ...partsText(parts, MOST_PARTS, 'en', name),
  ];
  for (const line of lines) console.log(line);
  const warnings = doubts.map(
    (doubt) => `${doubtText(doubt, across, 'en', quoted)} ${settling(doubt.answers)}`,
  );
  for (const warning of [...sheetsText(sheets, choices), ...warnings]) console.error(`warning: ${warning}`);
}
