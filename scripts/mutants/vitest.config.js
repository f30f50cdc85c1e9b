import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import usual from '../../vitest.config.ts';

/** These sample many games. A mutant's run stops at its first failure, so they go last. */
const SLOW = /\/(coach|deduction|rpsls|toque|voltorb-deal)\.test\.ts$/;

class QuickFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(SLOW.test(moduleId));
    // Vitest's own order starts with the file that failed last, which is likely to kill the next mutant too.
    return (await super.sort(files)).sort((one, other) => isSlow(one) - isSlow(other));
  }
}

export default defineConfig({
  ...usual,
  test: {
    server: usual.test.server,
    include: ['test/engines/**/*.test.ts'],
    setupFiles: usual.test.setupFiles,
    sequence: { sequencer: QuickFirst },
    // Stryker keeps the time. A slow test must not pass for a failed one.
    testTimeout: 0,
  },
});
