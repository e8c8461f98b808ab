import type { IncomingMessage } from 'node:http';
import { once } from 'node:events';
import { checked, invalid } from '../errors.js';
import type { Draft, Upload } from '../messages.js';
import { messageSchema } from '../schema/message.js';

export interface ApiRequest {
  /** The parts of the path that its route has in braces, in order. */
  readonly params: readonly string[];
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

/** An object is sent as JSON, and nothing as 204. */
export type Endpoint = (request: ApiRequest) => object | undefined;

function jsonIn(text: string): unknown {
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    throw invalid('the body is not JSON');
  }
}

/** JSON, or files with the JSON in the field `payload_json`. */
export async function bodyOf(request: IncomingMessage): Promise<Pick<ApiRequest, 'body' | 'uploads'>> {
  const chunks: Buffer[] = [];
  await once(
    request.on('data', (chunk: Buffer) => chunks.push(chunk)),
    'end',
  );
  const bytes = Buffer.concat(chunks);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { body: jsonIn(bytes.toString()), uploads: [] };
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is advised against for holding the body in memory, as we do anyway.
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const payload = form.get('payload_json');
  const files = [...form.values()].filter((value) => typeof value !== 'string');
  return {
    body: jsonIn(typeof payload === 'string' ? payload : ''),
    uploads: await Promise.all(
      files.map(async (file) => ({ name: file.name, data: new Uint8Array(await file.arrayBuffer()) })),
    ),
  };
}

export function draftOf({ body, uploads }: Pick<ApiRequest, 'body' | 'uploads'>): Draft {
  return { ...checked(messageSchema, body ?? {}), uploads };
}
