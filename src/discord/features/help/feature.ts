import { helpWords } from '../../../locales/help.js';
import { describing, type Language } from '../../../locales/language.js';
import { ruleWords } from '../../../locales/rules.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import { on } from '../../interactions/routes.js';
import { practiceRoute } from '../../ui/shared-routes.js';
import { button, COLOURS, container, row, text, type View, view } from '../../ui/components.js';
import { small } from '../../ui/text.js';
import { rulesRoute, rulesView } from '../rules/view.js';

function helpView(language: Language): View {
  const words = helpWords[language];
  const blocks = [
    text('### Schafkopf', words.welcome),
    row(
      button(practiceRoute.id({}), words.practice, { style: 'success' }),
      button(rulesRoute.id({ page: 'cards' }), words.howToPlay),
    ),
    ...words.uses.map((lines) => text(...lines)),
    text(small(words.more)),
  ];
  return view(container(blocks, COLOURS.green));
}

/** For newcomers, and for looking up a price. */
export function guideFeature(app: App): Feature {
  return {
    commands: [
      command({
        path: ['help'],
        description: describing(helpWords)('help'),
        options: {},
        run: ({ reply, language }) => reply.private(helpView(language)),
      }),
      command({
        path: ['rules'],
        description: describing(ruleWords)('rules'),
        options: {},
        run: (context) => context.reply.private(rulesView(app, context, 'prices')),
      }),
    ],
    controls: [on(rulesRoute, (context, { page }) => context.reply.update(rulesView(app, context, page)))],
  };
}
