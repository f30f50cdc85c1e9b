import { defineConfig } from 'vitest/config';

import { isInPackage, LIBRARY_SUBSTITUTES } from './scripts/substitutes.js';

const PREFIX = '\0substitute:';

export default defineConfig({
  // jschardet names source maps that it doesn't ship, and each would get a warning.
  logLevel: 'error',
  plugins: [
    {
      name: 'substitutes',
      enforce: 'pre',
      resolveId(source, importer = '') {
        const index = LIBRARY_SUBSTITUTES.findIndex(
          ({ filter, from }) => filter.test(source) && isInPackage(importer, from),
        );
        return index < 0 ? null : PREFIX + index;
      },
      load: (id) => (id.startsWith(PREFIX) ? LIBRARY_SUBSTITUTES[Number(id.slice(PREFIX.length))].contents : null),
    },
  ],
  test: {
    server: { deps: { inline: LIBRARY_SUBSTITUTES.map(({ from }) => from) } },
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/setup.ts'],
    maxWorkers: '100%',
    // Tests wait for conditions; this only bounds how long a broken one hangs on a slow machine.
    testTimeout: 60_000,
  },
});
