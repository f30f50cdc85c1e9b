import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launcherFor } from './launcher.js';
import { noticesFor } from './notices.js';
import { INK_SUBSTITUTES, isInPackage, LIBRARY_SUBSTITUTES } from './substitutes.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Each of these files says what it saves. */
const FAST_PATHS = [
  { filter: /^string-width$/, file: 'string-width.ts' },
  { filter: /^\.\/measure-text\.js$/, file: 'measure-text.ts' },
  { filter: /^slice-ansi$/, file: 'slice-ansi.ts' },
  { filter: /^@alcalzone\/ansi-tokenize$/, file: 'ansi-tokenize.ts' },
];

/**
 * Large, so each is a bundle of its own. Only the master code breaker needs its books, and only a save that is not
 * Unicode needs the detector's statistics.
 */
const LOADED_AT_FIRST_CALL = [
  { filter: /^\.\/books\.ts$/, member: 'bookOf', bundle: 'books', source: 'engines/toque/books.ts' },
  {
    filter: /\/decode-text\.ts$/,
    member: 'decodeText',
    bundle: 'decode-text',
    source: 'src/persistence/decode-text.ts',
  },
  {
    filter: /\/models\.bin\.js$/,
    member: 'readBytes',
    bundle: 'encoding-models',
    source: 'node_modules/jschardet/build/models/models.bin.js',
  },
];

/** Each language's texts are a bundle too: a start reads only the one that it speaks. */
const LANGUAGES = readdirSync(`${root}common/messages`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** These two of Node's modules take 10 ms to load, a tenth of a line command, and most commands never call them. */
const SELDOM_CALLED = [
  { filter: /^node:child_process$/, member: 'execFileSync' },
  { filter: /^node:crypto$/, member: 'createHash' },
];

const stub = (path, contents) => ({ path, namespace: 'stub', pluginData: contents });

const substitutes = {
  name: 'substitutes',
  setup(bundler) {
    // What a stub requires is the real thing.
    bundler.onResolve({ filter: /./, namespace: 'stub' }, ({ path }) => ({ path, external: true }));
    // Each front is a bundle of its own, so that a start reads one of them at most.
    bundler.onResolve({ filter: /\/full-screen\/run\.ts$/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { path: './full-screen.mjs', external: true } : undefined,
    );
    bundler.onResolve({ filter: /\/lines\/run\.ts$/ }, ({ kind, path }) =>
      kind === 'dynamic-import' ? stub(path, `export const { runPlain } = require('./lines.js');`) : undefined,
    );
    for (const { filter, member, bundle } of LOADED_AT_FIRST_CALL) {
      bundler.onResolve({ filter }, ({ path, kind }) =>
        kind === 'entry-point'
          ? undefined
          : stub(path, `export const ${member} = (...args) => require('./${bundle}.js').${member}(...args);`),
      );
    }
    bundler.onResolve({ filter: /^\.\/catalogues\.ts$/ }, ({ path }) => {
      const getters = LANGUAGES.map((name) => `get ${name}() { return require('./messages-${name}.js').${name}; }`);
      return stub(path, `export const CATALOGUES = { ${getters} };`);
    });
    for (const { filter, member } of SELDOM_CALLED) {
      bundler.onResolve({ filter }, ({ path }) =>
        stub(
          path,
          `export const ${member} = (...args) => require('${path}').${member}(...args);
          export default new Proxy({}, { get: (_, member) => require('${path}')[member] });`,
        ),
      );
    }
    for (const { filter, file } of FAST_PATHS) {
      const path = fileURLToPath(new URL(`../src/terminal/fast-paths/${file}`, import.meta.url));
      bundler.onResolve({ filter }, ({ importer }) => (importer === path ? undefined : { path }));
    }
    for (const { filter, from, contents } of [...LIBRARY_SUBSTITUTES, ...INK_SUBSTITUTES]) {
      bundler.onResolve({ filter }, ({ path, importer }) =>
        isInPackage(importer, from) ? stub(path, contents) : undefined,
      );
    }
    bundler.onLoad({ filter: /./, namespace: 'stub' }, ({ pluginData }) => ({ contents: pluginData }));
  },
};

const shared = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  metafile: true,
  platform: 'node',
  // jsonc-parser's other build hides its imports from a bundler.
  mainFields: ['module', 'main'],
  external: ['./coach-worker.js'],
  target: 'node20',
  plugins: [substitutes],
  logLevel: 'warning',
};

rmSync(`${root}dist`, { recursive: true, force: true });
const built = await Promise.all([
  // CommonJS starts 10 ms sooner, and can be loaded in the middle of a synchronous read.
  build({
    ...shared,
    // Each is whole in itself: shared chunks cost a millisecond apiece at start-up.
    entryPoints: {
      main: 'src/main.ts',
      lines: 'src/lines/run.ts',
      'coach-worker': 'src/coach-thread/worker.ts',
      ...Object.fromEntries(LOADED_AT_FIRST_CALL.map(({ bundle, source }) => [bundle, source])),
      ...Object.fromEntries(LANGUAGES.map((name) => [`messages-${name}`, `common/messages/${name}/index.ts`])),
    },
    outdir: 'dist',
    format: 'cjs',
  }),
  // Yoga awaits its WebAssembly as it loads, which only an ES module can.
  build({
    ...shared,
    entryPoints: ['src/full-screen/run.ts'],
    outfile: 'dist/full-screen.mjs',
    format: 'esm',
    // Yoga would load all of Node's HTTP client to fetch that WebAssembly, which is inlined.
    define: { 'process.env.NODE_ENV': '"production"', fetch: 'undefined' },
    banner: { js: 'import{createRequire}from"node:module";const require=createRequire(import.meta.url);' },
  }),
]);
writeFileSync(`${root}dist/package.json`, '{ "type": "commonjs" }\n');
writeFileSync(
  `${root}dist/THIRD-PARTY-NOTICES.txt`,
  noticesFor(
    root,
    built.map(({ metafile }) => metafile),
  ),
);
writeFileSync(`${root}dist/trigal.js`, launcherFor(root), { mode: 0o755 });
