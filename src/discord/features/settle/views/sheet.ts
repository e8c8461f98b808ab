import type { Db } from '../../../../db/open.js';
import type { EveningSitting } from '../../../../ledger/evenings/sittings.js';
import { playerOf } from '../../../../ledger/players/players.js';
import { contractWords } from '../../../../locales/contracts.js';
import type { Language } from '../../../../locales/language.js';
import { ruleWords } from '../../../../locales/rules.js';
import { settleWords } from '../../../../locales/settle.js';
import { potOf, totalsOf } from '../../../../sitting/fold.js';
import { canDeal, holdersOf } from '../../../../sitting/seating.js';
import type { Share } from '../../../../sitting/turn.js';
import {
  button,
  COLOURS,
  container,
  type Maybe,
  present,
  type Row,
  row,
  section,
  text,
  type View,
  view,
} from '../../../ui/components.js';
import { amountText } from '../../../ui/entry.js';
import type { Style } from '../../../ui/style.js';
import { dotted, mention } from '../../../ui/text.js';
import { type FormKind, moreRoute, openFormRoute, passedRoute, takeOffRoute } from '../routes.js';

const LAST_HANDS = 5;
export const MOST_TOTALS = 12;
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

function grid({ lines, seating }: EveningSitting, style: Style): string | undefined {
  const hands = lines.filter(({ turn }) => turn.number !== null).slice(-LAST_HANDS);
  if (hands.length === 0) return undefined;
  const columns = seating.toSorted((a, b) => a - b);
  const rows = [
    ['#', ...headings(columns.map(style.names.plain))],
    ...hands.map((line) => {
      const shares = totalsOf([line]);
      const cells = columns.map((id) => {
        const share = shares.find(({ player }) => player === id);
        return share ? amountText(share.amount, style, { signed: true, bare: true }) : '';
      });
      return [String(line.turn.number), ...cells];
    }),
  ];
  const width = (at: number): number => Math.max(...rows.map((cells) => cells[at]?.length ?? 0));
  const gap = columns.length > 4 ? ' ' : '  ';
  const aligned = rows.map((cells) => cells.map((each, at) => each.padStart(width(at))).join(gap));
  return ['```', ...aligned, '```'].join('\n');
}

export function totalsText(totals: readonly Share[], style: Style): string {
  const rest = totals.length - MOST_TOTALS;
  const lines = totals
    .slice(0, MOST_TOTALS)
    .map(
      ({ player, amount }) =>
        `${style.names.inert(player)} **${amountText(amount, style, { signed: true })}**`,
    );
  return present([...lines, rest > 0 && settleWords[style.language].others(rest)]).join('\n');
}

function sheetButtons({ evening, rules: { allPass } }: EveningSitting, language: Language): Maybe<Row>[] {
  const { buttons } = settleWords[language];
  const open = (kind: FormKind): string => openFormRoute.id({ evening: evening.id, kind });
  const passed = (kind: 'stock' | 'thrown-in'): string =>
    passedRoute.id({ evening: evening.id, kind, after: evening.revision });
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

function dealText({ seating }: EveningSitting, { names, language }: Style): string {
  const words = settleWords[language];
  const [dealer] = seating;
  if (dealer === undefined || !canDeal(seating)) return words.refusals.tooFew;
  return `**${(holdersOf(seating).includes(dealer) ? words.deals : words.sitsOut)(names.inert(dealer))}**`;
}

export function sheetView(db: Db, sitting: EveningSitting, style: Style): View {
  const { evening, seating } = sitting;
  const words = settleWords[style.language];
  const totals = totalsOf(sitting.lines);
  const pot = potOf(sitting);
  const seated = seating.map((id) => playerOf(db, evening.serverId, id));
  const called = seated.map(({ id, userId }) => (userId ? mention(userId) : style.names.inert(id)));
  const atTable = text(`-# ${words.atTable}: ${called.join(', ')}`);
  const blocks = [
    text(
      `### ${words.sheet}`,
      grid(sitting, style) ?? `-# ${words.hint}`,
      totals.length > 0 && totalsText(totals, style),
    ),
    text(dotted(dealText(sitting, style), pot > 0 && words.pot(amountText(pot, style)))),
    ...sheetButtons(sitting, style.language),
    seated.some(({ userId }) => userId)
      ? section(atTable, button(takeOffRoute.id({ evening: evening.id }), words.buttons.leave))
      : atTable,
  ];
  return view(container(blocks, COLOURS.blue));
}
