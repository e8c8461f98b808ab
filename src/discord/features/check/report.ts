import { type Backup, isStale } from '../../../db/backup-folder.js';
import { botWords } from '../../../locales/bot.js';
import { checkWords } from '../../../locales/check.js';
import type { Language } from '../../../locales/language.js';
import { MOTIFS } from '../../../pictures/deck/motifs.js';
import type { Permission } from '../../delivery/outcome.js';
import { allows, type Caller } from '../../interactions/context.js';
import { explainFailure } from '../../interactions/explanations.js';
import { COLOURS, container, present, separator, text, view, type View } from '../../ui/components.js';
import { small, timestamp } from '../../ui/text.js';
import type { Setback, Trial } from './trial.js';

const SIGNS = { works: '✅', fails: '❌', open: '➖' };

interface Finding {
  readonly state: keyof typeof SIGNS;
  readonly name: string;
  readonly detail?: string;
  /** What the players do without. */
  readonly loss?: string;
}

type Part = 'posting' | 'editing' | 'pictures' | 'emojis' | 'history';

/** What is known to be needed even where nothing can be tried. */
const NEEDS: Partial<Record<Part, Permission>> = { pictures: 'AttachFiles', history: 'ReadMessageHistory' };

function causeOf(setback: Setback, language: Language): string {
  const words = checkWords[language];
  if (setback.code === 'rejected') return words.rejected(setback.answer);
  if (setback.code === 'emojis-missing') return words.emojisMissing(setback.ready, MOTIFS.length);
  return setback.code === 'not-drawn' ? words.notDrawn : explainFailure(setback, language);
}

/** Names those of the permissions that the bot lacks here. */
function lackOf(
  { botPermissions, language }: Caller,
  ...needed: (Permission | undefined)[]
): string | undefined {
  const names = present(needed)
    .filter((permission) => !allows(botPermissions, permission))
    .map((permission) => botWords[language].permissions[permission]);
  return names.length > 0 ? checkWords[language].lacks(names) : undefined;
}

function partFinding(part: Part, trial: Trial, caller: Caller): Finding {
  const words = checkWords[caller.language];
  const { name, loss } = words.parts[part];
  const tried = trial[part];
  if (tried?.ok) return { state: 'works', name };
  const lack =
    part === 'posting'
      ? lackOf(caller, 'ViewChannel', caller.inThread ? 'SendMessagesInThreads' : 'SendMessages')
      : lackOf(caller, NEEDS[part]);
  const detail = lack ?? (tried && causeOf(tried.refusal, caller.language));
  return detail ? { state: 'fails', name, detail, loss } : { state: 'open', name, detail: words.untried };
}

/** The bot may not open a thread to try one, so outside of one it goes by the permission. */
function threadFinding({ posting }: Trial, caller: Caller): Finding {
  const words = checkWords[caller.language];
  const { name, loss } = words.parts.threads;
  if (caller.inThread)
    return posting.ok ? { state: 'works', name } : { state: 'open', name, detail: words.untried };
  const lack = lackOf(caller, 'ViewChannel', 'SendMessagesInThreads');
  return lack
    ? { state: 'fails', name, detail: lack, loss }
    : { state: 'works', name, detail: words.permitted };
}

function backupFinding(backup: Backup | undefined, now: number, language: Language): Finding {
  const words = checkWords[language];
  const { name, loss } = words.parts.backup;
  if (!backup) return { state: 'open', name, detail: words.noBackup };
  const detail = timestamp(backup.at, 'R');
  return isStale(backup, now) ? { state: 'fails', name, detail, loss } : { state: 'works', name, detail };
}

function linesOf({ state, name, detail, loss }: Finding): string[] {
  return present([`${SIGNS[state]} **${name}**${detail ? `: ${detail}` : ''}`, small(loss)]);
}

export function reportView(trial: Trial, backup: Backup | undefined, caller: Caller, now: number): View {
  const words = checkWords[caller.language];
  const parts: Part[] = ['posting', 'editing', 'pictures', 'emojis', 'history'];
  const findings = [
    ...parts.map((part) => partFinding(part, trial, caller)),
    threadFinding(trial, caller),
    backupFinding(backup, now, caller.language),
  ];
  const allWell = findings.every(({ state }) => state !== 'fails');
  const colour = allWell ? COLOURS.green : trial.editing?.ok ? COLOURS.gold : COLOURS.red;
  const blocks = [
    text(`### ${allWell ? words.allWell : words.notAllWell}`),
    text(...findings.flatMap(linesOf)),
    ...(trial.deleting?.ok === false ? [separator(), text(words.notDeleted)] : []),
  ];
  return view(container(blocks, colour));
}
