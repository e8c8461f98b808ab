import { altText } from '../../pictures/alt-text.js';
import type { Painter } from '../../pictures/painter.js';
import { isBlank, type Picture } from '../../pictures/picture.js';
import type { Upload } from './components.js';

/** Nothing if there is nothing to show, the bot may not attach files, or the painter cannot help in time. */
export async function pictureUpload(
  painter: Painter,
  picture: Picture,
  mayAttach: boolean,
): Promise<Upload | undefined> {
  if (!mayAttach || isBlank(picture)) return undefined;
  const data = await painter.paint(picture);
  return data && { name: `${picture.kind}.png`, data, description: altText(picture) };
}
