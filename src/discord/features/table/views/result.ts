import { pointsOf } from '../../../../engine/cards.js';
import { cardsTaken, type Play } from '../../../../engine/play.js';
import { priceOf } from '../../../../engine/price.js';
import { type Result, sideOf } from '../../../../engine/result.js';
import { type BySeat, bySeat, type Seat, SEATS } from '../../../../engine/seats.js';
import { contractWords } from '../../../../locales/contracts.js';
import { formatAmount, formatList } from '../../../../locales/format.js';
import type { Language } from '../../../../locales/language.js';
import { priceWords } from '../../../../locales/price.js';
import { tableWords } from '../../../../locales/table.js';
import type { HandPicture, Side } from '../../../../pictures/picture.js';
import type { TableHandView } from '../../../../table/view.js';
import {
  button,
  COLOURS,
  container,
  gallery,
  present,
  row,
  separator,
  text,
  type Upload,
  type View,
} from '../../../ui/components.js';
import { payoutLines, priceLines } from '../../../ui/price.js';
import { dotted, small } from '../../../ui/text.js';
import { reviewRoute } from '../../../ui/shared-routes.js';
import { leaveRoute } from '../routes.js';
import { dealButton, totalsLines } from './board.js';
import { type Scene, seatNames } from './scene.js';

function sideAt(result: Result, seat: Seat): Side {
  if (result.kind === 'ramsch') return 'alone';
  if (seat === result.declarer) return 'declarer';
  return seat === result.partner ? 'partner' : 'defender';
}

export function handPicture(
  { names, language }: Scene,
  { ending, players }: TableHandView,
): HandPicture | undefined {
  if (!ending) return undefined;
  return {
    kind: 'hand',
    language,
    title: contractWords[language].game(ending.result),
    players: bySeat((seat) => ({ name: names.plain(players[seat]), side: sideAt(ending.result, seat) })),
    tricks: ending.play.tricks,
  };
}

/** Each side with its card points. In a Ramsch, each player is one. */
function sidesLine(
  result: Result,
  play: Play,
  names: BySeat<string>,
  language: Language,
): string | undefined {
  if (play.tricks.length === 0) return undefined;
  const { seats } = sideOf(result);
  const sides =
    result.kind === 'ramsch'
      ? SEATS.map((seat) => [seat])
      : [seats, SEATS.filter((seat) => !seats.includes(seat))];
  return sides
    .map((side) => {
      const who = formatList(
        side.map((seat) => names[seat]),
        language,
      );
      return `${who}: **${priceWords[language].points(pointsOf(cardsTaken(play, side)))}**`;
    })
    .join('\n');
}

export function resultHeadline(scene: Scene, current: TableHandView): string {
  const { language } = scene;
  return current.ending
    ? priceWords[language].headline(current.ending.result, seatNames(scene, current))
    : tableWords[language].thrownIn;
}

function priceText(scene: Scene, current: TableHandView, fromPot: BySeat<number> | undefined): string[] {
  const { language, unit, table } = scene;
  const words = tableWords[language];
  if (!current.ending)
    return [
      current.thrownIn === 'stock'
        ? words.intoPot(formatAmount(table.rules.stock, language, unit))
        : words.dealAgain,
    ];
  const { result } = current.ending;
  const names = seatNames(scene, current);
  const shares = (amounts: BySeat<number>, seats: readonly Seat[]): string =>
    dotted(
      ...payoutLines(
        seats.map((seat) => ({ name: names[seat], amount: amounts[seat] })),
        scene,
      ),
    );
  const takers = SEATS.filter((seat) => fromPot && fromPot[seat] !== 0);
  return present([
    ...priceLines({ result, rules: table.rules, language, unit }),
    shares(priceOf(result, table.rules).payout, SEATS),
    fromPot && takers.length > 0 && `${words.fromPot}: ${shares(fromPot, takers)}`,
  ]);
}

/** Posted once for each deal, and never changed. */
export function resultView(
  scene: Scene,
  current: TableHandView,
  fromPot?: BySeat<number>,
  picture?: Upload,
): View {
  const { table, language } = scene;
  const words = tableWords[language];
  const { ending, entry } = current;
  const totals = totalsLines(scene);
  const blocks = [
    text(
      `### ${resultHeadline(scene, current)}`,
      ending && sidesLine(ending.result, ending.play, seatNames(scene, current), language),
    ),
    picture && gallery(picture),
    text(...priceText(scene, current, fromPot)),
    separator(),
    text(...totals, table.closed ? `**${words.closings[table.closed]}**` : small(words.hash(table.hash))),
    row(
      !table.closed && dealButton(scene),
      ending && entry !== undefined && button(reviewRoute.id({ entry }), words.buttons.review),
      !table.closed && button(leaveRoute.id({ table: table.id }), words.buttons.leave),
    ),
  ];
  return { components: [container(blocks, COLOURS.gold)], files: present([picture]) };
}
