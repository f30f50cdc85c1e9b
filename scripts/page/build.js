/** Builds the page: one file that holds its script, its coach, its styles and its libraries' licences. */

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { noticesFor } from '../notices.js';
import { blockFontRule } from './block-font.js';

const STAND_INS = fileURLToPath(new URL('node-stand-ins.js', import.meta.url));

const standIns = {
  name: 'stand-ins for Node',
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:|module$)/ }, () => ({ path: STAND_INS }));
  },
};

/** `shared` are the options that the terminal's bundle has too. */
export async function pageFor(root, shared) {
  const bundle = (entry, options) =>
    build({
      ...shared,
      entryPoints: [entry],
      outdir: 'dist',
      write: false,
      target: 'es2022',
      charset: 'utf8',
      ...options,
    });
  const coach = await bundle('src/page/coach-worker.ts', { format: 'iife' });
  const main = await bundle('src/page/main.ts', {
    plugins: [standIns, ...shared.plugins],
    // Some libraries read Node's `process` without importing it.
    banner: { js: 'const process={env:{},platform:"browser"};' },
    define: { ...shared.define, COACH_SOURCE: JSON.stringify(coach.outputFiles[0].text) },
  });
  const metafile = { outputs: { ...coach.metafile.outputs, ...main.metafile.outputs } };
  const parts = {
    '/* xterm.css */': readFileSync(`${root}node_modules/@xterm/xterm/css/xterm.css`, 'utf8'),
    '/* blocks.css */': blockFontRule(),
    // esbuild has already escaped each `</script`.
    '/* main.js */': main.outputFiles[0].text,
    '<!-- notices -->': `<script type="text/plain" id="licences">\n${licencesFor(root, metafile)}</script>`,
  };
  const template = readFileSync(`${root}src/page/page.html`, 'utf8');
  return template.replace(/\/\* \w+\.\w+ \*\/|<!-- \w+ -->/g, (slot) => parts[slot] ?? slot);
}

function licencesFor(root, metafile) {
  return `${readFileSync(`${root}LICENSE`, 'utf8')}\n${noticesFor(root, metafile)}`;
}
