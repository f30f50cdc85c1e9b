import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { dataFolder } from '../../src/persistence/data-folder.ts';

/** A data folder that lasts as long as the test, with these files in `saves/`. */
export function tempFolder(saves: Record<string, string | Buffer> = {}) {
  const folder = dataFolder(fs.mkdtempSync(path.join(os.tmpdir(), 'trigal-test-')));
  onTestFinished(() => fs.rmSync(folder.root, { recursive: true, force: true, maxRetries: 5 }));
  for (const [file, content] of Object.entries(saves)) {
    fs.mkdirSync(folder.saves, { recursive: true });
    fs.writeFileSync(path.join(folder.saves, file), content);
  }
  return {
    ...folder,
    read: (file = 'Ana.txt') => fs.readFileSync(path.join(folder.saves, file), 'utf8'),
    companionFile: (file = 'Ana.txt') => path.join(folder.companions, `${file}.json`),
    companion: (file = 'Ana.txt') => JSON.parse(fs.readFileSync(path.join(folder.companions, `${file}.json`), 'utf8')),
    names: (place: 'root' | 'saves' | 'trash' | 'companions' | 'locks') =>
      fs.existsSync(folder[place]) ? fs.readdirSync(folder[place]).sort() : [],
  };
}
