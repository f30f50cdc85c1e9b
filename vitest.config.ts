import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/setup.ts'],
    maxWorkers: '100%',
    // Tests wait for conditions; this only bounds how long a broken one hangs on a slow machine.
    testTimeout: 60_000,
  },
});
