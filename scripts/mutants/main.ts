/**
 * Puts small faults into the engines, one at a time, and counts those that test/engines notices.
 *
 *     npm run mutants -- [FILE or FOLDER…] [--sample N] [--seed N]
 *
 * Stryker makes the faults. It is installed in a temporary copy of the checkout, and changes nothing but that copy.
 */
import { execFileSync, execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { roll, seedRandom, shuffled } from '../../engines/random.ts';

const STRYKER = ['core', 'instrumenter', 'vitest-runner'].map((name) => `@stryker-mutator/${name}@9.6.1`);
const LEAST_PERCENT = 85;
/** Most faults in a search change only its speed. What the searches find is checked against oracles instead. */
const SEARCHES = [
  ...['search', 'ply', 'group', 'memo', 'position-key'].map((name) => `engines/voltorb/coach/${name}.ts`),
  'engines/toque/guess-ranking.ts',
];

interface Mutant {
  readonly fileName: string;
  readonly location: Readonly<Record<'start' | 'end', { readonly line: number; readonly column: number }>>;
  readonly replacement: string;
  readonly status?: string;
}

function filesIn(paths: readonly string[]): string[] {
  return execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard', ...paths])
    .toString()
    .split('\0')
    .filter((file) => fs.existsSync(file));
}

async function mutantsOf(files: readonly string[]): Promise<Mutant[]> {
  const { Instrumenter } = await import(
    pathToFileURL('node_modules/@stryker-mutator/instrumenter/dist/src/index.js').href
  );
  const silent = { info() {}, debug() {}, isDebugEnabled: () => false };
  const sources = files.map((name) => ({ name, content: fs.readFileSync(name, 'utf8'), mutate: true }));
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  return (await new Instrumenter(silent).instrument(sources, options)).mutants;
}

function runStryker(sample: readonly Mutant[]): Mutant[] {
  const config = {
    inPlace: true,
    mutate: sample.map(
      ({ fileName, location: { start, end } }) =>
        `${fileName}:${start.line + 1}:${start.column}-${end.line + 1}:${end.column}`,
    ),
    plugins: ['@stryker-mutator/vitest-runner', './scripts/mutants/sample-checker.js'],
    checkers: ['sample'],
    testRunner: 'vitest',
    vitest: { configFile: 'scripts/mutants/vitest.config.js' },
    concurrency: 1,
    // A timeout counts as a kill, so a busy machine must not cause one.
    timeoutFactor: 3,
    timeoutMS: 20_000,
    dryRunTimeoutMinutes: 30,
    reporters: ['progress', 'json'],
  };
  fs.writeFileSync('sample.json', JSON.stringify(sample));
  fs.writeFileSync('stryker.config.json', JSON.stringify(config));
  execSync('npx stryker run', { stdio: 'inherit' });
  const report = JSON.parse(fs.readFileSync('reports/mutation/mutation.json', 'utf8'));
  return Object.entries<{ mutants: Mutant[] }>(report.files)
    .flatMap(([fileName, { mutants }]) => mutants.map((mutant) => ({ ...mutant, fileName })))
    .filter(({ status }) => status !== 'CompileError');
}

function describe({ fileName, location: { start, end }, replacement, status }: Mutant): string {
  const line = fs.readFileSync(fileName, 'utf8').split('\n')[start.line - 1];
  const original = line.slice(start.column - 1, end.line === start.line ? end.column - 1 : undefined);
  return `${fileName}:${start.line}:${start.column} ${status}: ${original} → ${replacement.replace(/\s+/g, ' ')}`;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sample: { type: 'string' }, seed: { type: 'string', default: '1' } },
});
const files = filesIn(positionals).filter((file) => /^engines\/.*\.ts$/.test(file) && !SEARCHES.includes(file));
if (files.length === 0 || !/^[1-9]\d*$/.test(values.sample ?? '1') || !/^\d+$/.test(values.seed)) {
  console.error('Usage: npm run mutants -- [FILE or FOLDER in engines/…] [--sample N] [--seed N]');
  process.exit(2);
}

const copy = fs.mkdtempSync(path.join(os.tmpdir(), 'trigal-mutants-'));
try {
  for (const file of filesIn([])) fs.cpSync(file, path.join(copy, file));
  process.chdir(copy);
  execSync(`npm install --no-save --no-audit --ignore-scripts ${STRYKER.join(' ')}`, { stdio: 'inherit' });

  const all = await mutantsOf(files);
  const [mixed] = roll(seedRandom(BigInt(values.seed)), (dice) => shuffled(all, dice));
  const tried = runStryker(mixed.slice(0, Number(values.sample ?? all.length)));
  const survivors = tried.filter(({ status }) => status !== 'Killed' && status !== 'Timeout');
  const killed = tried.length - survivors.length;
  const percent = (100 * killed) / tried.length;
  // Timeouts are listed too, since a busy machine can cause one where the fault makes no endless loop.
  const timeouts = tried.filter(({ status }) => status === 'Timeout');
  const { compare } = new Intl.Collator('en', { numeric: true });
  for (const line of [timeouts, survivors].flatMap((mutants) => mutants.map(describe).sort(compare))) console.log(line);
  console.log(
    `Killed ${killed} of ${tried.length} (${percent.toFixed(1)}%), ${timeouts.length} by timeout. There are ${all.length} in all.`,
  );
  process.exitCode = percent >= LEAST_PERCENT ? 0 : 1;
} finally {
  process.chdir(os.tmpdir());
  fs.rmSync(copy, { recursive: true });
}
