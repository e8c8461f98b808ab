import { DefaultRestOptions, type RESTOptions } from 'discord.js';
import { type Break, withBreak } from '../../util/breaks.js';
import { SECOND } from '../../util/clock.js';
import { Latch } from '../../util/latch.js';
import { pauseAfter, type Pauses } from '../../util/retry.js';
import { type Application, askApplication, BAD_TOKEN } from './ask.js';
import { type Check, endpointCheck } from './checks.js';
import type { GatewayParts } from './parts.js';

const PROBE_PAUSES: Pauses = { first: 2 * SECOND, longest: 15 * SECOND };
/** An answer this recent needs no probe. */
const FRESH = SECOND;
/** An outage is taken to have begun at the last answer, but no longer than this before it was noticed. */
const UNNOTICED = 15 * SECOND;
/** A token that is refused for so long on end has been reset. */
const TOKEN_PATIENCE = 10 * SECOND;

const ANSWERING: Check = { ok: true, line: 'Discord answers requests.' };

/** Sees every request of the bot, and so knows when Discord's API could not take a click or show a message. */
export class ApiWatch {
  breaks: readonly Break[] = [];
  readonly #parts: GatewayParts;
  readonly #worked = new Latch();
  #workedAt: number;
  #brokenSince: number | undefined;
  #refusedSince: number | undefined;
  /** Whether clicks go to an Interactions Endpoint URL. */
  #isDiverted = false;
  #isProbing = false;

  constructor(parts: GatewayParts, application: Application) {
    this.#parts = parts;
    this.#workedAt = parts.clock.now();
    this.#learn(application);
  }

  readonly makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
    const { login, clock, giveUp } = this.#parts;
    const response = await (login.makeRequest ?? DefaultRestOptions.makeRequest)(url, init).catch(
      (error: unknown) => {
        this.#fail('Discord cannot be reached. Check the network of this host.');
        throw error;
      },
    );
    if (response.status >= 500) {
      this.#fail(`Discord is out of order (${response.status}). See discordstatus.com.`);
      return response;
    }
    const bearsToken = init.headers !== undefined && 'Authorization' in init.headers;
    if (!bearsToken || response.status !== 401) {
      if (bearsToken) this.#refusedSince = undefined;
      this.#succeed();
      return response;
    }
    this.#refusedSince ??= clock.now();
    if (clock.now() - this.#refusedSince >= TOKEN_PATIENCE) giveUp(BAD_TOKEN);
    this.#fail('Discord has just refused the token (401). If it goes on doing so, the bot stops.');
    // At a 401 discord.js forgets the token for good. A 503 it tries again.
    await response.arrayBuffer();
    return new Response(null, { status: 503 });
  };

  /** Resolves once the API is seen to work. */
  working(): Promise<void> {
    if (this.#brokenSince === undefined && this.#parts.clock.now() - this.#workedAt <= FRESH)
      return Promise.resolve();
    const worked = this.#worked.wait();
    if (!this.#isProbing) void this.#parts.work.run('Asking Discord', () => this.#probe(1));
    return worked;
  }

  #fail(line: string): void {
    this.#parts.findings.note('api', { ok: false, line });
    this.#break();
  }

  #break(): void {
    const { clock, work } = this.#parts;
    this.#brokenSince ??= Math.max(this.#workedAt, clock.now() - UNNOTICED);
    if (this.#isProbing) return;
    this.#isProbing = true;
    work.after(PROBE_PAUSES.first, 'Asking Discord', () => this.#probe(2));
  }

  #succeed(): void {
    if (this.#refusedSince !== undefined) return;
    this.#parts.findings.note('api', ANSWERING);
    if (this.#isDiverted) return;
    this.#workedAt = this.#parts.clock.now();
    if (this.#brokenSince !== undefined)
      this.breaks = withBreak(this.breaks, { from: this.#brokenSince, to: this.#workedAt });
    this.#brokenSince = undefined;
    this.#worked.release();
  }

  #learn(application: Application): void {
    const check = endpointCheck(application);
    this.#parts.findings.note('endpoint', check);
    this.#isDiverted = !check.ok;
    if (this.#isDiverted) this.#break();
    else this.#succeed();
  }

  async #probe(tries: number): Promise<void> {
    const { login, work } = this.#parts;
    this.#isProbing = true;
    const answer = await askApplication({ ...login, makeRequest: this.makeRequest });
    if (answer.ok) this.#learn(answer.value);
    this.#isProbing = this.#brokenSince !== undefined;
    if (!this.#isProbing) return;
    const pause = Math.max(pauseAfter(tries, PROBE_PAUSES), answer.ok ? 0 : (answer.refusal.wait ?? 0));
    work.after(pause, 'Asking Discord', () => this.#probe(tries + 1));
  }
}
