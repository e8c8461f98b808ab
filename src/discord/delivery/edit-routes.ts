import { type Cache, newCache } from '../../util/cache.js';
import { type Clock, HOUR, MINUTE } from '../../util/clock.js';
import type { Address, Token } from './outcome.js';

/** Discord gives 15 minutes. The rest is for a request that is held up on its way. */
export const TOKEN_LIFETIME = 14.5 * MINUTE;

/** Of a token's edits, the last ones are kept for what somebody is waiting for, such as their turn. */
const KEPT_FOR_URGENT = 2;

/** What Discord's headers say of a rate limit: so many requests are left for so many milliseconds. */
export interface Allowance {
  readonly left: number;
  readonly lasts: number;
}

/** The two ways to a message, its newest token and its channel, and how many edits each has left. */
export class EditRoutes {
  readonly #clock: Clock;
  /** By message. */
  readonly #tokens: Cache<Token>;
  readonly #deadTokens: Cache<true>;
  /** By token or channel, and by message for one that is too old for more edits by its channel. */
  readonly #allowances: Cache<{ readonly left: number; readonly endsAt: number }>;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#tokens = newCache(clock, TOKEN_LIFETIME);
    this.#deadTokens = newCache(clock, TOKEN_LIFETIME);
    this.#allowances = newCache(clock, HOUR);
  }

  keep(address: Address & { token: Token }): Address {
    this.#tokens.set(address.messageId, address.token);
    return address;
  }

  forget({ messageId }: Address): void {
    this.#tokens.delete(messageId);
  }

  drop({ value }: Token): void {
    this.#deadTokens.set(value, true);
  }

  isLive({ value, expiresAt }: Token): boolean {
    return this.#clock.now() < expiresAt && !this.#deadTokens.has(value);
  }

  liveToken({ messageId, token }: Address): Token | undefined {
    return [this.#tokens.get(messageId), token].find((each) => each && this.isLive(each));
  }

  /** None means by the channel. A token goes first, since it is free of the bot's 50 requests a second. */
  tokenForEdit(address: Address): Token | undefined {
    const token = this.liveToken(address);
    return token && this.#pauseByToken(token) <= this.#pauseByChannel(address) ? token : undefined;
  }

  /** How long an edit that is not urgent should wait. */
  pause(address: Address): number {
    const token = this.liveToken(address);
    if (token) return Math.min(this.#pauseByToken(token), this.#pauseByChannel(address));
    return address.ephemeral ? 0 : this.#pause(address.channelId, 0);
  }

  note({ channelId }: Address, token: Token | undefined, { left, lasts }: Allowance): void {
    const key = token?.value ?? channelId;
    if (left > KEPT_FOR_URGENT) this.#allowances.delete(key);
    else this.#allowances.set(key, { left, endsAt: this.#clock.now() + lasts });
  }

  noteTooOld({ messageId }: Address): void {
    this.#allowances.set(messageId, { left: 0, endsAt: this.#clock.now() + HOUR });
  }

  #pauseByToken({ value }: Token): number {
    return this.#pause(value, KEPT_FOR_URGENT);
  }

  #pauseByChannel({ ephemeral, channelId, messageId }: Address): number {
    return ephemeral ? Infinity : Math.max(this.#pause(channelId, 0), this.#pause(messageId, 0));
  }

  #pause(key: string, kept: number): number {
    const allowance = this.#allowances.get(key);
    return allowance && allowance.left <= kept ? Math.max(0, allowance.endsAt - this.#clock.now()) : 0;
  }
}
