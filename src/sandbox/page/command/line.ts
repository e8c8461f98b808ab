import type { CommandOption } from '../../index.js';
import type { Usage } from './usage.js';

/** An option in a line: its name begins at `start`, its value at `from`, and the next option at `end`. */
export interface Given {
  option: CommandOption;
  start: number;
  from: number;
  end: number;
  text: string;
}

export interface Line {
  usage: Usage;
  given: Given[];
  /** What stands between the command and its first option. */
  stray: string;
}

/** Reads `/table open computers:3 pace:fast`. A value runs up to the next option's name, so it needs no quotes. */
export function readLine(text: string, usages: readonly Usage[]): Line | undefined {
  const usage = usages.find(({ path }) => `${text} `.startsWith(`${path} `));
  if (!usage) return undefined;
  const names = usage.options
    .map((option) => ({ option, start: text.indexOf(` ${option.name}:`) + 1 }))
    .filter(({ start }) => start > 0)
    .sort((a, b) => a.start - b.start);
  const given = names.map(({ option, start }, index) => {
    const from = start + option.name.length + 1;
    const end = (names[index + 1]?.start ?? text.length + 1) - 1;
    return { option, start, from, end, text: text.slice(from, end).trim() };
  });
  return { usage, given, stray: text.slice(usage.path.length, given[0]?.start).trim() };
}

export function givenAt({ given }: Line, caret: number): Given | undefined {
  return given.find(({ from, end }) => from <= caret && caret <= end);
}

export function unusedOptions({ usage, given }: Line): CommandOption[] {
  return usage.options.filter((option) => !given.some((each) => each.option === option));
}

/** The text for each option. As in Discord, what follows the command unnamed goes to its first free option. */
export function textsOf(line: Line): Record<string, string> {
  const texts = line.given.filter(({ text }) => text).map(({ option, text }) => [option.name, text] as const);
  const [free] = unusedOptions(line);
  return Object.fromEntries(free && line.stray ? [[free.name, line.stray] as const, ...texts] : texts);
}
