// What a person does on the sandbox page.
import type { Page } from 'playwright-core';

export async function typeCommand(page: Page, line: string) {
  const box = page.locator('textarea').last();
  await box.fill(line);
  await page.getByRole('button', { name: 'Send', exact: true }).click();
}

/** Passes and plays the first card offered, until there is a result. `wait` lets the others move. */
export async function playToResult(page: Page, wait: () => Promise<unknown>) {
  const offered = page.getByRole('button', {
    name: /^(Deal|Pass|Don’t lay|Decline|Yield|Ramsch|Go on)$|\b[ALHB](A|10|K|O|U|9|8|7)$|(Ace|10|King|Ober|Unter|9|8|7)$/,
    disabled: false,
  });
  while ((await page.getByRole('button', { name: 'Review' }).count()) === 0) {
    // A button can go between being seen and being pressed.
    if ((await offered.count()) > 0)
      await offered
        .last()
        .click({ timeout: 1000 })
        .catch(() => undefined);
    await wait();
  }
}
