import type { Logger } from 'pino';
import { type MessageKey, onOwed } from '../../db/outbox.js';
import { DAY, MINUTE } from '../../util/clock.js';
import { pauseAfter, type Pauses } from '../../util/retry.js';
import type { Work } from '../work.js';
import { OUTAGE_PAUSES } from './message-sender.js';
import { allOwed, findMessage, forgetOwed, owedIn } from './message-store.js';
import type { Failure, Outcome } from './outcome.js';
import { type Answer, isFinal, type MessageParts, PublicMessages } from './public-messages.js';

/** Discord bans a bot that is refused too often. */
const REFUSAL_PAUSES: Pauses = { first: MINUTE, longest: DAY, factor: 4 };

type OutboxParts = MessageParts & { readonly work: Work; readonly log: Logger };

const nameOf = ({ kind, subject }: MessageKey): string => `${kind} ${subject}`;

/**
 * Decides when the messages that are owed are sent: a channel's posts in order, edits side by side, and
 * whatever has failed again. A job is named after its channel if it posts, and after its message if it edits.
 */
export class Outbox {
  readonly #parts: OutboxParts;
  readonly #messages: PublicMessages;
  /** By name, the last job queued. */
  readonly #jobs = new Map<string, Promise<unknown>>();
  readonly #retries = new Map<string, { failures: number; cancel: () => void }>();
  /** The messages that wait for their turn, and whether each is to be drawn even if its row owes nothing. */
  readonly #waiting = new Map<string, boolean>();
  /** The channels that take no posts. */
  readonly #refusing = new Set<string>();
  /** By channel that has refused something, from when an interaction there is a reason to try again. */
  readonly #resumeAt = new Map<string, number>();

  constructor(parts: OutboxParts) {
    this.#parts = parts;
    this.#messages = new PublicMessages(parts);
    onOwed(parts.db, (key, isUnsaved) => this.#wake(key, isUnsaved));
  }

  /** Takes up what an earlier run has left. */
  start(serves: (serverId: string) => boolean): void {
    for (const row of allOwed(this.#parts.db)) if (serves(row.serverId)) this.#wake(row);
  }

  /** Posts what is owed in the channel, the first as `answer`. Returns what Discord has refused. */
  async answer(channelId: string, answer: Answer): Promise<Failure | undefined> {
    let failure: Failure | undefined;
    await this.#queue(channelId, async () => (failure = await this.#postAll(channelId, answer)));
    return failure?.code === 'unreachable' ? undefined : failure;
  }

  /** An interaction says that the bot may post in the channel. */
  resume(channelId: string): void {
    const { db, clock } = this.#parts;
    if ((this.#resumeAt.get(channelId) ?? Infinity) > clock.now()) return;
    this.#resumeAt.delete(channelId);
    this.#refusing.delete(channelId);
    for (const row of owedIn(db, channelId)) this.#wake(row);
  }

  /** Gives up on a server that has removed the bot. */
  forget(serverId: string): void {
    forgetOwed(this.#parts.db, serverId);
  }

  /** Resolves once all that the server is owed has been tried. */
  async flush(serverId: string): Promise<void> {
    const owed = allOwed(this.#parts.db).filter((row) => row.serverId === serverId);
    await Promise.all(owed.map((row) => this.#queue(nameOf(row), () => this.#update(row, false))));
  }

  #wake({ kind, subject }: MessageKey, isUnsaved = false): void {
    const key = { kind, subject };
    const name = nameOf(key);
    const waiting = this.#waiting.get(name);
    this.#waiting.set(name, isUnsaved || waiting === true);
    if (waiting !== undefined) return;
    void this.#queue(name, async () => {
      // By then the transaction is over, and its handler has had the chance to answer with the message.
      await this.#parts.sender.throttle.pass();
      const always = this.#waiting.get(name) === true;
      this.#waiting.delete(name);
      await this.#update(key, always);
    });
  }

  #queue(name: string, job: () => Promise<unknown>): Promise<unknown> {
    const before = this.#jobs.get(name);
    const done: Promise<unknown> = this.#parts.work
      .run('Sending what is owed', () => (before ? before.then(job) : job()))
      .then(() => this.#jobs.get(name) === done && this.#jobs.delete(name));
    this.#jobs.set(name, done);
    return done;
  }

  async #update(key: MessageKey, always: boolean): Promise<void> {
    const { db } = this.#parts;
    let row = findMessage(db, key);
    if (row?.place) {
      const { channelId } = row;
      await this.#queue(channelId, () => this.#postAll(channelId));
      row = findMessage(db, key);
    }
    const outcome =
      row && (always || row.owed > 0) ? await this.#logged(this.#messages.edit(row)) : undefined;
    const failure = outcome?.ok === false && !isFinal(outcome.refusal) ? outcome.refusal : undefined;
    if (row && (failure || outcome === null))
      this.#retry(nameOf(key), row.channelId, failure, () => this.#wake(key, true));
    else this.#succeeded(nameOf(key));
  }

  async #postAll(channelId: string, answer?: Answer): Promise<Failure | undefined> {
    const { db, sender } = this.#parts;
    if (!answer && this.#refusing.has(channelId)) return undefined;
    const again = (): unknown => {
      this.#refusing.delete(channelId);
      return this.#queue(channelId, () => this.#postAll(channelId));
    };
    let skipped: Failure | undefined;
    let hasThrown = false;
    for (const key of owedIn(db, channelId)) {
      const row = findMessage(db, key);
      if (!row?.place) continue;
      const outcome = await this.#logged(this.#messages.post(row, answer));
      if (outcome === null) {
        hasThrown = true;
      } else if (outcome.ok) {
        this.#refusing.delete(channelId);
        // The rest go by the channel where they may, since only there does Discord drop a repeated post.
        if (outcome.value && sender.mayPost(channelId)) answer = undefined;
        if (findMessage(db, row)?.owed) this.#wake(row);
      } else if (isFinal(outcome.refusal)) {
        skipped = outcome.refusal;
      } else {
        if (outcome.refusal.code !== 'unreachable') this.#refusing.add(channelId);
        this.#retry(channelId, channelId, outcome.refusal, again);
        return outcome.refusal;
      }
    }
    if (hasThrown) this.#retry(channelId, channelId, undefined, again);
    else this.#succeeded(channelId);
    return skipped;
  }

  /** Null after an exception, as from a locked database, which is tried again like an outage. */
  #logged(step: Promise<Outcome<unknown>>): Promise<Outcome<unknown> | null> {
    return step.catch((err: unknown) => {
      this.#parts.log.error({ err }, 'Sending a public message failed');
      return null;
    });
  }

  #retry(name: string, channelId: string, failure: Failure | undefined, job: () => unknown): void {
    const { work, clock, sender } = this.#parts;
    const isRefusal = failure !== undefined && failure.code !== 'unreachable';
    // Where interactions claim that the bot may post and yet it is refused, not every one of them is a reason.
    if (isRefusal) this.#resumeAt.set(channelId, clock.now() + (sender.mayPost(channelId) ? MINUTE : 0));
    const last = this.#retries.get(name);
    last?.cancel();
    const failures = (last?.failures ?? 0) + 1;
    const pause = pauseAfter(failures, isRefusal ? REFUSAL_PAUSES : OUTAGE_PAUSES);
    this.#retries.set(name, { failures, cancel: work.after(pause, 'Sending what is owed', job) });
  }

  #succeeded(name: string): void {
    this.#retries.get(name)?.cancel();
    this.#retries.delete(name);
  }
}
