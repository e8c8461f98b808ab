import { z } from 'zod';
import type { Context } from './context.js';
import { argumentsIn, routeNameIn, withinLimit } from './custom-ids.js';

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
      const values = routeNameIn(id) === name ? valuesIn(argumentsIn(id)) : undefined;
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
