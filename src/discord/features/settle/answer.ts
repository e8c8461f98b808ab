import type { Request } from '../../../ledger/players/rights.js';
import type { OnSheet } from '../../../ledger/score-sheet/access.js';
import { type SettleRefusal, settleWords } from '../../../locales/settle.js';
import type { App } from '../../app.js';
import type { Context } from '../../interactions/context.js';

/** A command or a press, as the ledger takes it and with all that it takes to answer. */
export type Asking = Context & Request & { readonly app: App };

export function asking(app: App, context: Context): Asking {
  return { app, at: app.clock.now(), ...context };
}

export function refuse({ reply, language }: Context, code: SettleRefusal): Promise<unknown> {
  return reply.private(settleWords[language].refusals[code]);
}

/** Goes on with what was found, or says in private why nothing was. */
export function given<Value>(
  context: Context,
  found: OnSheet<Value>,
  then: (value: Value) => unknown,
): unknown {
  return found.ok ? then(found.value) : refuse(context, found.refusal.code);
}

/** A change is answered by the public messages that it owes. */
export function answer(context: Context, change: OnSheet): unknown {
  return given(context, change, () => context.reply.owed());
}
