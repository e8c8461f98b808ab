import { priceOf } from '../engine/price.js';
import type { Result } from '../engine/result.js';
import { DEFAULT_RULES as rules } from '../engine/rules.js';
import { inSeatOrder, readLineUp } from '../phrases/line-up.js';
import { printable } from '../phrases/lookup.js';
import { PHRASE_LIMIT, readPhrase } from '../phrases/read.js';
import type { PhraseRefusal } from '../phrases/refusal.js';
import { payoutOf } from '../engine/report.js';
import { causeOf } from '../locales/phrases.js';
import { priceWords } from '../locales/price.js';
import { readingOf } from '../locales/reading.js';
import { type Attempt, ok, type Refused, refusedWith } from '../util/attempt.js';

interface Quote {
  readonly payout: number[];
  readonly reading: string;
  readonly receipt: string;
}

/** A refusal with its cause in English, and the text that was refused. */
type Unread = PhraseRefusal & { readonly error: string; readonly text: string };

type Row = readonly [label: string, figure: string];

const forTerminal = (typed: string): string =>
  printable(typed.slice(0, 2 * PHRASE_LIMIT)).replace(/\p{Control}/gu, ' ');

function priceRows(result: Result): Row[] {
  const { lines, each } = priceOf(result, rules);
  return [
    ...lines.map((line): Row => [
      priceWords.en.line(line, result),
      'plus' in line ? `${line.plus}` : `×${line.times}`,
    ]),
    [priceWords.en.each(result), `${each}`],
  ];
}

function columns(rows: readonly Row[]): string {
  const width = Math.max(...rows.map(([label, figure]) => label.length + figure.length)) + 2;
  return rows.map(([label, figure]) => `  ${label}${figure.padStart(width - label.length)}`).join('\n');
}

export function quote(text: string, players: string): Attempt<Quote, Unread> {
  const refused = (refusal: PhraseRefusal, typed: string): Refused<Unread> =>
    refusedWith({
      ...refusal,
      error: causeOf(refusal, 'en', forTerminal),
      text: forTerminal(typed),
    });
  const lineUp = readLineUp(players);
  if (!lineUp.ok) return refused(lineUp.refusal, players);
  const seated = inSeatOrder(lineUp.value);
  const read = readPhrase(text, { players: seated.map((name) => ({ name })), rules });
  if (!read.ok) return refused(read.refusal, text);

  const { report } = read.value;
  const bySeat = payoutOf(report, rules, seated.length);
  const shares = lineUp.value.map((name) => ({ name, amount: bySeat[seated.indexOf(name)] ?? 0 }));
  const reading = readingOf(report, seated, 'en');
  const receipt = [
    reading,
    ...(report.kind === 'hand' ? [columns(priceRows(report.result))] : []),
    columns(shares.map(({ name, amount }) => [name, `${amount > 0 ? '+' : ''}${amount}`])),
  ].join('\n\n');
  return ok({ payout: shares.map(({ amount }) => amount), reading, receipt });
}
