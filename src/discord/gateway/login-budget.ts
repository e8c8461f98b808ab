import { SECOND } from '../../util/clock.js';
import { askGateway, type GatewayInfo } from './ask.js';
import { budgetCheck, hasLoginLeft, waitForLogin } from './checks.js';
import { type GatewayParts, retryOf } from './parts.js';

/** Discord wants five seconds between the logins of shards that share a bucket. One more is for the handshake. */
const SPACING = 6 * SECOND;

/** Where a shard may log in now, or how long it has to wait before it asks again. */
export type Permit = { readonly url: string } | { readonly wait: number };

/** Every login of every shard is granted here, by Discord's own count of those that are left. */
export class LoginBudget {
  readonly #parts: GatewayParts;
  /** By bucket, when its next shard may log in. */
  readonly #slots = new Map<number, number>();
  #gateway: GatewayInfo;
  #askedAt: number;
  #asking: Promise<void> | undefined;
  #failures = 0;
  #pausedUntil = 0;
  /** Whether the wait that the next login owes has been imposed. */
  #hasWaited = false;

  constructor(parts: GatewayParts, gateway: GatewayInfo) {
    this.#parts = parts;
    this.#gateway = gateway;
    this.#askedAt = parts.clock.now();
  }

  async permit(shard: number): Promise<Permit> {
    const { clock, findings } = this.#parts;
    const now = clock.now();
    const gateway = this.#gateway;
    const limit = gateway.session_start_limit;
    const bucket = shard % limit.max_concurrency;
    const wait = Math.max(this.#pausedUntil, this.#slots.get(bucket) ?? 0) - now;
    if (wait > 0) return { wait };

    if (now - this.#askedAt >= SPACING) {
      await (this.#asking ??= this.#ask().finally(() => (this.#asking = undefined)));
      return this.permit(shard);
    }

    const owed = waitForLogin(gateway);
    if (!hasLoginLeft(gateway) || (owed > 0 && !this.#hasWaited)) {
      findings.note('logins', budgetCheck(gateway));
      this.#hasWaited = true;
      this.#pausedUntil = now + Math.max(owed, SPACING);
      return this.permit(shard);
    }

    this.#hasWaited = false;
    this.#slots.set(bucket, now + SPACING);
    this.#gateway = { ...gateway, session_start_limit: { ...limit, remaining: limit.remaining - 1 } };
    findings.note('logins', {
      ok: true,
      line: `${limit.remaining} of today’s ${limit.total} logins are left.`,
    });
    return { url: gateway.url };
  }

  async #ask(): Promise<void> {
    const { login, clock, findings } = this.#parts;
    const answer = await askGateway(login);
    if (answer.ok) {
      this.#gateway = answer.value;
      this.#askedAt = clock.now();
      this.#failures = 0;
      return;
    }
    const { line, pause } = retryOf(answer.refusal, ++this.#failures);
    findings.note('logins', { ok: false, line });
    this.#pausedUntil = clock.now() + pause;
    if (answer.refusal.code === 'bad-token' && this.#failures > 1) this.#parts.giveUp(answer.refusal.line);
  }
}
