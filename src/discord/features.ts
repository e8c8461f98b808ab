import type { App, Feature } from './app.js';
import { emojiFeature } from './emojis/feature.js';
import { settleFeature } from './settle/feature.js';
import { tableFeature } from './table/feature.js';

/** The parts of the bot, started in this order. */
export const FEATURES: readonly ((app: App) => Feature)[] = [emojiFeature, tableFeature, settleFeature];
