// Runs before `npm start` and `npm test`, so that both work in a fresh clone and after a pull.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('../', import.meta.url);

function packagesIn(lockFile) {
  const file = new URL(lockFile, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const incomplete = Object.entries(packagesIn('package-lock.json')).some(
  ([path, wanted]) => path !== '' && !wanted.optional && installed[path]?.version !== wanted.version,
);

if (incomplete) {
  console.error('Installing packages. Where SQLite has to be compiled, this takes a few minutes.');
  execSync('npm ci --include=dev', { cwd: root, stdio: 'inherit' });
}
