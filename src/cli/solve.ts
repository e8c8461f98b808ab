import type { Command } from 'commander';
import { BEST, pointsIn, type Tally, WORST } from '../computer/bits/tally.js';
import { CONTRACTS, isForPoints } from '../engine/contracts.js';
import { isOver } from '../engine/play.js';
import { type HandRecord, recordSchema } from '../engine/record.js';
import { playOf } from '../engine/replay.js';
import { type Answer, answerRecords } from './records.js';

export async function solveAnswer(record: HandRecord): Promise<Answer> {
  const play = playOf(record);
  if ('error' in play) return { ...play };
  if (isOver(play)) return { error: 'the hand is over, so there is no card to play' };
  if (CONTRACTS[play.contract.kind].sides === 'each')
    return { error: 'a Ramsch has four sides, and so no perfect play' };

  const { solve } = await import('../computer/solver/solve.js');
  const tallies = [...solve(play)];
  const byCard = (valueOf: (tally: Tally) => number | boolean): Answer =>
    Object.fromEntries(tallies.map(([card, tally]) => [card, valueOf(tally)]));
  if (!isForPoints(play.contract)) return { wins: byCard((tally) => tally === BEST) };
  const schwarz = tallies.filter(([, tally]) => tally === BEST || tally === WORST).map(([card]) => card);
  return { values: byCard(pointsIn), ...(schwarz.length > 0 && { schwarz }) };
}

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('print what each legal card of an unfinished hand is worth with open cards')
    .argument('<file>', 'JSON Lines, or - for standard input')
    .action((file: string) => answerRecords(file, recordSchema, solveAnswer));
}
