import { z } from 'zod';
import { changesOn } from '../../../ledger/changes.js';
import { changeWords } from '../../../locales/changes.js';
import { describing } from '../../../locales/language.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import type { Caller } from '../../interactions/context.js';
import { on, route } from '../../interactions/routes.js';
import { changeText } from '../../ui/change.js';
import { COLOURS, container, notice, pageOf, pager, text, type View, view } from '../../ui/components.js';
import { privateStyle } from '../../ui/style.js';

const PAGE = 8;

const changesRoute = route('changes', { page: z.int() });

function changesView(app: App, caller: Caller, wanted: number): View {
  const style = privateStyle(app, caller);
  const words = changeWords[style.language];
  const { items, page, pages } = pageOf(changesOn(app.db, caller.serverId), wanted, PAGE);
  if (items.length === 0) return notice(words.noChanges);
  const blocks = [
    text(`### ${words.changes}`),
    ...items.map((change) => text(changeText(app, change, style))),
    pager(page, pages, (to) => changesRoute.id({ page: to })),
  ];
  return view(container(blocks, COLOURS.blue));
}

export function changesFeature(app: App): Feature {
  return {
    commands: [
      command({
        path: ['ledger', 'changes'],
        description: describing(changeWords)('changes'),
        options: {},
        run: (context) => context.reply.private(changesView(app, context, 0)),
      }),
    ],
    controls: [
      on(changesRoute, (context, { page }) => context.reply.update(changesView(app, context, page))),
    ],
  };
}
