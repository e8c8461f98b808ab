// The real bot and the real discord.js client on the sandbox, with a SQLite file and a clock that tests move.
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { DefaultRestOptions } from 'discord.js';
import { Disk } from '../../src/db/disk.js';
import { type Db, openDatabase } from '../../src/db/open.js';
import { type Bot, startBot } from '../../src/discord/bot.js';
import { type Config, DEFAULT_CONFIG, type Login } from '../../src/discord/config.js';
import { FEATURES } from '../../src/discord/features/index.js';
import { Findings } from '../../src/discord/gateway/findings.js';
import { createLog } from '../../src/discord/log.js';
import {
  type Actor,
  type Channel,
  type Network,
  type Sandbox,
  startSandbox,
  type User,
} from '../../src/sandbox/index.js';
import { TestClock } from './clock.js';
import { seeded } from './random.js';

export interface Setting {
  config?: Partial<Config>;
  locale?: string;
  names?: string[];
  /** Emojis and pictures take a thread and a second, so they are off unless asked for. */
  pictures?: boolean;
  shards?: number;
  network?: Network;
  /** A database file to start from. */
  from?: string;
  seed?: string | number;
}

export class World {
  readonly folder = mkdtempSync(join(tmpdir(), 'schafkopf-test-'));
  readonly database = join(this.folder, 'test.db');
  readonly logs: Record<string, unknown>[] = [];
  readonly findings = new Findings(() => undefined);
  readonly clock;
  readonly sandbox;
  readonly guild;
  readonly channel;
  /** Anna has Manage Server. */
  readonly anna;
  readonly sepp;
  readonly resi;
  readonly tom;
  readonly four;
  db!: Db;
  bot: Bot | undefined;
  /** In place of the disk. */
  flush: (file: number) => Promise<void> = () => setImmediate();
  #disk: Disk | undefined;
  readonly #setting;
  readonly #random;
  #life = { over: false };

  constructor(sandbox: Sandbox, clock: TestClock, setting: Setting) {
    this.sandbox = sandbox;
    this.clock = clock;
    this.#setting = setting;
    this.#random = seeded(setting.seed ?? 1);
    this.guild = sandbox.community.addGuild({ name: 'Wirtshaus' });
    this.channel = this.addChannel('stammtisch');
    const names = setting.names ?? ['Anna', 'Sepp', 'Resi', 'Tom'];
    this.four = names.map((name, at) => this.addPerson(name, { manager: at === 0 }));
    [this.anna, this.sepp, this.resi, this.tom] = this.four as [Actor, Actor, Actor, Actor];
    if (setting.from) copyFileSync(setting.from, this.database);
  }

  addChannel(name: string, within: Channel | Channel['guild'] = this.guild) {
    const channel = this.sandbox.community.addChannel(within, { name });
    if (!this.#setting.pictures) channel.denied.add('AttachFiles');
    return channel;
  }

  addPerson(name: string, { manager = false, channel = this.channel, locale = this.#setting.locale } = {}) {
    return this.actor(this.sandbox.community.addUser(channel.guild, { name, manager, locale }), channel);
  }

  /** Whatever this actor does resolves once the bot has nothing left to do. `sandbox.actor` does not wait. */
  actor(user: User, channel = this.channel): Actor {
    return new Proxy(this.sandbox.actor(user, channel), {
      get: (target, key) => {
        const member = Reflect.get(target, key);
        if (typeof member !== 'function') return member;
        return (...args: unknown[]) => {
          const result = member.apply(target, args);
          return result instanceof Promise
            ? result.then((outcome) => this.settle().then(() => outcome))
            : result;
        };
      },
    });
  }

  async start(login: Partial<Login> = {}) {
    const { sandbox, clock } = this;
    this.#life = { over: false };
    const life = this.#life;
    this.db = openDatabase(this.database);
    this.#disk = new Disk(this.db, (file) => this.flush(file));
    this.db.$client.pragma('synchronous = OFF');
    this.bot = await startBot({
      clock,
      db: this.db,
      disk: this.#disk,
      features: FEATURES,
      findings: this.findings,
      log: createLog('info', {
        write: (line) => {
          if (!life.over) this.logs.push(JSON.parse(line));
        },
      }),
      login: {
        token: sandbox.token,
        apiUrl: sandbox.apiUrl,
        makeRequest: (url, init) =>
          life.over ? Promise.reject(new Error('Killed')) : DefaultRestOptions.makeRequest(url, init),
        ...login,
      },
      config: {
        ...DEFAULT_CONFIG,
        computerEffort: { worlds: 2 },
        interactionsPerMinute: Infinity,
        uploadEmojis: this.#setting.pictures ?? false,
        newSeed: () => Array.from({ length: 64 }, () => this.#random(16).toString(16)).join(''),
        ...this.#setting.config,
      },
    });
    await this.whenOnline();
  }

  async whenOnline() {
    await this.settle();
    while (!this.bot!.online()) await new Promise((resolve) => setTimeout(resolve, 5));
    await this.settle();
  }

  /** Moves the clock until every shard has proved its link alive, and returns how long that took. */
  async reconnected() {
    const from = this.clock.now();
    await this.advance(1);
    const alive = { yet: false };
    void this.bot!.alive().then(() => (alive.yet = true));
    await this.settle();
    while (!alive.yet) await this.advance(250);
    return this.clock.now() - from;
  }

  async settle() {
    await this.sandbox.gateway.delivered();
    await setImmediate();
    await this.bot?.idle();
  }

  advance(ms: number) {
    return this.clock.advance(ms, () => this.settle());
  }

  async stop() {
    const [bot, disk] = [this.bot, this.#disk];
    this.bot = this.#disk = undefined;
    await bot?.stop();
    await disk?.close();
    this.db.$client.close();
  }

  /** As a crash does: from this instant nothing is written, sent or logged. */
  kill() {
    this.#life.over = true;
    this.db.$client.close();
    return this.stop();
  }

  async restart(downtime = 0) {
    await this.kill();
    await this.clock.advance(downtime);
    await this.start();
  }

  get errors() {
    return this.logs.filter(({ level }) => level === 'error');
  }

  async close() {
    this.sandbox.faults.clear();
    await this.stop();
    await this.sandbox.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export async function startWorld(setting: Setting = {}) {
  const clock = new TestClock();
  const world = new World(
    await startSandbox({ clock, botName: 'Schafkopf', shards: setting.shards, network: setting.network }),
    clock,
    setting,
  );
  await world.start();
  return world;
}
