import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_EFFORT, DEFAULT_LEVEL, type Level, LEVELS } from '../computer/levels.js';
import { partialRecordSchema, viewInRecord } from '../computer/record-view.js';
import { makeMove } from '../engine/moves.js';
import { must } from '../util/must.js';
import { answerRecords } from './records.js';
import { ok } from '../util/attempt.js';

function whole(least: number): (typed: string) => number {
  return (typed) => {
    if (/^\d{1,10}$/.test(typed) && Number(typed) >= least) return Number(typed);
    throw new InvalidArgumentError(`It takes a whole number from ${least}.`);
  };
}

export function addAdvise(program: Command): void {
  program
    .command('advise')
    .description('print the card that a computer player would play in an unfinished hand')
    .argument('<file>', 'JSON Lines, or - for standard input')
    .addOption(new Option('--level <level>').choices(LEVELS).default(DEFAULT_LEVEL))
    .option('--seed <number>', 'for the sampled deals', whole(0), 1)
    .option('--ms <number>', 'thinking time for each card', whole(1), DEFAULT_EFFORT.ms)
    .addOption(
      new Option('--worlds <number>', 'a fixed number of sampled deals, for a repeatable answer')
        .argParser(whole(1))
        .conflicts('ms'),
    )
    .action(
      async (
        file: string,
        { level, seed, ms, worlds }: { level: Level; seed: number; ms: number; worlds?: number },
      ) => {
        const { chooseMove } = await import('../computer/sampling/move.js');
        await answerRecords(file, partialRecordSchema, (record) => {
          const view = viewInRecord(record);
          if (!view.ok) return view;
          const move = chooseMove(view.value, level, worlds ? { worlds } : { ms }, seed);
          return ok({ card: makeMove(must(move, 'a card')) });
        });
      },
    );
}
