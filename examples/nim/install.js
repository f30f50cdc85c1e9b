/**
 * Adds Nim to the copy of Trigal in the given folder: `node examples/nim/install.js ../trigal-copy`. It copies the four
 * files beside this one, and adds the game to these lists. The compiler asks for each entry after the first.
 */

import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** Each entry is added to its file straight `after` that text, with the import that it `needs`. */
const ENTRIES = [
  {
    file: 'engines/games.ts',
    after: 'rpsls: rpslsRules',
    add: ', nim: nimRules',
    needs: "{ nimRules } from './nim.ts'",
  },
  ...['common/messages/en', 'common/messages/es'].flatMap((folder) => [
    { file: `${folder}/common.ts`, after: 'games: {', add: "nim: 'Nim'," },
    { file: `${folder}/index.ts`, after: '...common,', add: 'nim,', needs: "{ nim } from './nim.ts'" },
    { file: `${folder}/index.ts`, after: 'say: {', add: '...nimSayings,', needs: "{ nimSayings } from './nim.ts'" },
  ]),
  { file: 'src/app.ts', after: 'games: {', add: 'nim: nimFeature,', needs: "{ nimFeature } from './features/nim.ts'" },
  {
    file: 'src/app.ts',
    after: 'screens: {',
    add: 'nim: { controls: nimControls },',
    needs: "{ nimControls } from './features/nim.ts'",
  },
  { file: 'src/full-screen/views.tsx', after: 'assistantMenu: asMenu(),', add: 'nim: asMenu(),' },
];

const example = fileURLToPath(new URL('.', import.meta.url));
const [copy] = process.argv.slice(2);
if (!copy) throw new Error('Name the folder of a copy of Trigal.');

for (const folder of ['engines', 'common', 'src'])
  fs.cpSync(path.join(example, folder), path.join(copy, folder), { recursive: true });

for (const { file, after, add, needs } of ENTRIES) {
  const text = fs.readFileSync(path.join(copy, file), 'utf8');
  if (!text.includes(after)) throw new Error(`${file} no longer has "${after}".`);
  const itsImport = needs ? `import ${needs};\n` : '';
  fs.writeFileSync(path.join(copy, file), itsImport + text.replace(after, `${after} ${add}`));
}
