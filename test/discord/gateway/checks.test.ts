import { expect, it, onTestFinished } from 'vitest';
import { checkDiscord } from '../../../src/discord/gateway/checks.js';
import { startSandbox } from '../../../src/sandbox/index.js';
import { TestClock } from '../../support/clock.js';

async function stage() {
  const sandbox = await startSandbox({ clock: new TestClock() });
  onTestFinished(() => sandbox.close());
  const faults = async (token = sandbox.token) =>
    (await checkDiscord({ token, apiUrl: sandbox.apiUrl })).filter(({ ok }) => !ok).map(({ line }) => line);
  return { sandbox, faults };
}

it('finds nothing wrong with a sound application, and uses up no login', async () => {
  const { sandbox, faults } = await stage();
  expect(await faults()).toEqual([]);
  expect(await faults(`Bot ${sandbox.token}`)).toEqual([]);
  expect(sandbox.gateway.logins.count).toBe(0);
});

it.each(['wrong', 'two\nlines'])('blames the token %j', async (token) => {
  const { faults } = await stage();
  expect(await faults(token)).toEqual([expect.stringContaining('refused DISCORD_TOKEN')]);
});

it('names an Interactions Endpoint URL, and logins that run short', async () => {
  const { sandbox, faults } = await stage();
  sandbox.gateway.endpointUrl = `${sandbox.url}/interactions`;
  sandbox.gateway.logins.leave(34);
  expect(await faults()).toEqual([
    expect.stringContaining('Clear that field'),
    expect.stringContaining('Only 34 of today’s 1000 logins are left, so the next waits 1 hour.'),
  ]);
});
