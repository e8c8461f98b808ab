import Sqlite from 'better-sqlite3';
import { Painter } from '../../pictures/painter.js';
import { MINUTE } from '../../util/clock.js';
import { manifest } from '../manifest.js';
import { causeOf, fault, type Finding, fine, note } from './finding.js';

export function checkNode(): Finding {
  const [major, minor = 0] = process.versions.node.split('.').map(Number);
  const supported = [...manifest.engines.node.matchAll(/\^(\d+)\.(\d+)/g)];
  if (supported.some(([, line, least]) => Number(line) === major && Number(least) <= minor))
    return fine(`${process.version}.`);
  const names = supported.map(([, line, least]) => `${line}.${least}`).join(', ');
  return note(`${process.version} is not supported. These are, with their later updates: ${names}.`);
}

export function checkSqlite(): Finding {
  try {
    const sqlite = new Sqlite(':memory:');
    const version = String(sqlite.prepare('select sqlite_version()').pluck().get());
    sqlite.close();
    return fine(`Version ${version} loads.`);
  } catch (error) {
    return fault(
      `It was not built for this Node.js. Install again: in a checkout with \`npm ci\`, and globally with --allow-scripts=better-sqlite3. (${causeOf(error)})`,
    );
  }
}

export async function checkPictures(): Promise<Finding> {
  // On the painter's thread, the error of a font that cannot be read gives way to a later one.
  await import('../../pictures/fonts.js');
  let cause = 'it took over a minute';
  const painter = new Painter({ onError: (error) => (cause = causeOf(error)) });
  const png = await painter.paint({ kind: 'emoji', motif: 'EO' }, MINUTE);
  await painter.close();
  return png
    ? fine('The fonts load, and a card was drawn.')
    : fault(`Nothing can be drawn, so cards and results would be text. Install again. (${cause})`);
}
