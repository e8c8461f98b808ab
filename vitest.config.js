import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Workers, the sandbox page and the command line run from dist/.
    globalSetup: 'test/support/build.ts',
    // Loading discord.js once a worker, not once a file, halves the run.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
