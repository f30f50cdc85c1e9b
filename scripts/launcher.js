import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/**
 * The command itself. It is in the oldest JavaScript, so that a Node that can't read the program can still say why.
 * Its texts come from the catalogues, which must be built first.
 */
export function launcherFor(root) {
  const needed = JSON.parse(readFileSync(`${root}package.json`, 'utf8')).engines.node.replace('>=', '');
  const [major, minor] = needed.split('.');
  const require = createRequire(`${root}dist/`);
  const [en, es] = ['en', 'es'].map((name) => require(`./messages-${name}.js`)[name].cli);
  const inTheirLanguage = (text) => `spanish ? ${JSON.stringify(text(es))} : ${JSON.stringify(text(en))}`;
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
if (refusal === null) require('./main.js');
else {
  console.error(refusal);
  process.exit(1);
}
`;
}
