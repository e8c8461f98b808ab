import { botWords } from '../../locales/bot.js';
import type { Language } from '../../locales/language.js';
import type { Failure } from '../delivery/outcome.js';

const STORAGE_FAULTS = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'full'],
  [/^SQLITE_(BUSY|LOCKED)/, 'locked'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'damaged'],
  [/^SQLITE_(IOERR|READONLY|CANTOPEN)/, 'unwritable'],
] as const;

type Fault = (typeof STORAGE_FAULTS)[number][1] | 'unexpected';

function faultOf(error: unknown): Fault {
  if (!(error instanceof Error)) return 'unexpected';
  const code = 'code' in error ? String(error.code) : '';
  return STORAGE_FAULTS.find(([pattern]) => pattern.test(code))?.[1] ?? faultOf(error.cause);
}

/** What the user is told of an exception. The log has the rest, under the same reference. */
export function explainError(error: unknown, reference: string, language: Language): string {
  const words = botWords[language];
  return `${words.faults[faultOf(error)]}\n-# ${words.reference(reference)}`;
}

/** Why a message could not be sent. */
export function explainFailure(failure: Failure, language: Language): string {
  const words = botWords[language];
  return failure.code === 'missing-permission'
    ? words.missingPermission(words.permissions[failure.permission])
    : words.failures[failure.code];
}
