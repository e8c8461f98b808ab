import type { Command } from 'commander';
import { CommandFailure } from './failure.js';

export function addPrice(program: Command): void {
  program
    .command('price')
    .description('price a result as players say it, under the default rules')
    .requiredOption('--players <names>', 'three to seven names from the dealer, separated by commas')
    .option('--json', 'print `payout` in the order of the players, or `error` and the `likely` readings')
    .argument('<text...>', 'for example "Anna mit Sepp, Schneider, mit 3"')
    // Plain amounts may begin with a minus.
    .allowUnknownOption()
    .action(async (words: string[], { players, json }: { players: string; json?: boolean }) => {
      const { quote } = await import('./price-quote.js');
      const quoted = quote(words.join(' '), players);
      if (!quoted.ok) {
        const { error, text, likely } = quoted.refusal;
        const offers = likely.map(({ reading }) => `\nDid you mean: ${reading}`).join('');
        if (!json) throw new CommandFailure(`${error}\n  ${text}${offers}`);
        process.exitCode = 1;
        console.log(JSON.stringify({ error, text, ...(likely.length > 0 && { likely }) }));
      } else {
        const { receipt, ...answer } = quoted.value;
        console.log(json ? JSON.stringify(answer) : receipt);
      }
    });
}
