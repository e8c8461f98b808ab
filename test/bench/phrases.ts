// How labelled phrases are read: `npx tsx test/bench/phrases.ts FILE.jsonl [--list]`.
// A line has `text`, `players`, and `payout` or `refuse`. With `mayAsk`, offering readings is right too.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { quote } from '../../src/cli/price-quote.js';

const [file, list] = process.argv.slice(2);
const lines = readFileSync(file!, 'utf8').trim().split('\n');
const counts = { right: 0, asked: 0, refused: 0, wrong: 0 };
let offered = 0;
let slowest = 0;
for (const { text, players, payout, mayAsk } of lines.map((line) => JSON.parse(line))) {
  const began = performance.now();
  const quoted = quote(text, players.join(','));
  slowest = Math.max(slowest, performance.now() - began);
  const likely = quoted.ok ? [] : quoted.refusal.likely;
  const missed = likely.length > 0 ? 'asked' : 'refused';
  const isRight = quoted.ok
    ? isDeepStrictEqual(quoted.value.payout, payout)
    : !payout || (mayAsk && missed === 'asked');
  const verdict = isRight ? 'right' : quoted.ok ? 'wrong' : missed;
  counts[verdict]++;
  if (verdict === 'asked' && likely.some((each) => isDeepStrictEqual(each.payout, payout))) offered++;
  if (list && !isRight)
    console.log(
      verdict,
      '|',
      text,
      '|',
      quoted.ok ? `${quoted.value.reading} | ${payout}` : quoted.refusal.error,
    );
}
console.log({
  phrases: lines.length,
  ...counts,
  askedWithTheRightReading: offered,
  slowestMs: Math.round(slowest),
});
