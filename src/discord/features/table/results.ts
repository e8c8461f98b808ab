import { entryOf } from '../../../ledger/journal/entries.js';
import { fromPot } from '../../../ledger/evenings/plays.js';
import type { TableHandView } from '../../../table/view.js';
import type { App } from '../../app.js';
import type { View } from '../../ui/components.js';
import { pictureUpload } from '../../ui/picture.js';
import { handPicture, resultView } from './views/result.js';
import type { Scene } from './views/scene.js';

/** The message for a deal that is over. */
export async function resultOf(
  { db, painter, sender }: App,
  channelId: string,
  scene: Scene,
  current: TableHandView,
): Promise<View> {
  const taken =
    current.entry === undefined ? undefined : fromPot(db, entryOf(db, scene.table.serverId, current.entry));
  const picture = handPicture(scene, current);
  return resultView(
    scene,
    current,
    taken,
    picture && (await pictureUpload(painter, picture, sender.mayAttach(channelId))),
  );
}
