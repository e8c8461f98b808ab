import { presetOf } from '../../../../engine/rules.js';
import { formatAmount, formatList } from '../../../../locales/format.js';
import { tableWords } from '../../../../locales/table.js';
import { hasRoom } from '../../../../table/seating.js';
import { isAway, type Sitter, sittersOf } from '../../../../table/table.js';
import {
  button,
  type Button,
  COLOURS,
  container,
  type Maybe,
  present,
  rows,
  separator,
  text,
  view,
  type View,
} from '../../../ui/components.js';
import { payoutLines } from '../../../ui/price.js';
import { dotted, mention, small, timestamp } from '../../../ui/text.js';
import { cardsRoute, computerRoute, dealRoute, freeRoute, joinRoute, leaveRoute } from '../routes.js';
import { headLines, middleLines, turnLine } from './hand.js';
import type { Scene } from './scene.js';

function namesIn({ names, language }: Scene, players: readonly number[]): string {
  return formatList(
    players.map((player) => names.inert(player)),
    language,
  );
}

function chairText(scene: Scene, sitter: Sitter | null, chair: number): string {
  const { chairs, dealer, current, inMidHand } = scene.table;
  const words = tableWords[scene.language];
  const deals = chair === (current && !inMidHand ? (dealer + 1) % chairs.length : dealer);
  const notes = present([
    deals && words[chairs.length > 4 ? 'sitsOut' : 'deals'],
    sitter?.leaving ? words.leaving : sitter !== null && isAway(sitter) && words.away,
  ]);
  const name = sitter ? scene.names.inert(sitter.player) : `*${words.freeChair}*`;
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

export function potText({ pot, language, unit }: Scene): string | undefined {
  return pot > 0 ? tableWords[language].pot(formatAmount(pot, language, unit)) : undefined;
}

export function totalsLines(scene: Scene): string[] {
  const { names, table, totals, language } = scene;

  if (totals.length === 0) return [];
  const hands = totals.reduce((sum, total) => sum + total.hands, 0) / 4;
  const shares = totals.slice(0, 12).map(({ player, amount }) => ({ name: names.inert(player), amount }));
  const words = tableWords[language];
  return present([
    small(words.handsPlayed(hands), table.current?.book === 'practice' && words.practice, potText(scene)),
    dotted(...payoutLines(shares, scene)),
  ]);
}

export function dealButton({ table, language }: Scene): Button {
  const id = dealRoute.id({ table: table.id, handNumber: table.position.handNumber });
  return button(id, tableWords[language].buttons[table.current ? 'next' : 'deal'], { style: 'success' });
}

/** Why no hand is under way. */
export function standstill(scene: Scene): string {
  const { chairs, whyNoDeal, current } = scene.table;
  const words = tableWords[scene.language];
  const away = sittersOf(scene.table)
    .filter(isAway)
    .map(({ player }) => player);
  if (whyNoDeal === 'notFull') return words.waitingFor(chairs.filter((sitter) => !sitter).length);
  if (whyNoDeal === 'someoneAway') return words.waitingForAway(namesIn(scene, away));
  return current ? words.between : words.ready;
}

/** What would get a table between hands going again. */
export function remedies(scene: Scene): Maybe<Button>[] {
  const { table, names } = scene;
  const { buttons } = tableWords[scene.language];
  if (table.inMidHand) return [];
  return [
    !table.whyNoDeal && dealButton(scene),
    table.chairs.includes(null) && button(computerRoute.id({ table: table.id }), buttons.computer),
    ...sittersOf(table)
      .filter(isAway)
      .map(({ player }) =>
        button(freeRoute.id({ table: table.id, player }), buttons.free(names.plain(player))),
      ),
  ];
}

function termsLine(scene: Scene): string | undefined {
  const { table } = scene;
  const words = tableWords[scene.language];
  const hasComputers = sittersOf(table).some(({ computer }) => computer);
  return small(
    (table.inMidHand || table.hands !== undefined) && words.hand(table.played + 1, table.hands),
    potText(scene),
    hasComputers && words.practice,
    !table.inMidHand && dotted(presetOf(table.rules) ?? words.ownRules, words.pace(words.paces[table.pace])),
    !table.inMidHand && hasComputers && words.level(words.levels[table.level]),
  );
}

export function closedLines(scene: Scene): string[] {
  const { closed = 'agreed', current } = scene.table;
  const words = tableWords[scene.language];
  const isUnfinished = current !== undefined && current.hand.phase !== 'over';
  return [
    `**${words.closedTitle}**`,
    present([words.closings[closed], isUnfinished && words.unfinished]).join(' '),
  ];
}

/** The table as the whole channel sees it. */
export function boardView(scene: Scene): View {
  const { table } = scene;
  if (table.closed)
    return view(container([text(...closedLines(scene), ...totalsLines(scene))], COLOURS.grey));
  const words = tableWords[scene.language];
  const current = table.inMidHand ? table.current : undefined;
  const chairs = table.chairs.map((sitter, chair) => chairText(scene, sitter, chair));
  const at = { table: table.id };
  const body = current
    ? [...headLines(scene, current), ...middleLines(scene, current), turnLine(scene, current)]
    : [
        `### ${words.title}`,
        ...chairs.map((chair, index) => `${index + 1}. ${chair}`),
        '',
        standstill(scene),
      ];
  const buttons = [
    hasRoom(table) &&
      button(joinRoute.id(at), words.buttons.join, {
        style: table.chairs.includes(null) ? 'success' : 'secondary',
      }),
    ...remedies(scene),
    button(cardsRoute.id(at), words.buttons.cards, { style: 'primary' }),
    button(leaveRoute.id(at), words.buttons.leave),
  ];
  return view(
    container(
      [
        text(
          ...body,
          table.queue.length > 0 && words.queued(namesIn(scene, table.queue)),
          table.closers.length > 0 && words.closers(namesIn(scene, table.closers)),
          scene.trouble && `⚠️ ${scene.trouble}`,
        ),
        ...rows(buttons, 2),
        separator(),
        text(current && small(...chairs), termsLine(scene), small(words.hash(table.hash))),
      ],
      COLOURS.green,
    ),
  );
}

export function reminderView({ table, language }: Scene, userIds: readonly string[]): View {
  const words = tableWords[language];
  const mentions = formatList(userIds.map(mention), language);
  return {
    ping: userIds,
    components: [
      text(words.reminder(mentions, timestamp(table.deadline, 'R'))),
      ...rows([button(cardsRoute.id({ table: table.id }), words.buttons.cards, { style: 'primary' })]),
    ],
  };
}
