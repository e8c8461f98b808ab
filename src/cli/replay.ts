import type { Command } from 'commander';
import { type HandRecord, recordSchema } from '../engine/record.js';
import { replay } from '../engine/replay.js';
import { unfairness } from '../ledger/journal/fair-deal.js';
import { type Answer, answerRecords } from './records.js';

export function replayAnswer(record: HandRecord): Answer {
  const replayed = replay(record);
  if ('error' in replayed) return { ...replayed };
  const error = unfairness(record);
  if (error) return { error };
  const { result, price } = replayed;
  return {
    points: result.points,
    runners: price.runners,
    payout: price.payout,
    ...(record.fair && { fair: true }),
  };
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('check hand records card by card, and print points, runners and payout')
    .argument('<file>', 'JSON Lines, or - for standard input')
    .action((file: string) => answerRecords(file, recordSchema, replayAnswer));
}
