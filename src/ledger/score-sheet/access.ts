// Who may write on a score sheet, and who may change what is on it.
import type { Db } from '../../db/open.js';
import { type Attempt, ok, type Refusal, refused } from '../../util/attempt.js';
import type { EntryId, EveningId } from '../../util/ids.js';
import { eveningUnderWay, findEvening } from '../evenings/evenings.js';
import { asRepriced } from '../evenings/revise.js';
import { type EveningSitting, peopleOf, sittingOf } from '../evenings/sittings.js';
import { findEntry } from '../journal/entries.js';
import { type Entry, type EntryKind, isPlay } from '../journal/entry.js';
import { type Asker, isTreasurer, ownPlayer, type Request } from '../players/rights.js';

export type SheetRefusal = Refusal<
  | 'noEvening'
  | 'over'
  | 'elsewhere'
  | 'notAllowed'
  | 'onlineHand'
  | 'notYourPayment'
  | 'treasurersOnly'
  | 'notOnSheet'
  | 'notAtTable'
  | 'seatedAlready'
  | 'tableFull'
  | 'underWay'
  | 'samePlayer'
  | 'tooFew'
  | 'notSeated'
  | 'unknownEntry'
  | 'noSuchHand'
  | 'notAHand'
  | 'cannotSkip'
  | 'alreadyBooked'
  | 'alreadyUndone'
  | 'followsFromAnother'
  | 'partOfImport'
  | 'tooLate'
  | 'unchanged'
  | 'sameAsBefore'
>;

export type OnSheet<Value = undefined> = Attempt<Value, SheetRefusal>;

export function mayScore(db: Db, asker: Asker, sitting: EveningSitting): boolean {
  if (isTreasurer(db, asker)) return true;
  const player = ownPlayer(db, asker);
  return player !== undefined && (player === sitting.evening.openedBy || peopleOf(sitting).includes(player));
}

/** The evening under way in the channel, or the one that a button names, whoever asks. */
export function sheetAt(db: Db, { serverId, channelId }: Request, id?: EveningId): OnSheet<EveningSitting> {
  const evening =
    id === undefined ? eveningUnderWay(db, serverId, channelId, 'real') : findEvening(db, serverId, id);
  if (!evening && id === undefined) return refused('noEvening');
  if (evening?.channelId !== channelId || evening.place !== 'real') return refused('elsewhere');
  return evening.endedAt === null ? ok(sittingOf(db, evening)) : refused('over');
}

export function sheetToWrite(db: Db, request: Request, id?: EveningId): OnSheet<EveningSitting> {
  const sheet = sheetAt(db, request, id);
  return !sheet.ok || mayScore(db, request, sheet.value) ? sheet : refused('notAllowed');
}

function whyNotAllowed(db: Db, asker: Asker, entry: Entry): SheetRefusal['code'] | undefined {
  if (entry.importId !== undefined) return 'partOfImport';
  if (entry.book !== 'real') return asker.isManager ? undefined : 'onlineHand';
  if (isTreasurer(db, asker)) return undefined;
  if (entry.kind === 'payment')
    return entry.postings[1]?.player === ownPlayer(db, asker) ? undefined : 'notYourPayment';
  const { serverId, eveningId: id, kind } = entry;
  if (kind === 'reversal') return undefined;
  if (id === undefined || kind === 'dues') return 'treasurersOnly';
  return mayScore(db, asker, sittingOf(db, { serverId, id })) ? undefined : 'notAllowed';
}

const UNDONE_ALONE: readonly EntryKind[] = ['runners', 'payment', 'fine', 'dues', 'spending'];

/** A pot entry or a reversal only follows from another entry, and an import is undone as a whole. */
export function whyFixed(entry: Entry): SheetRefusal['code'] | undefined {
  if (entry.importId !== undefined) return 'partOfImport';
  if (entry.undone) return 'alreadyUndone';
  return isPlay(entry) || UNDONE_ALONE.includes(entry.kind) ? undefined : 'followsFromAnother';
}

/** An entry that the asker may undo, correct or claim on. */
export function entryToChange(db: Db, asker: Asker, id: EntryId): OnSheet<Entry> {
  const named = findEntry(db, asker.serverId, id);
  if (!named) return refused('unknownEntry');
  const entry = asRepriced(db, named);
  const why = whyNotAllowed(db, asker, entry) ?? whyFixed(entry);
  return why ? refused(why) : ok(entry);
}
