import { z } from 'zod';
import { eveningCourse } from '../../../ledger/evenings/evening-turns.js';
import { eveningTotals, latestEvening, type Total } from '../../../ledger/evenings/evenings.js';
import { ALL_TIME, calendarRange, type Range, seasonRange } from '../../../ledger/standings/periods.js';
import { seasonsOf } from '../../../ledger/standings/seasons.js';
import { courseIn, hasPlayed, MEASURES, ranked, totalsIn } from '../../../ledger/standings/standings.js';
import { formatDate } from '../../../locales/format.js';
import { describing, inBoth } from '../../../locales/language.js';
import { ledgerWords } from '../../../locales/ledger.js';
import { MAX_LINES, type Point } from '../../../pictures/chart/chart.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import type { Caller, Context } from '../../interactions/context.js';
import { option } from '../../interactions/options.js';
import { on, route } from '../../interactions/routes.js';
import type { View } from '../../ui/components.js';
import { dotted, plain } from '../../ui/text.js';
import { BOOK_CHOICES, bookOption, booksOf, usualBook } from '../../ui/books.js';
import { ownPlayer, publicStyle, type Style } from '../../ui/style.js';
import { chartUpload } from '../../ui/chart.js';
import { leaderboardView } from './view.js';

export const PERIODS = ['evening', 'month', 'year', 'season', 'all'] as const;
/** One lucky solo should not top the averages. */
const USUAL_MINIMUM = { evening: 1, month: 10, year: 20, season: 20, all: 20 };

const choiceShape = {
  period: z.enum(PERIODS),
  book: z.enum(BOOK_CHOICES),
  by: z.enum(MEASURES),
  /** How many periods before the present one. */
  back: z.int().min(-1).max(1000),
  page: z.int(),
  minimum: z.int().optional(),
};
const choiceSchema = z.object(choiceShape);
export type BoardChoice = z.output<typeof choiceSchema>;

/** `sets` names what a menu changes. For a button it only keeps ids apart. */
export const leaderboardRoute = route('leaderboard', {
  sets: z.enum(['period', 'book', 'by', 'back', 'page']),
  ...choiceShape,
});

interface Stretch {
  readonly name: string;
  readonly totals: Total[];
  readonly over: 'hands' | 'time';
  readonly hasEarlier: boolean;
  course(players: number[]): Map<number, Point[]>;
}

function rangeOf(
  { db, clock }: App,
  serverId: string,
  { period, back }: BoardChoice,
  style: Style,
): Pick<Stretch, 'name' | 'hasEarlier'> & { range: Range } {
  const { language, timeZone } = style;
  const words = ledgerWords[language];
  if (period === 'month' || period === 'year') {
    const range = calendarRange(period, back, clock.now(), timeZone);
    const name = formatDate(range.from, language, timeZone, {
      year: 'numeric',
      ...(period === 'month' && { month: 'long' }),
    });
    return { range, name, hasEarlier: true };
  }
  const seasons = seasonsOf(db, serverId);
  const season = period === 'season' ? (seasons.at(-1 - back) ?? seasons[0]) : undefined;
  if (!season) return { range: ALL_TIME, name: words.periods.all, hasEarlier: false };
  return {
    range: seasonRange(seasons, season),
    name: season.name ?? words.season(season.number),
    hasEarlier: season.number > 1,
  };
}

function stretchOf(app: App, { serverId, channelId }: Caller, choice: BoardChoice, style: Style): Stretch {
  const { db } = app;
  const accounts = booksOf(choice.book);
  if (choice.period !== 'evening') {
    const { range, ...about } = rangeOf(app, serverId, choice, style);
    const selection = { serverId, range, accounts };
    return {
      ...about,
      over: 'time',
      totals: totalsIn(db, selection),
      course: (who) => courseIn(db, selection, who),
    };
  }
  const evening = latestEvening(db, serverId, channelId, accounts);
  return {
    name: dotted(
      ledgerWords[style.language].periods.evening,
      evening && formatDate(evening.openedAt, style.language, style.timeZone),
    ),
    over: 'hands',
    hasEarlier: false,
    totals: evening ? eveningTotals(db, evening, accounts).filter(hasPlayed) : [],
    course: () => (evening ? eveningCourse(db, evening, accounts) : new Map<number, Point[]>()),
  };
}

async function draw(app: App, context: Context, choice: BoardChoice): Promise<View> {
  const style = publicStyle(app, context);
  const stretch = stretchOf(app, context, choice, style);
  const minimum = choice.by === 'average' ? (choice.minimum ?? USUAL_MINIMUM[choice.period]) : 0;
  const standings = ranked(
    stretch.totals.filter(({ hands }) => hands >= minimum),
    choice.by,
  );
  const own = ownPlayer(app, context);
  const order = standings
    .map(({ player }) => player)
    .filter((player, at) => at < MAX_LINES || player === own);
  const course = {
    title: plain(stretch.name),
    over: stretch.over,
    order,
    featured: own,
    players: standings.length,
  };
  const chart = app.sender.mayAttach(context.channelId)
    ? await chartUpload(app, context.channelId, { ...course, points: stretch.course(order) }, style)
    : undefined;
  return leaderboardView({ ...stretch, choice, standings, minimum, own, chart }, style);
}

export function leaderboardFeature(app: App): Feature {
  const about = describing(ledgerWords);
  return {
    commands: [
      command({
        path: ['leaderboard'],
        description: about('leaderboard'),
        options: {
          period: option
            .choice(about('period'), PERIODS, (period) =>
              inBoth((language) => ledgerWords[language].periods[period]),
            )
            .default('all'),
          book: bookOption.optional(),
          by: option
            .choice(about('by'), MEASURES, (by) => inBoth((language) => ledgerWords[language].measures[by]))
            .default('balance'),
          minimum: option.integer(about('minimum'), { min: 1, max: 100_000 }).optional(),
        },
        async run(context, { book = usualBook(app.db, context.serverId), ...choice }) {
          await context.reply.public(await draw(app, context, { ...choice, book, back: 0, page: 0 }));
        },
      }),
    ],
    controls: [
      on(leaderboardRoute, async (context, { sets, ...choice }) => {
        const [picked] = context.values;
        const change =
          picked === undefined ? {} : { page: 0, back: sets === 'period' ? 0 : choice.back, [sets]: picked };
        await context.reply.update(
          await draw(app, context, choiceSchema.safeParse({ ...choice, ...change }).data ?? choice),
        );
      }),
    ],
  };
}
