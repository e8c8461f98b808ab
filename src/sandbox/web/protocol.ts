// What the page and its server say to each other. The page imports these as types only.
import { z } from 'zod';
import type { Modal, RegisteredCommand, SeenMessage } from '../index.js';

export interface Named {
  id: string;
  name: string;
}

export interface Person extends Named {
  locale: string;
}

export interface Server extends Named {
  users: Person[];
  roles: Named[];
  channels: Named[];
}

export interface PageOptions {
  title: string;
  /** Whole command lines, offered at the top of every channel. */
  suggestions: readonly string[];
}

export interface World extends PageOptions {
  bot: Named;
  servers: Server[];
}

/** A user who looks at a channel. */
export const viewerSchema = z.object({ userId: z.string(), channelId: z.string() });
export type Viewer = z.infer<typeof viewerSchema>;

export interface ViewUpdate {
  /** The ids of the messages in sight, oldest first. */
  order: string[];
  changed: SeenMessage[];
  form: Modal | undefined;
  commands: RegisteredCommand[] | undefined;
}

/** One event of the stream. `world` and `commands` come only when they have changed. */
export interface Update {
  now: number;
  world: World | undefined;
  views: (Viewer & ViewUpdate)[];
}

const upload = z.object({ name: z.string(), base64: z.base64() });
export type Upload = z.infer<typeof upload>;

const value = z.union([z.string(), z.number(), z.boolean(), upload]);
export type Value = z.infer<typeof value>;

const fieldValue = z.union([z.string(), z.boolean(), z.array(z.string()), z.array(upload)]);
export type FieldValue = z.infer<typeof fieldValue>;

const command = { path: z.string(), options: z.record(z.string(), value) };
const component = { messageId: z.string(), customId: z.string() };

export const actionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('command'), ...command }),
  z.object({ kind: z.literal('autocomplete'), ...command, focused: z.string() }),
  z.object({ kind: z.literal('press'), ...component }),
  z.object({ kind: z.literal('choose'), ...component, values: z.array(z.string()) }),
  z.object({ kind: z.literal('submit'), fields: z.record(z.string(), fieldValue) }),
  z.object({ kind: z.literal('cancel') }),
  z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
  z.object({ kind: z.literal('language'), locale: z.enum(['de', 'en-US']) }),
]);
export type Action = z.infer<typeof actionSchema>;

export interface Choice {
  name: string;
  value: string | number;
}

export type Answer =
  | { kind: 'done' | 'posted' | 'unanswered' }
  | { kind: 'choices'; choices: Choice[] }
  | { kind: 'refused'; reason: string };
