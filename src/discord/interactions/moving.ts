import { moveInto } from '../../ledger/moving/moves.js';
import { movingWords } from '../../locales/moving.js';
import type { App } from '../app.js';
import type { ServerInteraction } from './context.js';
import type { Handler } from './routes.js';

/**
 * Answers in the handler's place while a server holds only part of a file. After a move, buttons on older messages
 * carry the ids of another database, and would change the wrong entry.
 */
export function stoppedByMove(
  app: App,
  { guild_id: serverId, message }: ServerInteraction,
): Handler | undefined {
  const move = moveInto(app.db, serverId);
  if (!move) return undefined;
  if (move.state === 'done')
    return message && Date.parse(message.timestamp) < move.at
      ? ({ reply, language }) => reply.private(movingWords[language].beforeMove)
      : undefined;
  const { state } = move;
  return async ({ reply, language }) => {
    await reply.private(movingWords[language][state]);
    if (state === 'brokenOff' && !app.jobs.isFull) await app.jobs.run('clearMove', serverId);
  };
}
