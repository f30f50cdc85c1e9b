import fs from 'node:fs';
import path from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/**
 * The notice for an MIT package that ships no licence file: Trigal's own MIT text, with the copyright line from the
 * package's source.
 */
function mitNotice(root, name, license, sources) {
  const copyright = sources
    .map((file) => /Copyright .*/.exec(fs.readFileSync(path.join(root, file), 'utf8')))
    .find(Boolean);
  if (license !== 'MIT' || !copyright) throw new Error(`${name} is bundled, but its notice was not found.`);
  return fs
    .readFileSync(path.join(root, 'LICENSE'), 'utf8')
    .replace(/Copyright .*/, copyright[0])
    .trim();
}

function noticeOf(root, place, sources) {
  const folder = path.join(root, place);
  const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));

  const files = fs.readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.map((file) => fs.readFileSync(path.join(folder, file), 'utf8').trim());

  return [
    `${name} ${version} (${license})`,
    ...(texts.length > 0 ? texts : [mitNotice(root, name, license, sources)]),
  ].join('\n\n');
}

/** The licence of each package that has code in the bundle, according to esbuild's metafile. */
export function noticesFor(root, metafile) {
  const inputs = Object.values(metafile.outputs)
    .flatMap((output) => Object.entries(output.inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([file]) => file);
  const folders = new Set(inputs.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = new Set(
    [...folders].map((folder) =>
      noticeOf(
        root,
        folder,
        inputs.filter((file) => file.startsWith(`${folder}/`)),
      ),
    ),
  );
  return `${['Trigal’s bundles include these packages.', ...[...notices].sort()].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
