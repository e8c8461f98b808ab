import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import type { Sandbox } from '../index.js';
import { perform } from './actions.js';
import { actionSchema, viewerSchema, type Answer, type PageOptions } from './protocol.js';
import { streamUpdates } from './stream.js';

/** The page is bundled, so it lies in dist/ also when this file runs from src/. */
const BUNDLE = new URL('../../../dist/sandbox/page/', import.meta.url);

const FILES = new Map([
  ['/', { name: 'index.html', type: 'text/html' }],
  ['/main.js', { name: 'main.js', type: 'text/javascript' }],
  ['/style.css', { name: 'style.css', type: 'text/css' }],
]);

const HEADERS = new Map([
  [
    'content-security-policy',
    "default-src 'self'; img-src 'self' data:; font-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'same-origin'],
  ['cache-control', 'no-store'],
]);

/** Room for a file of Discord's 10 MiB in base64. */
const MOST_BYTES = 16 * 1024 * 1024;

const requestSchema = z.object({ viewer: viewerSchema, action: actionSchema });

/** Serves the page at `sandbox.url`. The sandbox has by then turned away other origins and host names. */
export function mountPage(sandbox: Sandbox, options: PageOptions): void {
  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? '/', sandbox.url);
    const file = FILES.get(pathname);
    if (request.method === 'GET' && file) {
      const bytes = await readFile(new URL(file.name, BUNDLE));
      response.writeHead(200, { 'content-type': `${file.type}; charset=utf-8` }).end(bytes);
    } else if (request.method === 'GET' && pathname === '/events') {
      streamUpdates(sandbox, options, searchParams.getAll('viewer'), response);
    } else if (request.method === 'POST' && pathname === '/actions') {
      await act(sandbox, request, response);
    } else {
      refuse(response, 404, 'There is no such page.');
    }
  }

  sandbox.page = (request, response) => {
    response.setHeaders(HEADERS);
    serve(request, response).catch((error: unknown) => refuse(response, 500, String(error)));
  };
}

async function act(sandbox: Sandbox, request: IncomingMessage, response: ServerResponse): Promise<void> {
  // A form on another site cannot send this type, whatever its browser says about the origin.
  if (request.headers['content-type'] !== 'application/json') return refuse(response, 415, 'Send JSON.');
  if (!(Number(request.headers['content-length']) <= MOST_BYTES)) {
    return refuse(response, 413, 'Files can be at most 10 MiB.');
  }
  const parsed = requestSchema.safeParse(await json(request).catch(() => undefined));
  if (!parsed.success) return refuse(response, 400, z.prettifyError(parsed.error));
  answer(response, 200, await perform(sandbox, parsed.data.viewer, parsed.data.action));
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  answer(response, status, { kind: 'refused', reason });
}

function answer(response: ServerResponse, status: number, body: Answer): void {
  if (!response.headersSent) response.writeHead(status, { 'content-type': 'application/json' });
  response.end(JSON.stringify(body));
}
