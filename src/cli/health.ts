import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { SECOND } from '../util/clock.js';
import type { Disk } from '../db/disk.js';
import type { Db } from '../db/open.js';
import { CommandFailure, isPortTaken } from './failure.js';

/** A disk that takes longer makes every answer too late for Discord. */
const DISK_PATIENCE = 3 * SECOND;

interface Patient {
  readonly db: Db;
  readonly disk: Disk;
  readonly online: () => boolean;
}

async function isStoring({ db, disk }: Patient): Promise<boolean> {
  try {
    db.$client.prepare('select 1 from servers limit 1').get();
    const flushed = disk.flushed().then(() => true);
    return await Promise.race([flushed, setTimeout(DISK_PATIENCE, false, { ref: false })]);
  } catch {
    return false;
  }
}

/** `GET /health` on loopback: 200 while every shard is connected and the database answers, else 503. */
export async function serveHealth(port: number, patient: Patient): Promise<Server> {
  const server = createServer((request, response) => {
    if (!/^\/(health)?(\?|$)/.test(request.url ?? '')) {
      response.writeHead(404).end();
      return;
    }
    void isStoring(patient).then((database) => {
      const checks = { discord: patient.online(), database };
      const ok = checks.discord && checks.database;
      response.writeHead(ok ? 200 : 503, { 'content-type': 'application/json', 'cache-control': 'no-store' });
      response.end(`${JSON.stringify({ ok, ...checks })}\n`);
    });
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    throw isPortTaken(error) ? new CommandFailure(`HEALTH_PORT ${port} is in use.`) : error;
  }
  return server;
}
