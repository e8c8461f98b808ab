import { readFileSync } from 'node:fs';
import { z } from 'zod';

export const manifest = z
  .object({ version: z.string(), description: z.string(), engines: z.object({ node: z.string() }) })
  .parse(JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')));
