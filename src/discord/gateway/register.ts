import { RequestMethod, Routes } from 'discord.js';
import { z } from 'zod';
import { HOUR } from '../../util/clock.js';
import { ask } from './ask.js';
import { type GatewayParts, retryOf } from './parts.js';

/** One request replaces them all. Only a command that is new counts towards Discord's 200 a day. */
export async function registerCommands(
  parts: Omit<GatewayParts, 'giveUp'>,
  applicationId: string,
  commands: readonly object[],
  failures = 1,
): Promise<void> {
  const { login, findings, work } = parts;
  const fullRoute = Routes.applicationCommands(applicationId);
  const answer = await ask(login, { method: RequestMethod.Put, fullRoute, body: commands }, z.unknown());
  if (answer.ok)
    return findings.note('commands', { ok: true, line: `${commands.length} commands are registered.` });

  const { line, pause } = retryOf(answer.refusal, failures);
  findings.note('commands', {
    ok: false,
    line: `The commands are not registered, so servers see none or an earlier start’s. ${line}`,
  });
  work.after(answer.refusal.code === 'refused' ? HOUR : pause, 'Registering the commands', () =>
    registerCommands(parts, applicationId, commands, failures + 1),
  );
}
