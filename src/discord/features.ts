import type { App, Feature } from './app.js';
import { emojiFeature } from './emojis/feature.js';
import { exportFeature } from './files/download.js';
import { importFeature } from './files/import.js';
import { guideFeature } from './guide/feature.js';
import { debtsFeature } from './ledger/debts.js';
import { historyFeature } from './ledger/history.js';
import { leaderboardFeature } from './ledger/leaderboard.js';
import { statsFeature } from './ledger/stats.js';
import { privacyFeature } from './privacy.js';
import { settleFeature } from './settle/feature.js';
import { guestsFeature } from './setup/guests.js';
import { houseRulesFeature } from './setup/rules.js';
import { settingsFeature } from './setup/settings.js';
import { tableFeature } from './table/feature.js';

/** The parts of the bot, started in this order. */
export const FEATURES: readonly ((app: App) => Feature)[] = [
  emojiFeature,
  tableFeature,
  settleFeature,
  leaderboardFeature,
  statsFeature,
  debtsFeature,
  historyFeature,
  houseRulesFeature,
  settingsFeature,
  guestsFeature,
  guideFeature,
  exportFeature,
  importFeature,
  privacyFeature,
];
