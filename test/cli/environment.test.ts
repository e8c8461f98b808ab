import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { readEnvironment } from '../../src/cli/environment.js';
import { testFolder } from '../support/folder.js';

function read(contents: string | Buffer) {
  const [before, folder] = [process.cwd(), testFolder()];
  writeFileSync(join(folder, '.env'), contents);
  process.chdir(folder);
  try {
    return readEnvironment();
  } finally {
    process.chdir(before);
  }
}

it.each([
  'DATABASE_PATH=würfel.db',
  '\ufeffexport DATABASE_PATH = "würfel.db" # here\r\n',
  '\ufeffDATABASE_PATH=würfel.db\rLOG_LEVEL=warn',
  'DATABASE_PATH=würfel.db\nDATABASE_PATH=\n',
  'DATABASE_URL=postgres://localhost\n# DATABSE_PATH\nDATABASE_PATH: würfel.db',
  Buffer.from('DATABASE_PATH=würfel.db', 'latin1'),
  Buffer.from('\ufeffDATABASE_PATH=würfel.db', 'utf16le'),
])('reads %j', (contents) => expect(read(contents).DATABASE_PATH).toBe('würfel.db'));

it('lets no blank in the environment hide a value in the file', () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('DATABASE_PATH', '');
  expect(read('DATABASE_PATH=a.db').DATABASE_PATH).toBe('a.db');
  vi.stubEnv('DATABASE_PATH', 'b.db');
  expect(read('DATABASE_PATH=a.db').DATABASE_PATH).toBe('b.db');
});

it.each([
  ['DATABSE_PATH=a.db', 'Line 2 of .env: write it as DATABASE_PATH=value'],
  ['discord_token=secret', 'write it as DISCORD_TOKEN=value'],
  ['DATABASE_PATH a.db', 'write it as'],
  ['set DATABASE_PATH=a.db', 'write it as'],
  ['$env:DATABASE_PATH="a.db"', 'write it as'],
  ['DISCORD_TOKEN=„secret“', 'straight quotes'],
  ['DATABASE_PATH="a.db', 'straight quotes'],
  ['DATABASE_PATH="C:\\runde\\a.db"', 'single quotes'],
  ['DATABASE_PATH=runde#2.db', 'in quotes'],
  ['DATABASE_PATH=~/a.db', 'written out'],
  ['DATABASE_PATH=$HOME/a.db', 'written out'],
])('refuses %s, which would be misread', (line, cause) => {
  expect(() => read(`LOG_LEVEL=warn\n${line}`)).toThrow(cause);
  expect(() => read(line)).not.toThrow('secret');
});
