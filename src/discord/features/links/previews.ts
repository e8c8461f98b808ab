import type { Figures } from '../../../ledger/links/link.js';
import type { Link } from '../../../ledger/links/unlink.js';
import { changeWords } from '../../../locales/changes.js';
import { settleWords } from '../../../locales/settle.js';
import { playerIdSchema } from '../../../util/ids.js';
import { route } from '../../interactions/routes.js';
import { button, COLOURS, container, row, separator, text, type View, view } from '../../ui/components.js';
import { amountText, debtText } from '../../ui/entry.js';
import type { Style } from '../../ui/style.js';
import { inert, small } from '../../ui/text.js';

const pair = { guest: playerIdSchema, target: playerIdSchema };
export const mergeRoute = route('links.merge', pair);
export const unlinkRoute = route('links.unlink', pair);

function figuresText(name: string, { hands, amount, owed }: Figures, style: Style): string {
  const rest = small(settleWords[style.language].hands(hands), debtText(owed, style));
  return `${name} **${amountText(amount, style, { signed: true })}**\n${rest ?? ''}`;
}

export function mergeView(
  { guest, target }: Pick<Link, 'guest' | 'target'>,
  figures: Record<'guest' | 'target' | 'both', Figures>,
  style: Style,
): View {
  const words = changeWords[style.language];
  const [goes, stays] = [style.names.inert(guest), style.names.inert(target)];
  const blocks = [
    text(
      `### ${words.askMerge(goes, stays)}`,
      `**${words.now}**`,
      figuresText(goes, figures.guest, style),
      figuresText(stays, figures.target, style),
    ),
    separator(),
    text(`**${words.afterwards}**`, figuresText(stays, figures.both, style)),
    text(small(words.mergeHint)),
  ];
  const merge = button(mergeRoute.id({ guest, target }), words.merge, { style: 'primary' });
  return view(container(blocks, COLOURS.blue), row(merge));
}

export function unlinkView(link: Link, figures: Record<'guest' | 'target', Figures>, style: Style): View {
  const words = changeWords[style.language];
  const [guest, target] = [inert(link.name), style.names.inert(link.target)];
  const blocks = [
    text(
      `### ${words.askUnlink(guest, target)}`,
      `**${words.afterwards}**`,
      figuresText(guest, figures.guest, style),
      figuresText(target, figures.target, style),
    ),
    text(small(words.unlinkHint(target))),
  ];
  const unlink = button(unlinkRoute.id({ ...link }), words.unlink, { style: 'primary' });
  return view(container(blocks, COLOURS.blue), row(unlink));
}
