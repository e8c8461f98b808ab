import { hash } from 'node:crypto';
import { SECOND } from '../../../util/clock.js';
import { findEvening } from '../../../ledger/evenings/evenings.js';
import { playerOf } from '../../../ledger/players/players.js';
import type { Language } from '../../../locales/language.js';
import { deleteTable, saveMessages } from '../../../table/store.js';
import { sitterOf, type Table } from '../../../table/table.js';
import { peopleAwaited } from '../../../table/turns.js';
import type { App } from '../../app.js';
import type { Address, Failure, Outcome } from '../../delivery/outcome.js';
import { publicDisplay } from '../../ui/display.js';
import { LiveMessage } from '../../delivery/live-message.js';
import { present, type View } from '../../ui/components.js';
import { Private } from './private.js';
import { resultOf } from './results.js';
import { type Hindrances, sceneOf } from './scenes.js';
import { gistOf, type Messages } from './stored.js';
import { boardView, reminderView } from './views/board.js';
import type { Scene } from './views/scene.js';

const RETRY = 15 * SECOND;

/** What lies on a table in Discord: its public message, each player's private one, results and reminders. */
export class Cloth {
  table: Table;
  readonly board: LiveMessage;
  readonly #app: App;
  readonly #unreachable: () => void;
  readonly #openedIn: Language;
  readonly #privates = new Map<number, Private>();
  readonly #hindrances: Hindrances = {};
  readonly #scenes = new Map<Language, Scene>();
  #announced: number;
  #announcing: Promise<void> | undefined;
  #reminder: { since: number; address?: Address | undefined } | undefined;
  #saved: string;
  #cancelRetry: (() => void) | undefined;

  /** `unreachable` is called when the channel is gone for good. */
  constructor(app: App, table: Table, messages: Messages, unreachable: () => void) {
    this.#app = app;
    this.table = table;
    this.#unreachable = unreachable;
    this.#openedIn = findEvening(app.db, table.serverId, table.evening)?.language ?? 'de';
    this.#announced = messages.announced;
    this.#reminder = messages.reminder && { since: table.wait.since, address: messages.reminder };
    this.#saved = gistOf(messages);
    const showing = {
      draw: () => boardView(this.scene()),
      moved: () => this.save(),
      failed: (failure: Failure) => this.#boardFailed(failure),
    };
    this.board = new LiveMessage(app.sender, showing, messages.board);
    for (const { player, language, address } of messages.hands)
      this.#privates.set(player, new Private(app.sender, this, player, language, address));
  }

