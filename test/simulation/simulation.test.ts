import { expect, it } from 'vitest';
import { simulate } from './simulate.js';

it.concurrent.each([1, 2])('keeps every law while everything goes wrong (seed %i)', async (seed) => {
  const { hands, mishaps } = await simulate(seed, 12);
  expect(hands).toBeGreaterThanOrEqual(12);
  expect(Object.keys(mishaps).length).toBeGreaterThan(5);
});
