import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { RedrawThrottle } from '../../src/discord/delivery/redraw-throttle.js';

it('lets everyone through in order, and the event loop turn in between', async () => {
  const throttle = new RedrawThrottle();
  const crowd = Array.from({ length: 50 }, (_, at) => at);
  const through: number[] = [];
  const passing = crowd.map((at) => throttle.pass().then(() => through.push(at)));
  await setImmediate();
  expect(through.length).toBeLessThan(10);
  await Promise.all(passing);
  expect(through).toEqual(crowd);
});
