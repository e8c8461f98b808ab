import { expect, onTestFinished } from 'vitest';
import { violations } from './openapi.js';
import { type Setting, startWorld } from './world.js';

/** A world for one test. The test fails if the bot logs an error or sends what Discord would not take. */
export async function testWorld(setting: Setting = {}) {
  const world = await startWorld(setting);
  onTestFinished(async () => {
    await world.close();
    expect(world.errors).toEqual([]);
    expect(world.sandbox.api.mistakes).toEqual([]);
    expect(violations(world.sandbox.api.requests)).toEqual([]);
  });
  return world;
}
