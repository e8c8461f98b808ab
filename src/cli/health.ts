import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Db } from '../db/open.js';
import { CommandFailure, isPortTaken } from './failure.js';

function isReadable(db: Db): boolean {
  try {
    db.$client.prepare('select 1 from servers limit 1').get();
    return true;
  } catch {
    return false;
  }
}

/** `GET /health` on loopback: 200 while every shard is connected and the database answers, else 503. */
export async function serveHealth(port: number, db: Db, online: () => boolean): Promise<Server> {
  const server = createServer((request, response) => {
    if (!/^\/(health)?(\?|$)/.test(request.url ?? '')) {
      response.writeHead(404).end();
      return;
    }
    const checks = { discord: online(), database: isReadable(db) };
    const ok = checks.discord && checks.database;
    response.writeHead(ok ? 200 : 503, { 'content-type': 'application/json', 'cache-control': 'no-store' });
    response.end(`${JSON.stringify({ ok, ...checks })}\n`);
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    throw isPortTaken(error) ? new CommandFailure(`HEALTH_PORT ${port} is in use.`) : error;
  }
  return server;
}
