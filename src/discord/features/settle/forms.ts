// The three ways to enter a hand. A form knows players by their ids, since the deal may move on while it is open.
import { z } from 'zod';
import { bidOf, BIDS, gameOf } from '../../../engine/contracts.js';
import { MAX_LEGEN, mostRunners } from '../../../engine/impossible.js';
import { resultSchema, sideOf } from '../../../engine/result.js';
import { MAX_CONTRA, type Rules } from '../../../engine/rules.js';
import { SEATS } from '../../../engine/seats.js';
import type { Entry } from '../../../ledger/journal/entries.js';
import { PHRASE_LIMIT } from '../../../phrases/read.js';
import type { Report } from '../../../engine/report.js';
import { reportOf } from '../../../ledger/evenings/reports.js';
import { contractWords } from '../../../locales/contracts.js';
import { priceWords } from '../../../locales/price.js';
import { readingOf } from '../../../locales/reading.js';
import { settleWords } from '../../../locales/settle.js';
import type { Style } from '../../ui/style.js';
import { LIMITS } from '../../ui/components.js';
import { type Form, form, selectField, textField } from '../../ui/forms.js';
import { clip, dotted } from '../../ui/text.js';
import type { FormKind } from './routes.js';

/** A form's fields as Discord sends them, and as it is filled in beforehand. */
export const draftSchema = z.record(z.string(), z.union([z.string(), z.array(z.string())]).optional());
export type Draft = z.output<typeof draftSchema>;

interface Setting {
  readonly positions: readonly number[];
  readonly rules: Rules;
  readonly style: Style;
  readonly draft: Draft;
}

const OUTCOMES = ['won', 'won-schneider', 'won-schwarz', 'lost', 'lost-schneider', 'lost-schwarz'] as const;
const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, count) => count);

function menu(draft: Draft, field: Parameters<typeof selectField>[0]): ReturnType<typeof selectField> {
  const chosen = [draft[field.name] ?? []].flat();
  const choices = field.choices.map((choice) => ({ ...choice, default: chosen.includes(choice.value) }));
  return selectField({ ...field, choices });
}

function handFields({ positions, rules, style: { language, names }, draft }: Setting): Form['components'] {
  const words = settleWords[language].form;
  const contracts = contractWords[language];
  const seated = positions.slice(0, SEATS.length).toSorted((a, b) => a - b);
  const who = seated.flatMap((id) => [
    ...seated
      .filter((other) => other !== id)
      .map((other) => ({ value: `${id}+${other}`, label: words.pair(names.plain(id), names.plain(other)) })),
    { value: String(id), label: words.alone(names.plain(id)) },
  ]);
  const games = [
    ...rules.contracts.map((bid) => ({ value: bid, label: contracts.bid(bid) })),
    ...(rules.allowHochzeit ? [{ value: 'hochzeit', label: contracts.kind.hochzeit }] : []),
  ];
  const runners = upTo(mostRunners('solo', rules))
    .slice(1)
    .map((count) => ({ value: String(count), label: priceWords[language].runners(count) }));
  const doublings = upTo(MAX_LEGEN).flatMap((legen) =>
    upTo(MAX_CONTRA).map((contra) => ({
      value: `${contra}+${legen}`,
      label: dotted(contra > 0 && contracts.doubling(contra), legen > 0 && words.legen(legen)),
    })),
  );
  const usual = { contract: 'rufspiel', outcome: 'won', ...draft };
  const extra = { optional: true, placeholder: words.none };
  return [
    menu(usual, { name: 'who', label: words.who, choices: who }),
    menu(usual, { name: 'contract', label: words.contract, choices: games }),
    menu(usual, {
      name: 'outcome',
      label: words.outcome,
      choices: OUTCOMES.map((value) => ({ value, label: words.outcomes[value] })),
    }),
    menu(usual, { ...extra, name: 'runners', label: words.runners, choices: runners }),
    menu(usual, { ...extra, name: 'doublings', label: words.doublings, choices: doublings.slice(1) }),
  ];
}

