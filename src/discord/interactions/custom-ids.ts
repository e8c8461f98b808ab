import { randomBytes } from 'node:crypto';

const LONGEST_ID = 100;
/** What `uniqueId` adds. No list of JSON values ends like this. */
const SUFFIX = /#[\w-]{8}$/;

export function routeNameIn(id: string): string {
  return id.split(/[:#]/, 1)[0] ?? '';
}

export function argumentsIn(id: string): string {
  return id.replace(SUFFIX, '').slice(routeNameIn(id).length + 1);
}

export function withinLimit(id: string): string {
  if (id.length <= LONGEST_ID) return id;
  throw new RangeError(`An id of ${routeNameIn(id)} is longer than ${LONGEST_ID} characters.`);
}

/** An id that no app has seen before, and that its route reads as it does `id`. */
export function uniqueId(id: string): string {
  return withinLimit(`${id}#${randomBytes(6).toString('base64url')}`);
}
