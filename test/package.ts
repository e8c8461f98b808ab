// Installs the package outside the checkout, from `npm pack` and from git, and plays a hand in each.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { playToResult, typeCommand } from './browser/person.js';
import { launchBrowser } from './support/browser.js';
import { launch } from './support/command.js';

const root = fileURLToPath(new URL('../', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'schafkopf-package-'));
const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
const browser = await launchBrowser();

/** With the command of docs/running.md. A package that is not made for this Node.js fails it. */
function installPacked(cwd: string) {
  npm(root, 'pack', '--pack-destination', cwd);
  const flags = ['--global', '--prefix', cwd, '--allow-scripts=better-sqlite3', '--engine-strict'];
  npm(cwd, 'install', ...flags, `./${readdirSync(cwd)[0]}`);
  return join(cwd, 'bin/schafkopf');
}

function installFromGit(cwd: string) {
  const source = `git+${pathToFileURL(root).href}`;
  const allowScripts = { 'better-sqlite3': true, [source]: true };
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ allowScripts }));
  npm(cwd, 'install', '--no-audit', '--no-fund', '--allow-git=root', source);
  return join(cwd, 'node_modules/.bin/schafkopf');
}

async function playFrom(source: string, install: (cwd: string) => string) {
  const cwd = mkdtempSync(join(folder, 'installed-'));
  const program = install(cwd);
  const sandbox = launch(['sandbox', '--port', '0'], {
    cwd,
    program: [program],
    env: { COMPUTER_THINK_MS: '50' },
  });
  try {
    const [url] = await sandbox.printed(/http:\S+/);
    const page = await browser.newPage();
    await page.goto(url);
    await typeCommand(page, '/table open computers:3 preset:short pace:fast');
    await playToResult(page, () => page.waitForTimeout(200));
    // The picture of the hand takes the fonts and a worker.
    await page.locator('img[src*=attachments]').first().waitFor();
  } finally {
    sandbox.child.kill();
  }
  const { status, stderr } = await sandbox.ended;
  deepStrictEqual({ status, stderr }, { status: 0, stderr: '' });
  console.log(`Played a hand, installed from ${source}`);
}

try {
  await playFrom('a packed file', installPacked);
  await playFrom('git', installFromGit);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true, force: true });
}
