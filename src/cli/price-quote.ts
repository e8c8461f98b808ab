import { priceOf } from '../engine/price.js';
import { among, type Result } from '../engine/result.js';
import { DEFAULT_RULES as rules } from '../engine/rules.js';
import { readLineUp } from '../phrases/line-up.js';
import { printable } from '../phrases/lookup.js';
import { PHRASE_LIMIT, readPhrase } from '../phrases/read.js';
import type { PhraseRefusal } from '../phrases/refusal.js';
import { holdersOf } from '../sitting/seating.js';
import { payoutOf, type Report } from '../engine/report.js';
import { causeOf } from '../locales/phrases.js';
import { priceWords } from '../locales/price.js';
import { readingOf } from '../locales/reading.js';
import { type Attempt, ok, type Refused, refusedWith } from '../util/attempt.js';

interface Priced {
  readonly payout: number[];
  readonly reading: string;
}

type Quote = Priced & { readonly receipt: string };

/** A refusal with its cause in English, the text that was refused, and what it may have meant. */
type Unread = PhraseRefusal & {
  readonly error: string;
  readonly text: string;
  readonly likely: readonly Priced[];
};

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
  const refused = (refusal: PhraseRefusal, typed: string, likely: Priced[] = []): Refused<Unread> =>
    refusedWith({ ...refusal, error: causeOf(refusal, 'en', forTerminal), text: forTerminal(typed), likely });
  const lineUp = readLineUp(players);
  if (!lineUp.ok) return refused(lineUp.refusal, players);
  const names = lineUp.value;
  const holders = holdersOf(names);
  const seated = [...new Set([...holders, ...names])];
  const asPlayed = (report: Report): Report =>
    report.kind === 'hand' ? { ...report, result: among(report.result, holders.length) } : report;
  const priced = (report: Report): Priced => {
    const bySeat = payoutOf(
      asPlayed(report),
      rules,
      report.kind === 'amounts' ? seated.length : holders.length,
    );
    return {
      payout: names.map((name) => bySeat[seated.indexOf(name)] ?? 0),
      reading: readingOf(report, seated, 'en'),
    };
  };
  const read = readPhrase(text, {
    players: seated.map((name) => ({ name })),
    holders: holders.length,
    rules,
  });
  if (!read.ok)
    return refused(
      read.refusal,
      text,
      read.likely.map(({ report }) => priced(report)),
    );

  const report = asPlayed(read.value.report);
  const { payout, reading } = priced(report);
  const receipt = [
    reading,
    ...(report.kind === 'hand' ? [columns(priceRows(report.result))] : []),
    columns(payout.map((amount, at) => [names[at] ?? '', `${amount > 0 ? '+' : ''}${amount}`])),
  ].join('\n\n');
  return ok({ payout, reading, receipt });
}
