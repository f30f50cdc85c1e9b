import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

/** The catalogues are TypeScript, which Node 20 can't import as it is. */
async function readCatalogues(root) {
  const entryPoints = [`${root}common/messages/index.ts`];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false });
  const { CATALOGUES } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return CATALOGUES;
}

/** The command itself. It is in old JavaScript, so that a Node that can't read the program can still say why. */
export async function launcherFor(root) {
  const needed = JSON.parse(readFileSync(`${root}package.json`, 'utf8')).engines.node.replace('>=', '');
  const [major, minor] = needed.split('.');
  const { en, es } = await readCatalogues(root);
  const inTheirLanguage = (text) => `spanish ? ${JSON.stringify(text(es.cli))} : ${JSON.stringify(text(en.cli))}`;
  return `#!/usr/bin/env node
var env = process.env;
var spanish = /^es/i.test(env.LANGUAGE || env.LC_ALL || env.LC_MESSAGES || env.LANG || '');
var version = process.versions.node.split('.');
var refusal = null;
if (version[0] < ${major} || (version[0] == ${major} && version[1] < ${minor}))
  refusal = (${inTheirLanguage((cli) => cli.nodeTooOld(needed, '%s'))}).replace('%s', process.versions.node);
// Without ICU's full data, Intl.Segmenter crashes the process, so it can't be tried.
else if (typeof Intl === 'undefined' || (process.config.variables.icu_small && !Intl.Collator.supportedLocalesOf('es')[0]))
  refusal = ${inTheirLanguage((cli) => cli.needsFullIcu)};
if (refusal === null) import('./main.js');
else {
  console.error(refusal);
  process.exit(1);
}
`;
}
