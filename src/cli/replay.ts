import type { Command } from 'commander';
import { type HandRecord, recordSchema } from '../engine/record.js';
import { fairReplay } from '../ledger/journal/fair-deal.js';
import { type Answer, answerRecords } from './records.js';
import { ok } from '../util/attempt.js';

export function replayAnswer(record: HandRecord): Answer {
  const replayed = fairReplay(record);
  if (!replayed.ok) return replayed;
  const { result, price } = replayed.value;
  return ok({
    points: result.points,
    runners: price.runners,
    payout: price.payout,
    ...(record.fair && { fair: true }),
  });
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('check hand records card by card, and print points, runners and payout')
    .argument('<file>', 'JSON Lines, or - for standard input')
    .action((file: string) => answerRecords(file, recordSchema, replayAnswer));
}
