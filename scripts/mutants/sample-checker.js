/**
 * Stryker is given the sample as ranges of text, and makes every mutant within them. This plugin drops the mutants that
 * are not in the sample by reporting them as compile errors, which is the only way that a checker has.
 */
import fs from 'node:fs';
import path from 'node:path';

const keyOf = ({ fileName, location: { start, end }, replacement }) =>
  [path.resolve(fileName), start.line, start.column, end.line, end.column, replacement].join();

const sample = new Set(JSON.parse(fs.readFileSync('sample.json', 'utf8')).map(keyOf));

const checker = {
  async init() {},
  check: async (mutants) =>
    Object.fromEntries(
      mutants.map((mutant) => [
        mutant.id,
        sample.has(keyOf(mutant)) ? { status: 'passed' } : { status: 'compileError', reason: 'Not in the sample.' },
      ]),
    ),
};

export const strykerPlugins = [{ kind: 'Checker', name: 'sample', factory: () => checker }];
