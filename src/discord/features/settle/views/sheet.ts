import type { Db } from '../../../../db/open.js';
import { SEATS } from '../../../../engine/seats.js';
import { lastTurn, type Share } from '../../../../ledger/journal/entries.js';
import { eveningCourse, type Turn, turnsOf } from '../../../../ledger/evenings/evening-turns.js';
import { type Evening, eveningTotals } from '../../../../ledger/evenings/evenings.js';
import { playerOf } from '../../../../ledger/players/players.js';
import { potOf } from '../../../../ledger/evenings/pot.js';
import type { ScoreSheet } from '../../../../ledger/evenings/score-sheet.js';
import { transfersFor } from '../../../../ledger/standings/transfers.js';
import { contractWords } from '../../../../locales/contracts.js';
import type { Language } from '../../../../locales/language.js';
import { ruleWords } from '../../../../locales/rules.js';
import { settleWords } from '../../../../locales/settle.js';
import type { App } from '../../../app.js';
import { publicStyle, type Style } from '../../../ui/style.js';
import { chartUpload } from '../../../ui/chart.js';
import { amountText, entryTitle, transferText } from '../../../ui/entry.js';
import {
  button,
  COLOURS,
  container,
  gallery,
  LIMITS,
  type Maybe,
  present,
  type Row,
  row,
  section,
  select,
  text,
  type View,
  view,
} from '../../../ui/components.js';
import { dotted, mention, small } from '../../../ui/text.js';
import { pickEntryRoute } from '../../../ui/shared-routes.js';
import {
  dealerRoute,
  endRoute,
  type FormKind,
  moreRoute,
  openFormRoute,
  passedRoute,
  seatingRoute,
  takeOffRoute,
} from '../routes.js';

const LAST_HANDS = 5;
const MOST_TOTALS = 12;
/** With five players, a line of the grid just fits a phone. */
const COLUMN = 6;

/** Only letters and digits go into a code block, where nothing can be escaped. */
function headings(names: readonly string[]): string[] {
  const letters = names.map((name) => name.replace(/[^\p{Script=Latin}\d]/gu, '') || '?');
  const short = letters.map((name) => name.slice(0, COLUMN - 1));
  return short.map((name, at) =>
    short.indexOf(name) === short.lastIndexOf(name)
      ? name
      : name.slice(0, COLUMN - 2) + (letters[at]?.at(-1) ?? ''),
  );
}

function grid(turns: readonly Turn[], columns: readonly number[], style: Style): string {
  const cell = (amount: number | undefined): string =>
    amount === undefined ? '' : amountText(amount, style, { signed: true, bare: true });
  const lines = [
    ['#', ...headings(columns.map(style.names.plain))],
    ...turns.map(({ number, amounts }) => [String(number), ...columns.map((id) => cell(amounts.get(id)))]),
  ];
  const width = (at: number): number => Math.max(...lines.map((line) => line[at]?.length ?? 0));
  const gap = columns.length > SEATS.length ? ' ' : '  ';
  const aligned = lines.map((line) => line.map((each, at) => each.padStart(width(at))).join(gap));
  return ['```', ...aligned, '```'].join('\n');
}

function totalsText(totals: readonly Share[], style: Style): string {
  const rest = totals.length - MOST_TOTALS;
  const lines = totals
    .slice(0, MOST_TOTALS)
    .map(
      ({ player, amount }) =>
        `${style.names.inert(player)} **${amountText(amount, style, { signed: true })}**`,
    );
  return present([...lines, rest > 0 && settleWords[style.language].others(rest)]).join('\n');
}

function sheetButtons(db: Db, { evening }: ScoreSheet, language: Language): Maybe<Row>[] {
  const { buttons } = settleWords[language];
  const { allPass } = evening.rules;
  const open = (kind: FormKind): string => openFormRoute.id({ evening: evening.id, kind });
  const passed = (kind: 'stock' | 'thrown-in'): string =>
    passedRoute.id({ evening: evening.id, kind, after: lastTurn(db, evening) });
  return [
    row(button(open('hand'), buttons.form, { style: 'primary' }), button(open('typed'), buttons.typed)),
    row(
      (allPass === 'choice' || allPass === 'ramsch') &&
        button(open('ramsch'), contractWords[language].kind.ramsch),
      (allPass === 'choice' || allPass === 'stock') &&
        button(passed('stock'), ruleWords[language].values.stock),
      allPass === 'redeal' && button(passed('thrown-in'), buttons.thrownIn),
      button(moreRoute.id({ evening: evening.id }), buttons.more),
    ),
  ];
}

