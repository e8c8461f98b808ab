import type { App, Feature } from './app.js';

/** The parts of the bot, started in this order. */
export const FEATURES: readonly ((app: App) => Feature)[] = [
  // One line a feature.
];
