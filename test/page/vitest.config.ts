import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  // Tests wait for conditions; this only bounds how long a broken one hangs on a slow machine.
  test: { include: ['test/page/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
