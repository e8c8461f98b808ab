import type { Logger } from 'pino';
import type { Clock } from '../util/clock.js';
import type { Db } from '../db/open.js';
import type { JobRunner } from '../ledger/jobs/job-runner.js';
import type { Painter } from '../pictures/painter.js';
import type { Command } from './interactions/commands.js';
import type { Config } from './config.js';
import type { MessageSender } from './delivery/message-sender.js';
import type { Outbox } from './delivery/outbox.js';
import type { Session } from './gateway/session.js';
import type { Erasure, Hooks } from './hooks.js';
import type { Emojis } from './ui/emojis.js';
import type { Control } from './interactions/routes.js';

/** What every feature is made from. */
export interface App {
  readonly db: Db;
  readonly clock: Clock;
  readonly log: Logger;
  readonly config: Config;
  readonly discord: Session;
  readonly sender: MessageSender;
  readonly outbox: Outbox;
  readonly emojis: Emojis;
  readonly painter: Painter;
  readonly jobs: JobRunner;
  readonly stopping: AbortSignal;
  /** Work that nobody awaits. A stop waits for it, and a failure is logged as "`what` failed". */
  background(what: string, task: () => unknown): void;
  /** Background work for later. A stop calls it off, and so does the function returned. */
  after(ms: number, what: string, task: () => unknown): () => void;
  /** Lets every feature let go of the data. Await it, then erase. */
  beforeErase(erasure: Erasure): Promise<void>;
}

/** One part of the bot. */
export interface Feature extends Hooks {
  readonly commands?: readonly Command[];
  readonly controls?: readonly Control[];
}
