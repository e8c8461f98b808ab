import { type Clock, MINUTE, SECOND } from '../../util/clock.js';
import { pauseAfter, type Pauses } from '../../util/retry.js';
import type { Login } from '../config.js';
import type { Work } from '../work.js';
import type { Trouble } from './ask.js';
import type { Findings } from './findings.js';

/** What every part of the connection is made from. */
export interface GatewayParts {
  readonly login: Login;
  readonly clock: Clock;
  readonly work: Work;
  readonly findings: Findings;
  /** Discord has said no, and asking again would not help. The line is for the operator. */
  readonly giveUp: (line: string) => void;
}

const ASKING_PAUSES: Pauses = { first: 5 * SECOND, longest: 5 * MINUTE };

/** How long to leave Discord alone after so many failures in a row, and a line that says so. */
export function retryOf({ line, wait = 0 }: Trouble, failures: number): { line: string; pause: number } {
  return {
    line: `${line} The bot keeps trying.`,
    pause: Math.max(wait, pauseAfter(failures, ASKING_PAUSES)),
  };
}
