import { rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launcherFor } from './launcher.js';
import { noticesFor } from './notices.js';
import { pageFor } from './page/build.js';
import { appliesTo, INK_SUBSTITUTES, LIBRARY_SUBSTITUTES } from './substitutes/index.js';

const root = fileURLToPath(new URL('..', import.meta.url));

const substitutes = {
  name: 'substitutes',
  setup(bundler) {
    for (const substitute of [...LIBRARY_SUBSTITUTES, ...INK_SUBSTITUTES]) {
      const { filter, file } = substitute;
      bundler.onResolve({ filter }, ({ importer }) => (appliesTo(importer, substitute) ? { path: file } : undefined));
    }
  },
};

const shared = {
  absWorkingDir: root,
  bundle: true,
  format: 'esm',
  minify: true,
  metafile: true,
  // Ink's bridge to React DevTools is never loaded, and needs a package that is not installed.
  external: ['./devtools.js'],
  // Yoga would take 35 ms to load Node's HTTP client, to fetch WebAssembly that is inlined.
  define: { 'process.env.NODE_ENV': '"production"', fetch: 'undefined' },
  plugins: [substitutes],
  logLevel: 'warning',
};

rmSync(`${root}dist`, { recursive: true, force: true });
const { metafile } = await build({
  ...shared,
  entryPoints: { main: 'src/main.ts', 'coach-worker': 'src/coach-thread/worker.ts' },
  outdir: 'dist',
  // Each `import()` starts a file of its own, so a line command never loads React. Every file costs a start 1 ms.
  splitting: true,
  platform: 'node',
  target: 'node20',
  // jsonc-parser's other build hides its imports from a bundler.
  mainFields: ['module', 'main'],
  // Some libraries are CommonJS, and ask for Node's modules with `require`.
  banner: { js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);' },
});
writeFileSync(`${root}dist/package.json`, '{ "type": "module" }\n');
writeFileSync(`${root}dist/THIRD-PARTY-NOTICES.txt`, noticesFor(root, metafile));
writeFileSync(`${root}dist/trigal.js`, await launcherFor(root), { mode: 0o755 });
writeFileSync(`${root}dist/trigal.html`, await pageFor(root, shared));
