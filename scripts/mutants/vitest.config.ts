import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These sample many games. A mutant's run stops at its first failure, so they go last. */
const SLOW = /\/(coach|deduction|rpsls|toque-fama|voltorb-deal)\.test\.ts$/;

class QuickFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOW.test(moduleId));
    // Vitest's own order starts with the file that failed last, which is likely to kill the next mutant too.
    return (await super.sort(files)).sort((one, other) => isSlow(one) - isSlow(other));
  }
}

export default defineConfig({
  logLevel: 'error',
  test: {
    include: ['test/engines/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    sequence: { sequencer: QuickFirst },
    // Stryker keeps the time. A slow test must not pass for a failed one.
    testTimeout: 0,
  },
});
