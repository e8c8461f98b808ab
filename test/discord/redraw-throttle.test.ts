import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Turnstile } from '../../src/discord/delivery/redraw-throttle.js';

it('lets everyone through in order, and the event loop turn in between', async () => {
  const turnstile = new Turnstile();
  const crowd = Array.from({ length: 50 }, (_, at) => at);
  const through: number[] = [];
  const passing = crowd.map((at) => turnstile.pass().then(() => through.push(at)));
  await setImmediate();
  expect(through.length).toBeLessThan(10);
  await Promise.all(passing);
  expect(through).toEqual(crowd);
});
