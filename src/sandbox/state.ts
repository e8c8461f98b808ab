import { randomBytes } from 'node:crypto';
import type { Clock } from '../util/clock.js';
import { Community, type Guild, type User } from './community.js';
import { Gateway } from './gateway.js';
import { Interactions } from './interactions.js';
import { guildJson } from './json.js';
import { type ChannelChange, Messages } from './messages.js';
import type { RegisteredCommand } from './schema/commands.js';

export type Change = { readonly kind: 'world' } | ChannelChange;

const DISCORD_EPOCH = Date.UTC(2015, 0, 1);

/** The state that all parts of the sandbox share. */
export class SandboxState {
  readonly clock: Clock;
  readonly bot: User;
  readonly token = `sandbox.${randomBytes(16).toString('hex')}`;
  readonly community = new Community((added) => this.worldChanged(added));
  readonly messages: Messages = new Messages(this);
  readonly interactions: Interactions = new Interactions(this);
  readonly gateway: Gateway;
  readonly emojis = new Map<string, { id: string; name: string; image: Buffer }>();
  readonly listeners = new Set<(change: Change) => void>();
  commands: RegisteredCommand[] = [];
  url = '';
  #serial = 0n;

  constructor(clock: Clock, botName: string, shards: number) {
    this.clock = clock;
    this.bot = { id: '1000000000000000000', name: botName, locale: 'en-US', bot: true };
    this.gateway = new Gateway(this, shards);
  }

  nextId(): string {
    return String((BigInt(Math.floor(this.clock.now()) - DISCORD_EPOCH) << 22n) + ++this.#serial);
  }

  tell(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }

  worldChanged(joined?: Guild): void {
    if (joined) this.gateway.dispatch(joined, 'GUILD_CREATE', guildJson(joined));
    this.tell({ kind: 'world' });
  }
}