function ramschFields({ positions, style: { language, names }, draft }: Setting): Form['components'] {
  const words = settleWords[language].form;
  const choices = positions
    .slice(0, SEATS.length)
    .map((id) => ({ value: String(id), label: names.plain(id) }));
  const outcomes = [
    { value: 'lost', label: words.ramschLost },
    { value: 'won', label: 'Durchmarsch' },
  ];
  const legen = upTo(MAX_LEGEN)
    .slice(1)
    .map((count) => ({ value: `0+${count}`, label: words.legen(count) }));
  const extra = { optional: true, placeholder: words.none };
  return [
    menu(draft, { name: 'who', label: words.loser, choices }),
    menu({ outcome: 'lost', ...draft }, { name: 'outcome', label: words.outcome, choices: outcomes }),
    menu(draft, { ...extra, name: 'jungfrauen', label: words.jungfrauen, choices, most: 3 }),
    menu(draft, { ...extra, name: 'doublings', label: words.doublings, choices: legen }),
  ];
}

function typedFields({ positions, style: { language, names }, draft }: Setting): Form['components'] {
  const words = settleWords[language].form;
  const [a = '', b = ''] = positions.map(names.plain);
  const value = clip([draft.phrase ?? ''].flat().join(), 2 * PHRASE_LIMIT);
  const placeholder = clip(words.example(a, b), LIMITS.option);
  return [
    textField({ name: 'phrase', label: words.phrase, placeholder, value, maxLength: 2 * PHRASE_LIMIT }),
  ];
}

export function resultForm(id: string, title: string, kind: FormKind, setting: Setting): Form {
  const fields = { hand: handFields, ramsch: ramschFields, typed: typedFields }[kind];
  return { ...form(id, title, []), components: fields(setting) };
}

/** An entry, as any of the forms would have sent it. */
export function draftOf(entry: Entry, { names, language }: Style): Draft {
  const ids = entry.postings.map(({ player }) => player);
  const report = reportOf(entry);
  const phrase = report && readingOf(report, ids.map(names.plain), language);
  const { result } = entry;
  if (!result) return { phrase };
  const { seats, won } = sideOf(result);
  const common = { phrase, who: seats.map((seat) => ids[seat]).join('+'), outcome: won ? 'won' : 'lost' };
  if (result.kind === 'ramsch')
    return {
      ...common,
      jungfrauen: result.jungfrauen.map((seat) => String(ids[seat])),
      doublings: `0+${result.legen}`,
    };
  return {
    ...common,
    outcome: common.outcome + (result.margin === 'plain' ? '' : `-${result.margin}`),
    contract: bidOf(result) ?? result.kind,
    runners: String(result.runners),
    doublings: `${result.contra}+${result.legen}`,
  };
}

const numbers = z
  .array(z.string().regex(/^\d+(\+\d+)?$/))
  .default([])
  .transform((values) => values.flatMap((value) => value.split('+').map(Number)));

export const filledSchema = z.object({
  who: numbers,
  contract: z.tuple([z.enum([...BIDS, 'hochzeit'])]).optional(),
  outcome: z.tuple([z.enum(OUTCOMES)]),
  runners: numbers,
  doublings: numbers,
  jungfrauen: numbers,
});

/** What the form for a hand or a Ramsch says. Nothing if it names someone without a seat. */
export function reportIn(
  filled: z.output<typeof filledSchema>,
  positions: readonly number[],
  rules: Rules,
): Report | undefined {
  const seatOf = (id: number): number => positions.indexOf(id);
  const [declarer, partner] = filled.who.map(seatOf);
  const [outcome, margin = 'plain'] = filled.outcome[0].split('-');
  const [contra = 0, legen = 0] = filled.doublings;
  const [contract] = filled.contract ?? [];
  const won = outcome === 'won';
  const game = contract && (contract === 'hochzeit' ? { kind: contract } : gameOf(contract));
  const runners = filled.runners[0] ?? (contract === 'sie' ? mostRunners(contract, rules) : 0);
  const result = resultSchema.safeParse(
    game
      ? { tout: false, ...game, declarer, partner, won, margin, runners, contra, legen }
      : {
          kind: 'ramsch',
          seat: declarer,
          durchmarsch: won,
          jungfrauen: filled.jungfrauen.map(seatOf),
          legen,
        },
  ).data;
  return result && { kind: 'hand', result };
}
