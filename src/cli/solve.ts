import type { Command } from 'commander';
import { BEST, pointsIn, type Tally, WORST } from '../computer/bits/tally.js';
import { CONTRACTS, isForPoints } from '../engine/contracts.js';
import { isOver } from '../engine/play.js';
import { type HandRecord, recordSchema } from '../engine/record.js';
import { badRecord, playOf } from '../engine/replay.js';
import { type Answer, answerRecords, type Fields } from './records.js';
import { ok } from '../util/attempt.js';

async function solveAnswer(record: HandRecord): Promise<Answer> {
  const played = playOf(record);
  if (!played.ok) return played;
  const play = played.value;
  if (isOver(play)) return badRecord('the hand is over, so there is no card to play');
  if (CONTRACTS[play.contract.kind].sides === 'each')
    return badRecord('a Ramsch has four sides, and so no perfect play');

  const { solve } = await import('../computer/solver/solve.js');
  const tallies = [...solve(play)];
  const byCard = (valueOf: (tally: Tally) => number | boolean): Fields =>
    Object.fromEntries(tallies.map(([card, tally]) => [card, valueOf(tally)]));
  if (!isForPoints(play.contract)) return ok({ wins: byCard((tally) => tally === BEST) });
  const schwarz = tallies.filter(([, tally]) => tally === BEST || tally === WORST).map(([card]) => card);
  return ok({ values: byCard(pointsIn), ...(schwarz.length > 0 && { schwarz }) });
}

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('print what each legal card of an unfinished hand is worth with open cards')
    .argument('<file>', 'JSON Lines, or - for standard input')
    .action((file: string) => answerRecords(file, recordSchema, solveAnswer));
}