export function sheetView(db: Db, sheet: ScoreSheet, style: Style): View {
  const { evening, lineUp } = sheet;
  const words = settleWords[style.language];
  const turns = turnsOf(db, evening, lastTurn(db, evening) - 2 * LAST_HANDS).slice(-LAST_HANDS);
  const totals = eveningTotals(db, evening);
  const pot = potOf(db, evening);
  const seated = lineUp.map((id) => playerOf(db, evening.serverId, id));
  const called = seated.map(({ id, userId }) => (userId ? mention(userId) : style.names.inert(id)));
  const deals = lineUp.length > SEATS.length ? words.sitsOut : words.deals;
  const next =
    lineUp.length < SEATS.length ? words.tooFew : `**${deals(style.names.inert(lineUp[0] ?? 0))}**`;
  const atTable = text(`-# ${words.atTable}: ${called.join(', ')}`);
  const blocks = [
    text(
      `### ${words.sheet}`,
      turns.length > 0
        ? grid(
            turns,
            lineUp.toSorted((a, b) => a - b),
            style,
          )
        : `-# ${words.hint}`,
      totals.length > 0 && totalsText(totals, style),
    ),
    text(dotted(next, pot > 0 && words.pot(amountText(pot, style)))),
    ...sheetButtons(db, sheet, style.language),
    seated.some(({ userId }) => userId)
      ? section(atTable, button(takeOffRoute.id({ evening: evening.id }), words.buttons.leave))
      : atTable,
  ];
  return view(container(blocks, COLOURS.blue));
}

/** What is seldom needed, in private. */
export function moreView(db: Db, { evening, lineUp }: ScoreSheet, style: Style): View {
  const words = settleWords[style.language];
  const here = { evening: evening.id };
  const turns = turnsOf(db, evening, lastTurn(db, evening) - LIMITS.options + 1).reverse();
  const dealers = lineUp.map((id) => ({ value: String(id), label: style.names.plain(id) }));
  const hands = turns.map(({ number, play }) => ({
    value: String(play.id),
    label: `${number}: ${entryTitle(play, style, style.names.plain)}`,
  }));
  return view(
    dealers.length > 0 && select(dealerRoute.id(here), dealers, words.whoDeals),
    hands.length > 0 && select(pickEntryRoute.id({}), hands, words.whichHand),
    row(
      button(seatingRoute.id(here), words.buttons.seating),
      button(endRoute.id(here), words.buttons.end, { style: 'danger' }),
    ),
    text(small(words.comeAndGo)),
  );
}

export async function endView(app: App, evening: Evening, wasIdle: boolean): Promise<View> {
  const { db } = app;
  const style = publicStyle(app, evening);
  const words = settleWords[style.language];
  const totals = eveningTotals(db, evening);
  const transfers = transfersFor(totals).slice(0, MOST_TOTALS);
  const hands = totals.reduce((sum, total) => sum + total.hands, 0) / SEATS.length;
  const order = totals.map(({ player }) => player);
  const course = { title: words.chart, over: 'hands', points: eveningCourse(db, evening), order } as const;
  const chart = await chartUpload(app, evening.channelId, course, style);
  const blocks = [
    text(
      `### ${words.ended}`,
      small(words.hands(hands), wasIdle && words.endedIdle),
      totals.length > 0 && totalsText(totals, style),
    ),
    chart && gallery(chart),
    transfers.length === 0
      ? text(words.allSquare)
      : text(
          `**${words.whoPays}**`,
          ...transfers.map((each) => transferText(each, style)),
          small(words.recordPayments),
        ),
  ];
  return { components: [container(blocks, COLOURS.green)], files: present([chart]) };
}
