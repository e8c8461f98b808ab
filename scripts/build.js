// Turns src/ into dist/, file for file, and bundles the sandbox page. Types are checked by `npm run typecheck`.
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../', import.meta.url));
const page = join(root, 'src/sandbox/page');
const dist = join(root, 'dist');

function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

const shared = { absWorkingDir: root, outbase: 'src', outdir: dist, format: 'esm', write: false };
const results = await Promise.all([
  build({
    ...shared,
    entryPoints: filesUnder(join(root, 'src')).filter(
      (file) => file.endsWith('.ts') && !file.startsWith(page),
    ),
    platform: 'node',
    target: 'node20',
  }),
  build({
    ...shared,
    entryPoints: ['main.tsx', 'style.css', 'index.html'].map((name) => join(page, name)),
    bundle: true,
    minify: true,
    loader: { '.html': 'copy', '.woff2': 'dataurl' },
  }),
]);

// Only what changed is written, so a build never disturbs a bot that runs from the same checkout.
const outputs = new Map(
  results.flatMap((result) => result.outputFiles).map((file) => [file.path, file.contents]),
);
for (const [path, contents] of outputs) {
  if (existsSync(path) && readFileSync(path).equals(contents)) continue;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  if (path === join(dist, 'cli/main.js')) chmodSync(path, 0o755);
}
for (const path of filesUnder(dist)) if (!outputs.has(path)) rmSync(path, { force: true });
