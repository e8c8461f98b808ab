import type { Total } from '../../../ledger/evenings/evenings.js';
import { averageOf, type Measure, MEASURES, type Standing } from '../../../ledger/standings/standings.js';
import { formatNumber } from '../../../locales/format.js';
import { ledgerWords } from '../../../locales/ledger.js';
import { settleWords } from '../../../locales/settle.js';
import {
  button,
  COLOURS,
  container,
  gallery,
  pageOf,
  pager,
  present,
  row,
  text,
  type Upload,
  type View,
} from '../../ui/components.js';
import { dotted, inert, small } from '../../ui/text.js';
import { BOOK_CHOICES, switchRow } from '../../ui/books.js';
import { type BoardChoice, leaderboardRoute, PERIODS } from './feature.js';
import type { Style } from '../../ui/style.js';
import { amountText } from '../../ui/entry.js';

const PAGE = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

interface Leaderboard {
  readonly name: string;
  readonly choice: BoardChoice;
  readonly standings: readonly Standing[];
  readonly minimum: number;
  readonly hasEarlier: boolean;
  /** Whoever asked. */
  readonly own: number | undefined;
  readonly chart: Upload | undefined;
}

export function averageText(total: Total, style: Style): string {
  return `Ø\u00a0${amountText(averageOf(total), style, { signed: true })}`;
}

function standingText(standing: Standing, by: Measure, style: Style): string {
  const { language } = style;
  const words = ledgerWords[language];
  const { rank, player, amount, hands, points, solos } = standing;
  const figures = {
    balance: amountText(amount, style, { signed: true }),
    average: averageText(standing, style),
    points: `${formatNumber(points, language, { signDisplay: 'exceptZero' })} ${words.points(points)}`,
    solos: `${formatNumber(solos, language)} ${words.solos(solos)}`,
  };
  const rest = small(
    settleWords[language].hands(hands),
    by !== 'balance' && figures.balance,
    by !== 'average' && hands > 0 && figures.average,
  );
  return `${MEDALS[rank - 1] ?? `${rank}\\.`} ${style.names.inert(player)} **${figures[by]}**\n${rest ?? ''}`;
}

export function leaderboardView(board: Leaderboard, style: Style): View {
  const { choice, standings, minimum, own, chart } = board;
  const { period, book, by, back } = choice;
  const words = ledgerWords[style.language];
  const { page, pages, items } = pageOf(standings, choice.page, PAGE);
  const idOf = (
    sets: 'period' | 'book' | 'by' | 'back' | 'page',
    change: Partial<BoardChoice> = {},
  ): string => leaderboardRoute.id({ ...choice, ...change, sets });
  const rank = standings.find(({ player }) => player === own)?.rank;
  const isBlank = period === 'all' && book === 'people' && minimum === 0;
  const blocks = [
    text(
      `### ${dotted(words.leaderboard, inert(board.name))}`,
      small(
        words.books[book],
        words.measures[by],
        minimum > 1 && words.atLeast(settleWords[style.language].hands(minimum)),
      ),
      ...items.map((standing) => standingText(standing, by, style)),
      standings.length === 0 && (isBlank ? words.empty : words.emptyPeriod),
    ),
    own !== undefined &&
      standings.length > 0 &&
      text(
        rank
          ? words.rankOf(style.names.inert(own), rank, standings.length)
          : words.unranked(style.names.inert(own)),
      ),
    pager(page, pages, (to) => idOf('page', { page: to })),
    chart && gallery(chart),
    switchRow(idOf('period'), PERIODS, words.periods, period),
    switchRow(idOf('book'), BOOK_CHOICES, words.books, book),
    switchRow(idOf('by'), MEASURES, words.measures, by),
    row(
      board.hasEarlier && button(idOf('back', { back: back + 1, page: 0 }), words.earlier),
      back > 0 && button(idOf('back', { back: back - 1, page: 0 }), words.later),
    ),
  ];
  return { components: [container(blocks, COLOURS.gold)], files: present([chart]) };
}
