import type { Reply } from './api/limits.js';
import type { Faults, Match } from './faults.js';
import type { Gateway, GatewayHost } from './gateway.js';

const FIREWALL: Reply = { status: 403, body: '<h1>Blocked</h1>' };
const UNAUTHORIZED: Reply = { status: 401, body: { code: 0, message: '401: Unauthorized' } };

/** What can go wrong with a bot's login and its link, brought about on purpose. */
export class GatewayFaults {
  readonly #gateway: Gateway;
  readonly #faults: Faults;

  constructor(gateway: Gateway, faults: Faults) {
    this.#gateway = gateway;
    this.#faults = faults;
  }

  /** Those hosts answer every handshake with a 503. Connections that are open stay so. */
  refuseHandshakes(...hosts: GatewayHost[]): void {
    for (const host of hosts) this.#gateway.refusing.add(host);
  }

  /** The open connections carry nothing more either way, and nobody is told. */
  dieSilently(): void {
    this.#gateway.cut((socket) => socket.removeAllListeners('message').pause());
  }

  /** Every session, old or new, is ended at once and cannot be resumed. */
  flap(): void {
    this.#gateway.isFlapping = true;
    this.#gateway.drop();
  }

  /** A 403 in HTML, as the firewall in front of Discord sends. */
  block(match: Match): void {
    this.#faults.answer(match, FIREWALL);
  }

  /** A 401 for a token that is sound. It strikes only requests that bear the token. */
  doubtToken(times = 1): void {
    this.#faults.answer({ on: 'any', where: ({ global }) => global, times }, UNAUTHORIZED);
  }

  /** The hosts take connections and keep sessions again. A link that has died stays dead. */
  clear(): void {
    this.#gateway.refusing.clear();
    this.#gateway.isFlapping = false;
  }
}
