import { isDeepStrictEqual } from 'node:util';
import { priceOf } from '../../../engine/price.js';
import { payoutOf } from '../../../engine/report.js';
import { playerOf } from '../../../ledger/players/players.js';
import { positionsOf, type Slot } from '../../../ledger/score-sheet/slots.js';
import { causeOf } from '../../../locales/phrases.js';
import { readingOf } from '../../../locales/reading.js';
import { type Read, readPhrase, withoutPreamble } from '../../../phrases/read.js';
import { asPlayed } from '../../../sitting/fold.js';
import type { App } from '../../app.js';
import type { Suggestion } from '../../interactions/commands.js';
import type { Caller } from '../../interactions/context.js';
import { LIMITS } from '../../ui/components.js';
import { amountText } from '../../ui/entry.js';
import { privateStyle } from '../../ui/style.js';
import { clip, dotted, plain } from '../../ui/text.js';

/** Reads a typed result. Among namesakes, the names are those that the sheet shows. */
export function readTyped(app: App, caller: Caller, slot: Slot, phrase: string): Read {
  const { names } = privateStyle(app, caller);
  const players = positionsOf(slot).map((id) => {
    const { userId } = playerOf(app.db, caller.serverId, id);
    return { name: names.plain(id), userId, isSpeaker: userId === caller.user.id };
  });
  return readPhrase(phrase, { players, holders: slot.holders.length, rules: slot.before.rules });
}

/** The reading and its price, or what is wrong so far. Its value is the text as typed. */
export function suggestReading(app: App, caller: Caller, slot: Slot, phrase: string): Suggestion[] {
  const value = withoutPreamble(phrase).trim();
  if (value === '') return [];
  const style = privateStyle(app, caller);
  const read = readTyped(app, caller, slot, value);
  // Some clients send the name in place of the value, so the name has to read back as the same result.
  if (!read.ok) {
    const cause = causeOf(read.refusal, style.language, plain).replace(/[*`»]/g, '');
    return [{ value, name: `⚠ ${clip(cause, Math.max(1, LIMITS.option - value.length - 5))} » ${value}` }];
  }
  const { report } = read.value;
  const { rules } = slot.before;
  const positions = positionsOf(slot);
  const each =
    report.kind === 'hand'
      ? priceOf(asPlayed(report.result, slot.before, slot.holders), rules).each
      : Math.max(...payoutOf(report, rules, positions.length).map(Math.abs));
  const price = amountText(each, style);
  const reading = readingOf(report, positions.map(style.names.plain), style.language);
  // Saying that there were no runners matters only to a correction.
  const gist = (other: Read): unknown =>
    other.ok && (slot.kind === 'replace' ? other.value : other.value.report);
  const isFaithful = (name: string): boolean =>
    name.length <= LIMITS.option && isDeepStrictEqual(gist(readTyped(app, caller, slot, name)), gist(read));
  return [{ value, name: [dotted(price, reading), dotted(price, value)].find(isFaithful) ?? value }];
}
