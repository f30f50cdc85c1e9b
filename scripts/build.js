import { chmodSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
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

const stub = (path, contents) => ({ path, namespace: 'stub', pluginData: contents });

const substitutes = {
  name: 'substitutes',
  setup(bundler) {
    // A bundle of its own, so that the line commands never read React.
    bundler.onResolve({ filter: /\/full-screen\/run\.ts$/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { path: './full-screen.js', external: true } : undefined,
    );
    for (const { filter, file } of FAST_PATHS) {
      const path = fileURLToPath(new URL(`../src/terminal/fast-paths/${file}`, import.meta.url));
      bundler.onResolve({ filter }, ({ importer }) => (importer === path ? undefined : { path }));
    }
    // The detector is large, so it is a bundle of its own that is loaded with the first save.
    bundler.onResolve({ filter: /^\.\/decode-text\.ts$/ }, ({ path }) =>
      stub(path, `export const decodeText = (bytes) => require('./decode-text.cjs').decodeText(bytes);`),
    );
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
  target: 'node20',
  external: ['./decode-text.cjs'],
  plugins: [substitutes],
  logLevel: 'warning',
};

const built = await Promise.all([
  build({
    ...shared,
    // Each is whole in itself: shared chunks cost a millisecond apiece at start-up.
    entryPoints: {
      trigal: 'src/main.ts',
      'full-screen': 'src/full-screen/run.ts',
      'coach-worker': 'src/coach-thread/worker.ts',
    },
    outdir: 'dist',
    format: 'esm',
    // Yoga would load all of Node's HTTP client to fetch its own inlined WebAssembly.
    define: { 'process.env.NODE_ENV': '"production"', fetch: 'undefined' },
    // React is CommonJS, and requires Node's own modules.
    banner: { js: 'import{createRequire}from"node:module";const require=createRequire(import.meta.url);' },
  }),
  // CommonJS, which can be loaded in the middle of a synchronous read.
  build({ ...shared, entryPoints: ['src/persistence/decode-text.ts'], outfile: 'dist/decode-text.cjs', format: 'cjs' }),
]);
writeFileSync(
  `${root}dist/THIRD-PARTY-NOTICES.txt`,
  noticesFor(
    root,
    built.map(({ metafile }) => metafile),
  ),
);
chmodSync(`${root}dist/trigal.js`, 0o755);
