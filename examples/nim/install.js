/**
 * Adds Nim to the copy of Trigal in the given folder: `node examples/nim/install.js ../trigal-copy`. It copies the four
 * files beside this one, and adds the game to these lists. The compiler asks for each entry after the first.
 */

import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** Each list's file, the text that the list starts with, the new entry, and its import if it needs one. */
const LISTS = [
  ['engines/games.ts', 'const RULES = {', 'nim: nimRules,', "import { nimRules } from './nim.ts';"],
  ...['en', 'es'].flatMap((language) => [
    [`common/messages/${language}/common.ts`, 'games: {', "nim: 'Nim',"],
    [`common/messages/${language}/index.ts`, '...common,', 'nim,', "import { nim } from './nim.ts';"],
    [`common/messages/${language}/index.ts`, 'say: {', '...nimSayings,', "import { nimSayings } from './nim.ts';"],
  ]),
  ['src/app.ts', 'games: {', 'nim: nimFeature,', "import { nimFeature } from './features/nim.ts';"],
  ['src/app.ts', 'screens: {', 'nim: { controls: nimControls },', "import { nimControls } from './features/nim.ts';"],
  ['src/full-screen/views.tsx', 'View<Screen<Kind>> } = {', 'nim: asMenu(),'],
];

const example = fileURLToPath(new URL('.', import.meta.url));
const [copy] = process.argv.slice(2);
if (!copy) throw new Error('Name the folder of a copy of Trigal.');

for (const folder of ['engines', 'common', 'src'])
  fs.cpSync(path.join(example, folder), path.join(copy, folder), { recursive: true });

for (const [file, start, entry, itsImport = ''] of LISTS) {
  const text = fs.readFileSync(path.join(copy, file), 'utf8');
  if (!text.includes(start)) throw new Error(`${file} no longer has "${start}".`);
  fs.writeFileSync(path.join(copy, file), `${itsImport}\n${text.replace(start, `${start} ${entry}`)}`);
}
