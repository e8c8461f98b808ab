import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Context } from './context.js';

const LONGEST_ID = 100;
/** What `uniqueId` adds. No list of JSON values ends like this. */
const SUFFIX = /#[\w-]{8}$/;

/**
 * What a button, menu or form asks for. Its id is the name and the arguments as JSON, in the order of the
 * shape: `table.card:12,5,"EO"`. Messages outlive releases, so a name and that order are kept for ever,
 * and a new argument goes last and is optional.
 */
export interface Route<Args> {
  readonly name: string;
  id(args: Args): string;
  /** The arguments in an id, or nothing if it is malformed or another route's. */
  read(id: string): Args | undefined;
}

export function routeNameIn(id: string): string {
  return id.split(/[:#]/, 1)[0] ?? '';
}

function withinLimit(id: string): string {
  if (id.length <= LONGEST_ID) return id;
  throw new RangeError(`An id of ${routeNameIn(id)} is longer than ${LONGEST_ID} characters.`);
}

/** An id that no app has seen before, and that its route reads as it does `id`. */
export function uniqueId(id: string): string {
  return withinLimit(`${id}#${randomBytes(6).toString('base64url')}`);
}

const listSchema = z.array(z.unknown());

function valuesIn(list: string): unknown[] | undefined {
  try {
    return listSchema.parse(JSON.parse(`[${list}]`));
  } catch {
    return undefined;
  }
}

export function route<Shape extends z.ZodRawShape>(
  name: string,
  shape: Shape,
): Route<z.output<z.ZodObject<Shape>>> {
  const schema = z.object(shape);
  const keys = Object.keys(shape);
  return {
    name,
    id(args: Readonly<Record<string, unknown>>) {
      const values = keys.map((key) => args[key] ?? null);
      while (values.at(-1) === null) values.pop();
      return withinLimit(values.length > 0 ? `${name}:${JSON.stringify(values).slice(1, -1)}` : name);
    },
    read(id) {
      const values =
        routeNameIn(id) === name ? valuesIn(id.replace(SUFFIX, '').slice(name.length + 1)) : undefined;
      if (!values || values.length > keys.length) return undefined;
      return schema.safeParse(Object.fromEntries(keys.map((key, at) => [key, values[at] ?? undefined]))).data;
    },
  };
}

export type Handler = (context: Context) => unknown;

/** A route bound to what it does. */
export interface Control {
  readonly name: string;
  /** Refused to anyone without Manage Server. */
  readonly managersOnly?: boolean;
  handlerFor(id: string): Handler | undefined;
}

export function on<Args>(target: Route<Args>, handle: (context: Context, args: Args) => unknown): Control {
  return {
    name: target.name,
    handlerFor(id) {
      const args = target.read(id);
      return args === undefined ? undefined : (context) => handle(context, args);
    },
  };
}

export function forManagers(control: Control): Control {
  return { ...control, managersOnly: true };
}
