import type { RequestListener } from 'node:http';
import type { Clock } from '../util/clock.js';
import { Api } from './api/api.js';
import type { Network } from './api/limits.js';
import { Actor } from './client/actor.js';
import type { Channel, User } from './community.js';
import { Faults } from './faults.js';
import { GatewayFaults } from './gateway-faults.js';
import { listen } from './http.js';
import { type Change, SandboxState } from './state.js';

export type { LoggedRequest } from './api/api.js';
export { type Network, REAL_NETWORK } from './api/limits.js';
export type { Actor } from './client/actor.js';
export type { Channel, Guild, User } from './community.js';
export { ClientRefusal } from './errors.js';
export type { Outcome } from './interactions.js';
export type { CommandOption, RegisteredCommand } from './schema/commands.js';
export type { Button, Component, Select } from './schema/components.js';
export type { Field, Modal } from './schema/modal.js';
export type { SeenMessage } from './seen.js';

export interface SandboxOptions {
  readonly clock: Clock;
  /** By default, any that is free. */
  readonly port?: number;
  readonly botName?: string;
  /** How many shards it asks a bot to run. */
  readonly shards?: number;
  /** Whether `api.requests` and `api.mistakes` are kept. */
  readonly keepsLog?: boolean;
  /** Latency and rate limits, such as `REAL_NETWORK`. By default there are none. */
  readonly network?: Network;
}

/** A stand-in for Discord on loopback. It knows nothing of the bot that logs in. */
export class Sandbox extends SandboxState {
  readonly api: Api;
  readonly faults: Faults;
  readonly gatewayFaults: GatewayFaults;
  /** Gets every request that is not for Discord. */
  page: RequestListener = (_, response) => response.writeHead(404).end();
  close = (): Promise<void> => Promise.resolve();
  readonly #actors = new Map<string, Actor>();

  constructor({ clock, botName = 'Bot', shards = 1, keepsLog = true, network }: SandboxOptions) {
    super(clock, botName, shards);
    this.api = new Api(this, keepsLog, network);
    this.faults = new Faults(this, this.api);
    this.gatewayFaults = new GatewayFaults(this.gateway, this.faults);
  }

  /** For discord.js's `rest.api`. */
  get apiUrl(): string {
    return `${this.url}/api`;
  }

  /** The same object for the same pair. */
  actor(user: User, channel: Channel): Actor {
    const key = `${user.id} ${channel.id}`;
    const actor = this.#actors.get(key) ?? new Actor(this, user, channel);
    this.#actors.set(key, actor);
    return actor;
  }

  /** Calling the function returned removes the listener. */
  subscribe(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const sandbox = new Sandbox(options);
  sandbox.close = await listen(sandbox, sandbox.api, options.port ?? 0, (request, response) =>
    sandbox.page(request, response),
  );
  return sandbox;
}
