import type { Break } from '../../util/breaks.js';
import { type Cache, newCache } from '../../util/cache.js';
import { type Clock, DAY, HOUR } from '../../util/clock.js';
import { Delays } from './delays.js';
import { type Failure, failureOf, type Permission } from './outcome.js';

/** What an interaction says about its channel. */
export interface ChannelFacts {
  readonly serverId: string;
  readonly inThread: boolean;
  readonly inPrivateThread: boolean;
  readonly mayAttach: boolean;
  readonly missingPermission: Permission | undefined;
}

/** A thread that stays locked so long counts as deleted. */
const LONGEST_LOCK = DAY;

/** What the bot knows of the channels that it sends to: from interactions, events and refusals. */
export class Channels {
  readonly delays: Delays;
  readonly #clock: Clock;
  readonly #isMember: (serverId: string) => boolean;
  readonly #facts: Cache<Partial<ChannelFacts>>;
  readonly #refusingUploads: Cache<true>;
  readonly #locked: Cache<{ readonly since: number }>;
  readonly #onOpen: ((channelId: string) => void)[] = [];

  constructor(clock: Clock, isMember: (serverId: string) => boolean, retriedWithin: number) {
    this.delays = new Delays(clock, retriedWithin);
    this.#clock = clock;
    this.#isMember = isMember;
    this.#facts = newCache(clock, HOUR);
    this.#refusingUploads = newCache(clock, HOUR);
    this.#locked = newCache(clock, 3 * LONGEST_LOCK);
  }

  learn(channelId: string, facts: ChannelFacts): void {
    const { serverId, inThread, inPrivateThread, mayAttach, missingPermission } = facts;
    this.#facts.set(channelId, { serverId, inThread, inPrivateThread, mayAttach, missingPermission });
  }

  /** For a channel from which no interaction may have come since the start. */
  locate(channelId: string, serverId: string): void {
    if (!this.#facts.has(channelId)) this.#facts.set(channelId, { serverId });
  }

  serverOf(channelId: string): string | undefined {
    return this.#facts.get(channelId)?.serverId;
  }

  mayAttach(channelId: string): boolean {
    return this.#facts.get(channelId)?.mayAttach !== false && !this.#refusingUploads.has(channelId);
  }

  refusesUploads(channelId: string): void {
    this.#refusingUploads.set(channelId, true);
  }

  /** Why the bot cannot post there unasked, as far as it knows without trying. */
  obstacleIn(channelId: string): Failure | undefined {
    const { serverId, missingPermission: permission } = this.#facts.get(channelId) ?? {};
    if (serverId && !this.#isMember(serverId)) return { code: 'not-member' };
    return permission && { code: 'missing-permission', permission };
  }

  /** Names the cause of an error there, which Discord leaves open, and throws an error that has none. */
  failureIn(channelId: string, error: unknown): Failure {
    const { inThread, inPrivateThread } = this.#facts.get(channelId) ?? {};
    const failure = failureOf(error, inThread ? 'SendMessagesInThreads' : 'SendMessages');
    if (failure.code === 'locked') this.lock(channelId);
    if (failure.code !== 'missing-permission' || failure.permission !== 'ViewChannel') return failure;
    return this.obstacleIn(channelId) ?? (inPrivateThread ? { code: 'not-in-thread' } : failure);
  }

  /** When people there could not see what was sent, or not answer it. */
  breaksIn(channelId: string): Break[] {
    const lock = this.#locked.get(channelId);
    return this.delays.in(channelId, lock?.since);
  }

  isLocked(channelId: string): boolean {
    return this.#locked.has(channelId);
  }

  isLockedForGood(channelId: string): boolean {
    return this.#clock.now() - (this.#locked.get(channelId)?.since ?? Infinity) >= LONGEST_LOCK;
  }

  lock(channelId: string): void {
    if (!this.isLocked(channelId)) this.#locked.set(channelId, { since: this.#clock.now() });
  }

  unlock(channelId: string): void {
    const lock = this.#locked.get(channelId);
    if (!lock) return;
    this.#locked.delete(channelId);
    this.delays.add(channelId, { from: lock.since, to: this.#clock.now() });
    for (const listener of this.#onOpen) listener(channelId);
  }

  onUnlock(listener: (channelId: string) => void): void {
    this.#onOpen.push(listener);
  }
}
