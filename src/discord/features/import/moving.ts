import type { APIAttachment } from 'discord-api-types/v10';
import { MAX_BYTES } from '../../../ledger/import/problems.js';
import { fileWords, problemText } from '../../../locales/files.js';
import { botWords } from '../../../locales/bot.js';
import { moveRefusalText, movingWords } from '../../../locales/moving.js';
import type { App } from '../../app.js';
import type { Context } from '../../interactions/context.js';
import { button, COLOURS, container, notice, row, text, view } from '../../ui/components.js';
import { publicDisplay } from '../../ui/display.js';
import { inert, small } from '../../ui/text.js';

/** Only a file that may hold a whole server is fetched above the limit for sheets. */
export function sizeRefusal(
  { filename, size }: Pick<APIAttachment, 'filename' | 'size'>,
  { language, uploadLimit }: Context,
): string | undefined {
  if (/\.(jsonl?|gz)$/i.test(filename))
    return size > uploadLimit ? movingWords[language].tooLarge : undefined;
  return size > MAX_BYTES ? problemText({ code: 'too-large' }, language, inert) : undefined;
}

/** Answers an upload that holds a whole server. With `confirm`, a button's id, it is only previewed. */
export async function moveIn(
  app: App,
  context: Context,
  bytes: Uint8Array,
  confirm?: string,
): Promise<unknown> {
  const { serverId, language, reply } = context;
  const words = movingWords[language];
  const dryRun = confirm !== undefined;
  const moved = await app.jobs.run('moveIn', { serverId, bytes, at: app.clock.now(), dryRun });
  if (!moved.ok)
    return reply.update(
      view(text(moveRefusalText(moved.refusal, language, inert), small(fileWords[language].nothingBooked))),
    );
  if (dryRun) {
    const blocks = [
      text(`### ${words.preview}`, words.contents(moved.value), small(words.consequences)),
      row(button(confirm, words.move, { style: 'success' })),
    ];
    return reply.update(view(container(blocks, COLOURS.blue)));
  }
  await reply.update(notice(botWords[language].done));
  const spoken = movingWords[publicDisplay(app, serverId, language).language];
  return reply.public(view(text(spoken.moved, spoken.contents(moved.value), small(spoken.afterwards))));
}
