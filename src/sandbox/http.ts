import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import { WebSocketServer } from 'ws';
import type { Api } from './api/api.js';
import type { GatewayHost } from './gateway.js';
import type { SandboxState } from './state.js';

/** Another site must not reach us, whether by a page's request or by pointing its own name at loopback. */
function isOurs({ headers: { host = '', origin }, socket }: IncomingMessage): boolean {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => `${name}:${String(socket.localPort)}`);
  return hosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

/** Only a PNG is shown. Anything else that a user has uploaded is a download, never a page. */
function serveFile(bytes: Buffer | undefined, path: string, response: ServerResponse): void {
  const isPicture = path.endsWith('.png');
  response.writeHead(bytes ? 200 : 404, {
    'content-type': isPicture ? 'image/png' : 'application/octet-stream',
    'content-disposition': isPicture ? 'inline' : 'attachment',
    'x-content-type-options': 'nosniff',
  });
  response.end(bytes);
}

/** Returns its host and port. */
async function open(server: Server, port: number): Promise<string> {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = server.address();
  return `127.0.0.1:${typeof address === 'object' && address ? address.port : port}`;
}

/** Serves the API, the gateway and files on loopback, and leaves the rest to `page`. Returns what closes it. */
export async function listen(
  state: SandboxState,
  api: Api,
  port: number,
  page: RequestListener,
): Promise<() => Promise<void>> {
  const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
    const url = isOurs(request) ? URL.parse(request.url ?? '', state.url) : null;
    if (!url) return void response.writeHead(403).end('This server answers only its own page.');
    const [, folder, name = ''] = url.pathname.split('/');
    if (folder === 'api') void api.serve(request, url, response);
    else if (folder === 'attachments') serveFile(state.messages.read(name), url.pathname, response);
    else if (folder === 'emojis')
      serveFile(state.emojis.get(name.replace('.png', ''))?.image, name, response);
    else page(request, response);
  });
  const sockets = new WebSocketServer({ noServer: true });
  const resumeServer = createServer((_, response) => response.writeHead(404).end());
  const upgrade = (from: Server, host: GatewayHost): Server =>
    from.on('upgrade', (request, socket, head) => {
      socket.on('error', () => socket.destroy());
      if (!isOurs(request)) socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
      else if (!state.gateway.admits(host)) socket.end('HTTP/1.1 503 Service Unavailable\r\n\r\n');
      else sockets.handleUpgrade(request, socket, head, (accepted) => state.gateway.accept(accepted));
    });

  state.url = `http://${await open(upgrade(server, 'login'), port)}`;
  state.gateway.resumeUrl = `ws://${await open(upgrade(resumeServer, 'resume'), 0)}`;
  return async () => {
    const closed = [server, resumeServer].map((each) => once(each.close(), 'close'));
    for (const socket of sockets.clients) socket.terminate();
    server.closeAllConnections();
    await Promise.all(closed);
  };
}