  /** Without a language, in that of public messages. */
  scene(language = publicDisplay(this.#app, this.table.serverId, this.#openedIn).language): Scene {
    const scene = this.#scenes.get(language) ?? sceneOf(this.#app, this.table, language, this.#hindrances);
    this.#scenes.set(language, scene);
    return scene;
  }

  privateOf(player: number): Private {
    const own = this.#privates.get(player) ?? new Private(this.#app.sender, this, player, this.#openedIn);
    this.#privates.set(player, own);
    return own;
  }

  /** Brings every message up to date, just after the press that made the change has drawn its own answer. */
  show(table = this.table): Promise<void> {
    this.table = table;
    this.#scenes.clear();
    return Promise.resolve().then(() => this.#sync());
  }

  hideNames(): void {
    if (this.#hindrances.namesBlocked) return;
    this.#hindrances.namesBlocked = true;
    this.#app.background('Redrawing a table', () => this.show());
  }

  /** Posts the result of the last deal, unless that has been done. */
  async announce(send: (view: View, key: string) => Promise<Outcome>): Promise<void> {
    while (this.#announcing) await this.#announcing;
    const scene = this.scene();
    const { position, inMidHand, current } = scene.table;
    if (inMidHand || current?.hand.phase !== 'over' || position.handNumber <= this.#announced) return;
    const key = `result ${this.table.evening} ${position.handNumber}`;
    const posting = async (): Promise<void> => {
      const outcome = await send(await resultOf(this.#app, this.table.channelId, scene, current), key);
      if (outcome.ok) this.#announced = position.handNumber;
      this.#posted(outcome);
    };
    this.#announcing = posting().finally(() => (this.#announcing = undefined));
    await this.#announcing;
  }

  /** Losing this write costs no more than a message posted again, so it must not fail a move. */
  save(): void {
    const messages: Messages = {
      board: this.board.address,
      reminder: this.#reminder?.address,
      announced: this.#announced,
      hands: Array.from(this.#privates, ([player, own]) => ({
        player,
        language: own.language,
        address: own.screen.address,
      })),
    };
    const gist = gistOf(messages);
    if (gist === this.#saved) return;
    this.#saved = gist;
    this.#app.background('Saving where a table’s messages are', () =>
      saveMessages(this.#app.db, this.table.id, JSON.stringify(messages)),
    );
  }

  async #sync(): Promise<void> {
    const { table } = this;
    const awaited = peopleAwaited(table);
    const privates = Array.from(this.#privates, ([player, { screen }]) =>
      awaited.includes(player) ? screen.refreshNow() : screen.refresh(),
    );
    for (const player of this.#privates.keys())
      if (!sitterOf(table, player) && !table.queue.includes(player)) this.#privates.delete(player);
    await Promise.all([...privates, table.closed === 'unreachable' ? undefined : this.#syncChannel()]);
    if (table.closed) deleteTable(this.#app.db, table.id);
  }

  async #syncChannel(): Promise<void> {
    const board = this.board.address || this.board.isMoving ? this.board.refresh() : this.#repost();
    await Promise.all([board, this.#remind(), this.announce((view, key) => this.#post(view, key))]);
  }

  #post(view: View, key?: string): Promise<Outcome> {
    return this.#app.sender.post(
      this.table.channelId,
      view,
      hash('md5', `${this.table.channelId} ${key ?? Math.random()}`).slice(0, 24),
    );
  }

  async #repost(): Promise<void> {
    if (this.#hindrances.trouble && this.#cancelRetry) return;
    this.#posted(await this.board.move((view) => this.#post(view)));
  }

  /** One mention for each wait, taken away when the wait is over. */
  async #remind(): Promise<void> {
    const { db, sender } = this.#app;
    const { wait, serverId, closed } = this.table;
    const since = wait.reminded && !closed ? wait.since : undefined;
    if (since === this.#reminder?.since) return;
    if (this.#reminder?.address) void sender.delete(this.#reminder.address);
    const reminder: { since: number; address?: Address } | undefined =
      since === undefined ? undefined : { since };
    this.#reminder = reminder;
    const userIds = present(
      peopleAwaited(this.table).map((player) => playerOf(db, serverId, player).userId ?? undefined),
    );
    if (!reminder || userIds.length === 0) return this.save();
    const outcome = await this.#post(
      reminderView(this.scene(), userIds),
      `reminder ${this.table.evening} ${since}`,
    );
    if (outcome.ok && this.#reminder !== reminder) void sender.delete(outcome.value);
    else if (outcome.ok) reminder.address = outcome.value;
    this.#posted(outcome);
  }

  /** After any new message in the channel. */
  #posted(outcome: Outcome): void {
    const trouble =
      !outcome.ok && outcome.refusal.code === 'missing-permission' ? outcome.refusal : undefined;
    const hasChanged = Boolean(trouble) !== Boolean(this.#hindrances.trouble);
    this.#hindrances.trouble = trouble;
    this.save();
    if (!outcome.ok && (outcome.refusal.code === 'channel-gone' || outcome.refusal.code === 'archived'))
      this.#unreachable();
    else if (!outcome.ok && outcome.refusal.code === 'blocked') this.hideNames();
    else if (!outcome.ok) this.#retryLater();
    if (!hasChanged) return;
    this.#scenes.clear();
    for (const screen of [this.board, ...Array.from(this.#privates.values(), (own) => own.screen)])
      this.#app.background('Redrawing a table', () => screen.refresh());
  }

  /** A missing permission is not asked about again until something happens, since refusals lead to a ban. */
  #retryLater(): void {
    this.#cancelRetry ??= this.#app.after(RETRY, 'Redrawing a table', () => {
      this.#cancelRetry = undefined;
      return this.#hindrances.trouble || this.table.closed ? undefined : this.show();
    });
  }

  async #boardFailed({ code: why }: Failure): Promise<void> {
    if (why === 'blocked') this.hideNames();
    if (why === 'channel-gone') this.#unreachable();
    if (!this.board.address || (why !== 'message-gone' && why !== 'archived')) return;
    // A new message also wakes an archived thread.
    if (why === 'message-gone') this.board.address = undefined;
    if (!this.table.closed) await this.#repost();
  }
}
