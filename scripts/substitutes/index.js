/**
 * The modules that the bundle replaces. Each changes behaviour, or saves 25 ms at the start or 2 ms at a key, and its
 * file says which. `from` is the package whose imports are redirected; without it, all are.
 */

import { fileURLToPath } from 'node:url';

const fileAt = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The tests run with these too, so that nothing passes there and fails once it is built. */
export const LIBRARY_SUBSTITUTES = [
  { filter: /^(ajv\/dist\/2020\.js|ajv-formats|semver)$/, from: 'conf', file: fileAt('left-out.js') },
  {
    filter: /^\.\/(magic|markup|binary|statistical|postprocess|language)\.js$/,
    from: 'jschardet',
    file: fileAt('detector-stages.js'),
  },
];

/** The screen tests run plain Ink instead, and the built screens are compared with theirs. */
export const INK_SUBSTITUTES = [
  { filter: /^(signal-exit|when-exit)$/, file: fileAt('no-exit-handler.js') },
  { filter: /^string-width$/, file: fileAt('../../src/terminal/fast-paths/string-width.ts') },
  { filter: /^\.\/measure-text\.js$/, from: 'ink', file: fileAt('../../src/terminal/fast-paths/measure-text.ts') },
  { filter: /^@alcalzone\/ansi-tokenize$/, file: fileAt('../../src/terminal/fast-paths/ansi-tokenize.ts') },
];

/** Whether a substitute is for the imports of this file. Its own imports get the real library. */
export function appliesTo(importer, { from, file }) {
  if (importer === file) return false;
  return from === undefined || importer.replaceAll('\\', '/').includes(`/node_modules/${from}/`);
}
