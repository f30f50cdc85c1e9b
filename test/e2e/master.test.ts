import { expect, test } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { playEverySecret } from '../support/master-tree.ts';
import { trigal } from '../support/program.ts';

test('crack --batch finds every secret in at most 8 guesses, and 171,741 in all', () => {
  const folder = tempFolder();
  const { secretsByGuesses, total } = playEverySecret((logs) => {
    const lines = logs.map((log) =>
      JSON.stringify({ log: log.map(({ guess, toques, famas }) => [guess, toques, famas]) }),
    );
    return trigal(folder, 'crack --batch', lines.join('\n'))
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line).guess);
  });
  expect(secretsByGuesses.reduce((a, b) => a + b)).toBe(30_240);
  expect(secretsByGuesses.length).toBeLessThanOrEqual(8);
  expect(total).toBeLessThanOrEqual(171_741);
});
