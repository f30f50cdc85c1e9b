import { chmodSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Modules that our dependencies import and that Trigal never calls, with why each must stay out. */
const STUBS = [
  // Ink's bridge to React DevTools needs a package that is not installed.
  { filter: /^\.\/devtools\.js$/, contents: '' },
  // conf's schemas and migrations would be most of the start-up time.
  {
    filter: /^(ajv\/dist\/2020\.js|ajv-formats|semver)$/,
    contents: 'export const Ajv2020 = null; export default null;',
  },
  // Ink's own error screen, which the crash boundary replaces.
  { filter: /^\.\/ErrorOverview\.js$/, contents: 'export default () => null;' },
  // Their signal handlers would keep Ctrl-C from stopping a long search, and make a file size limit fatal.
  { filter: /^(when-exit|signal-exit)$/, contents: 'export default () => () => {};' },
];

/** Each of these files says what it saves. */
const FAST_PATHS = [
  { filter: /^string-width$/, file: 'string-width.ts' },
  { filter: /^@alcalzone\/ansi-tokenize$/, file: 'ansi-tokenize.ts' },
];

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
    for (const { filter, contents } of STUBS) {
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'stub', pluginData: contents }));
    }
    bundler.onLoad({ filter: /./, namespace: 'stub' }, ({ pluginData }) => ({ contents: pluginData }));
  },
};

await build({
  absWorkingDir: root,
  // Each is whole in itself: shared chunks cost a millisecond apiece at start-up.
  entryPoints: {
    trigal: 'src/main.ts',
    'full-screen': 'src/full-screen/run.ts',
    'coach-worker': 'src/coach-thread/worker.ts',
  },
  outdir: 'dist',
  bundle: true,

  minify: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // Yoga would load all of Node's HTTP client to fetch its own inlined WebAssembly.
  define: { 'process.env.NODE_ENV': '"production"', fetch: 'undefined' },
  // React is CommonJS, and requires Node's own modules.
  banner: { js: 'import{createRequire}from"node:module";const require=createRequire(import.meta.url);' },
  plugins: [substitutes],
  logLevel: 'warning',
});
chmodSync(`${root}dist/trigal.js`, 0o755);
