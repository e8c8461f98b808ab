// The built command line, as a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export interface Shell {
  cwd: string;
  env?: Record<string, string>;
  /** The program and its first arguments. */
  program?: [string, ...string[]];
}

export function launch(args: string[], { cwd, env = {}, program = [process.execPath, MAIN] }: Shell) {
  const [file, ...first] = program;
  const child = spawn(file, [...first, ...args], {
    cwd,
    env: { PATH: process.env.PATH, LANG: 'en_US.UTF-8', ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const)
    child[stream].setEncoding('utf8').on('data', (text: string) => (output[stream] += text));
  const ended = once(child, 'close').then(([status]) => ({ status: status as number | null, ...output }));
  const printed = (pattern: RegExp) =>
    new Promise<RegExpExecArray>((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output.stdout);
        if (match) resolve(match);
      };
      child.stdout.on('data', look);
      void ended.then(({ stderr }) => reject(new Error(`It ended: ${stderr}`)));
      look();
    });
  return { child, ended, printed, output };
}

export const run = (args: string[], shell: Shell) => launch(args, shell).ended;

export const jsonLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
