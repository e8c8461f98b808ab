import { readFileSync, statSync } from 'node:fs';
import levenshtein from 'damerau-levenshtein';
import { parse } from 'dotenv';
import { CommandFailure } from './failure.js';

export const ENV_FILE = '.env';
/** A name so few letters away from a setting's is taken for a slip. Any other may be another program's. */
const MOST_SLIPS = 2;

/** Notepad and PowerShell save UTF-16, and older editors Windows-1252. */
function decoded(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Python's virtual environments are often folders called `.env`. */
export function hasEnvFile(): boolean {
  return statSync(ENV_FILE, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** Why dotenv would skip a line about this setting, or read another value than was meant. Never quotes the value. */
function faultIn(line: string, setting: string): string | undefined {
  const value = parse(line)[setting];
  if (value === undefined) return `write it as ${setting}=value`;
  if (/^["'`„“”‚‘’]/.test(value)) return `put ${setting} between two straight quotes, or none`;
  if (/[\r\n]/.test(value))
    return `put ${setting} in single quotes, since \\n and \\r break the line in double ones`;
  if (value && !value.includes('#') && line.includes(`${value}#`))
    return `put ${setting} in quotes, or a space before a # that begins a comment`;
  return undefined;
}

/** The values in `.env`. A line that is meant for one of the `settings` and would be misread is refused. */
export function readEnvFile(settings: readonly string[]): Record<string, string> {
  if (!hasEnvFile()) return {};
  const lines = decoded(readFileSync(ENV_FILE)).split(/\r\n?|\n/);
  // A blank further down, as in a copy of .env.example, does not take back a value.
  const values = parse(lines.filter((line) => !/^\s*\w+\s*=\s*$/.test(line)).join('\n'));
  for (const [at, line] of lines.entries()) {
    const [, name = ''] =
      /^[\s\p{Cf}]*(?:export\s+|setx?\s+|\$env:)?["']?([\w.-]{1,40})/iu.exec(line.normalize('NFKC')) ?? [];
    const meant = settings.find(
      (setting) =>
        name === setting ||
        (!values[setting] && levenshtein(name.toUpperCase(), setting).steps <= MOST_SLIPS),
    );
    const fault = meant && faultIn(line, meant);
    if (fault) throw new CommandFailure(`Line ${at + 1} of ${ENV_FILE}: ${fault}.`);
  }
  return values;
}
