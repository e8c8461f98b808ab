import { randomBytes } from 'node:crypto';
import type { RESTOptions } from 'discord.js';
import { SECOND } from '../util/clock.js';

export interface Login {
  readonly token: string;
  /** Discord's own API unless given. */
  readonly apiUrl?: string;
  /** How a request travels, if not in discord.js's own way. */
  readonly makeRequest?: RESTOptions['makeRequest'];
  /** This process's part of the servers. Without it, it runs as many shards as Discord asks for. */
  readonly shards?: { readonly ids: readonly number[]; readonly count: number };
}

export interface Config {
  /** How long a computer player thinks about a move. A number of sampled deals makes it repeatable. */
  readonly computerEffort: { readonly ms: number } | { readonly worlds: number };
  /** Whether a server may show amounts as euros or dollars. */
  readonly allowCurrencies: boolean;
  readonly uploadEmojis: boolean;
  /** What one user may send. */
  readonly interactionsPerMinute: number;
  /** The secret behind a deal: 64 hex digits. */
  readonly newSeed: () => string;
}

export const DEFAULT_CONFIG: Config = {
  computerEffort: { ms: SECOND },
  allowCurrencies: false,
  uploadEmojis: true,
  interactionsPerMinute: 1200,
  newSeed: () => randomBytes(32).toString('hex'),
};
