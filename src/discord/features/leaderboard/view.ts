import { type Covered, type Leaderboard, PERIODS } from '../../../ledger/standings/leaderboard.js';
import { type Measure, MEASURES, type Standing } from '../../../ledger/standings/standings.js';
import { formatDate, formatNumber } from '../../../locales/format.js';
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
import { averageText, switchRow } from '../../ui/books.js';
import { type BoardChoice, leaderboardRoute } from './route.js';
import type { Style } from '../../ui/style.js';
import { amountText } from '../../ui/entry.js';
import { BOOK_CHOICES } from '../../../ledger/standings/books.js';
import type { PlayerId } from '../../../util/ids.js';

const PAGE = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

interface Shown extends Leaderboard {
  readonly choice: BoardChoice;
  /** Whoever asked. */
  readonly own: PlayerId | undefined;
  readonly chart: Upload | undefined;
}

export function periodName(covered: Covered, { language, timeZone }: Style): string {
  const words = ledgerWords[language];
  switch (covered.period) {
    case 'all':
      return words.periods.all;
    case 'year':
      return formatDate(covered.from, language, timeZone, { year: 'numeric' });
    case 'month':
      return formatDate(covered.from, language, timeZone, { year: 'numeric', month: 'long' });
    case 'season':
      return covered.season.name ?? words.season(covered.season.number);
    case 'evening':
      return dotted(
        words.periods.evening,
        covered.from !== undefined && formatDate(covered.from, language, timeZone),
      );
  }
}

function hasEarlier(covered: Covered): boolean {
  return covered.period === 'season' ? covered.season.number > 1 : ['month', 'year'].includes(covered.period);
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

export function leaderboardView(board: Shown, style: Style): View {
  const { choice, covered, standings, minimum, own, chart } = board;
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
      `### ${dotted(words.leaderboard, inert(periodName(covered, style)))}`,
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
      hasEarlier(covered) && button(idOf('back', { back: back + 1, page: 0 }), words.earlier),
      back > 0 && button(idOf('back', { back: back - 1, page: 0 }), words.later),
    ),
  ];
  return { components: [container(blocks, COLOURS.gold)], files: present([chart]) };
}
