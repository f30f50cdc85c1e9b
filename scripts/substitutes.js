/** What the bundles have in place of some of their dependencies' modules. */

/** A module whose every use throws an error that names it. */
function leftOut(name) {
  return `const fail = () => { throw new Error('${name} is left out of the bundle: see scripts/substitutes.js.'); };
    const missing = new Proxy(function () {}, { get: fail, apply: fail, construct: fail });
    export { missing as default, missing as Ajv2020 };`;
}

/** The tests run with these too, so that nothing passes there and fails once it is built. */
export const LIBRARY_SUBSTITUTES = [
  // These serve conf's schemas and migrations, which Trigal doesn't use, and would take most of the start-up time.
  { filter: /^(ajv\/dist\/2020\.js|ajv-formats)$/, from: 'conf', contents: leftOut('ajv') },
  { filter: /^semver$/, from: 'conf', contents: leftOut('semver') },
  // jschardet takes 60 ms to guess the language of every text, which Trigal never reads.
  { filter: /^\.\/language\.js$/, from: 'jschardet', contents: 'export const fillLanguages = (_, found) => found;' },
  // The tables of Chinese, Japanese and Korean encodings, which are never asked for, take long to load.
  { filter: /^\.\/dbcs-data$/, from: 'iconv-lite', contents: 'module.exports = {};' },
  // jschardet's file-type check would take the saves of players called OTTO and BMO for a font and a picture.
  { filter: /^\.\/magic\.js$/, from: 'jschardet', contents: 'export const detectMagic = () => null;' },
  // It would also obey a player called `#coding:utf-16le`, as if the save were a program that declares its encoding.
  {
    filter: /^\.\/markup\.js$/,
    from: 'jschardet',
    contents: 'export const detectMarkupCharset = () => null, promoteMarkupSuperset = null;',
  },
];

/** The screen tests run plain Ink instead, and the built screens are compared with theirs. */
export const INK_SUBSTITUTES = [
  // The bridge to React DevTools needs a package that is not installed.
  {
    filter: /^\.\/devtools\.js$/,
    from: 'ink',
    contents: `throw new Error('React DevTools is left out of the bundle.');`,
  },
  // The crash boundary catches every error before Ink's own screen would show it.
  { filter: /^\.\/ErrorOverview\.js$/, from: 'ink', contents: leftOut('ErrorOverview') },
  // These are called, and must do nothing: their signal handlers would keep Ctrl-C from stopping a long search, and
  // make a file size limit fatal. `Terminal` and `clearLeftovers` do their tidying up.
  { filter: /^signal-exit$/, from: 'ink', contents: 'export default () => () => {};' },
  { filter: /^when-exit$/, from: 'atomically', contents: 'export default () => () => {};' },
];

export function isInPackage(file, name) {
  return file.replaceAll('\\', '/').includes(`/node_modules/${name}/`);
}
