// Fails if the schema has changed without a migration. It generates into a copy, and so changes nothing.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';

mkdirSync('data', { recursive: true });
const copy = mkdtempSync('data/migrations-');
try {
  cpSync('migrations', copy, { recursive: true });
  const args = [
    '--dialect',
    'sqlite',
    '--casing',
    'snake_case',
    '--schema',
    './src/db/schema/*.ts',
    '--out',
    copy,
  ];
  const said = execFileSync('npx', ['drizzle-kit', 'generate', ...args], { encoding: 'utf8' });
  // drizzle-kit exits with 0 even when it fails.
  if (!said.includes('No schema changes') || readdirSync(copy).length !== readdirSync('migrations').length) {
    console.error(`${said}\nThe migrations do not match the schema. Run \`npm run migration\`.`);
    process.exitCode = 1;
  }
} finally {
  rmSync(copy, { recursive: true });
}
