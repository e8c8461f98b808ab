import { balanceChart, type Balances, type Point } from '../../pictures/chart/chart.js';
import type { App } from '../app.js';
import type { Upload } from './components.js';
import { pictureUpload } from './picture.js';
import type { Style } from './style.js';
import type { PlayerId } from '../../util/ids.js';

interface Lines extends Pick<Balances, 'title' | 'over' | 'players'> {
  /** By player. */
  readonly points: ReadonlyMap<PlayerId, readonly Point[]>;
  /** The most important first. */
  readonly order: readonly PlayerId[];
  readonly featured?: PlayerId | undefined;
}

export function chartUpload(
  app: App,
  channelId: string,
  chosen: Lines,
  style: Style,
): Promise<Upload | undefined> {
  const { points, order, featured, ...frame } = chosen;
  const { language, unit, timeZone, names } = style;
  const lines = order.map((player) => ({
    name: names.plain(player),
    points: points.get(player) ?? [],
    featured: player === featured,
  }));
  const chart = balanceChart({ ...frame, language, unit, timeZone, lines });
  return pictureUpload(app.painter, chart, app.sender.channels.mayAttach(channelId));
}
