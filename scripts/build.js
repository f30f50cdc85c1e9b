import { chmodSync, rmSync } from 'node:fs';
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
  // Their signal handlers would keep Ctrl-C from stopping a long search, and make a file size limit fatal.
  { filter: /^(when-exit|signal-exit)$/, contents: 'export default () => () => {};' },
];

const stubs = {
  name: 'stubs',
  setup(bundler) {
    for (const { filter, contents } of STUBS) {
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'stub', pluginData: contents }));
    }
    bundler.onLoad({ filter: /./, namespace: 'stub' }, ({ pluginData }) => ({ contents: pluginData }));
  },
};

rmSync(`${root}dist`, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: { trigal: 'src/main.ts', 'coach-worker': 'src/coach/worker.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  minify: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  define: { 'process.env.NODE_ENV': '"production"' },
  // React is CommonJS, and requires Node's own modules.
  banner: { js: 'import{createRequire}from"node:module";const require=createRequire(import.meta.url);' },
  plugins: [stubs],
  logLevel: 'warning',
});
chmodSync(`${root}dist/trigal.js`, 0o755);
