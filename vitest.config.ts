import { defineConfig } from 'vitest/config';

import { appliesTo, LIBRARY_SUBSTITUTES } from './scripts/substitutes/index.js';

const ALL = 'test/**/*.test.{ts,tsx}';
/** Only these may replace a module with `vi.mock`, which needs a process of its own. */
const MOCKING = 'test/{persistence,terminal}/*.test.{ts,tsx}';
/** These have a command of their own: `npm run test:page`. */
const IN_A_BROWSER = 'test/page/**';

export default defineConfig({
  // jschardet names source maps that it doesn't ship, and each would get a warning.
  logLevel: 'error',
  plugins: [
    {
      name: 'substitutes',
      enforce: 'pre',
      resolveId: (source, importer = '') =>
        LIBRARY_SUBSTITUTES.find((each) => each.filter.test(source) && appliesTo(importer, each))?.file,
    },
  ],
  // React runs as it is built: its development checks would be a third of the screen tests' time.
  oxc: { jsx: { development: false } },
  test: {
    env: { NODE_ENV: 'production' },
    server: { deps: { inline: LIBRARY_SUBSTITUTES.map(({ from }) => from) } },
    setupFiles: ['test/support/setup.ts'],
    // Room for short-lived objects spares most of the garbage collection.
    execArgv: ['--min-semi-space-size=64'],
    maxWorkers: '100%',
    // Tests wait for conditions; this only bounds how long a broken one hangs on a slow machine.
    testTimeout: 300_000,
    projects: [
      // Loading the program and warming it up costs more than most files' tests, so these share their processes.
      { extends: true, test: { name: 'shared', include: [ALL], exclude: [MOCKING, IN_A_BROWSER], isolate: false } },
      { extends: true, test: { name: 'isolated', include: [MOCKING] } },
    ],
  },
});
