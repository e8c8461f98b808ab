import type { Db } from '../../../../db/open.js';
import { type Entry, findEntry, isPlay, stands, turnEntries } from '../../../../ledger/journal/entries.js';
import { eveningOfEntry, whyUnmendable } from '../../../../ledger/evenings/corrections.js';
import { openClaims } from '../../../../ledger/evenings/runners.js';
import { entryWords } from '../../../../locales/entries.js';
import type { Language } from '../../../../locales/language.js';
import { priceWords } from '../../../../locales/price.js';
import { settleWords } from '../../../../locales/settle.js';
import { tableWords } from '../../../../locales/table.js';
import type { Style } from '../../../ui/style.js';
import { bookerName, entryTitle, sharesText, undoneText } from '../../../ui/entry.js';
import { reviewRoute } from '../../../ui/shared-routes.js';
import {
  type Button,
  button,
  COLOURS,
  container,
  present,
  type Row,
  row,
  text,
  type View,
  view,
} from '../../../ui/components.js';
import { priceLines } from '../../../ui/price.js';
import { dotted, inert, small } from '../../../ui/text.js';
import { claimRoute, openFormRoute, undoRoute } from '../routes.js';

/** What followed from an entry and still stands: claims of runners, and the pot. */
function sequel(db: Db, entry: Entry, style: Style): string[] {
  const { language } = style;
  const words = settleWords[language];
  const evening = isPlay(entry) ? eveningOfEntry(db, entry) : undefined;
  const runnersOf = ({ result }: Entry): number => (result && result.kind !== 'ramsch' ? result.runners : 0);
  let paidFor = runnersOf(entry);
  return (evening ? turnEntries(db, evening, entry.turn ?? 0) : []).filter(stands).flatMap((other) => {
    const shares = sharesText(other.postings, style);
    if (other.kind === 'pot-won') return `${words.potWon}: ${shares}`;
    if (other.kind === 'pot-doubled') return `${words.potDoubled}: ${shares}`;
    if (other.kind !== 'runners') return [];
    const say = runnersOf(other) > paidFor ? words.claimed : words.overclaimed;
    paidFor = runnersOf(other);
    return `${say(priceWords[language].runners(paidFor))}\n${shares}`;
  });
}

function receiptButtons(db: Db, entry: Entry, language: Language): Row[] {
  const { buttons } = settleWords[language];
  const { id, eveningId, book, result } = entry;
  const isMendable = whyUnmendable(entry) === undefined;
  const kind = result ? (result.kind === 'ramsch' ? 'ramsch' : 'hand') : 'typed';
  const claims = isMendable ? openClaims(db, entry) : undefined;
  const claim = (count: 'more' | 'fewer', label: string): Button | undefined =>
    claims?.[count].length ? button(claimRoute.id({ entry: id, count }), label) : undefined;
  return present([
    row(
      isMendable && button(undoRoute.id({ entry: id }), buttons.undo),
      isMendable &&
        book === 'real' &&
        isPlay(entry) &&
        eveningId !== undefined &&
        button(openFormRoute.id({ evening: eveningId, kind, corrects: id }), buttons.correct),
      entry.record !== undefined &&
        button(reviewRoute.id({ entry: id }), tableWords[language].buttons.review),
    ),
    row(claim('more', buttons.claim), claim('fewer', buttons.tooMany)),
  ]);
}

/** An entry as it stands now, with its price line by line and whatever can still be done about it. */
export function receiptView(db: Db, entry: Entry, style: Style): View {
  const words = settleWords[style.language];
  const { result, rules, undone, corrects, turn, note } = entry;
  const title = entryTitle(entry, style);
  const about = small(
    turn !== undefined && words.turn(turn),
    entryWords[style.language].number(entry.id),
    entry.by !== undefined && (corrects ? words.correctedBy : words.bookedBy)(bookerName(entry, style)),
  );
  if (undone) return view(container([text(`~~${title}~~`, undoneText(undone, style), about)], COLOURS.grey));

  const before = corrects === undefined ? undefined : findEntry(db, entry.serverId, corrects);
  const price = entry.kind === 'hand' && result && rules ? priceLines({ ...style, result, rules }) : [];
  const body = text(
    `**${title}**`,
    note !== undefined && inert(note),
    price.length > 0 && dotted(...price),
    entry.kind !== 'payment' && entry.kind !== 'thrown-in' && sharesText(entry.postings, style),
    ...sequel(db, entry, style).slice(-5),
    before && `-# ${words.before}: ~~${entryTitle(before, style)}~~`,
    about,
  );
  return view(container([body], COLOURS.gold), ...receiptButtons(db, entry, style.language));
}
