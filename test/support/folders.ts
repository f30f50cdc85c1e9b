import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { type DataFolder, dataFolder } from '../../src/persistence/data-folder.ts';
import { OpenPlayer } from '../../src/persistence/open-player.ts';
import { must } from './boards.ts';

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

/** A copy of the data folder that a release of this format wrote. */
export function fixtureFolder(format: number) {
  const folder = tempFolder();
  fs.cpSync(new URL(`../fixtures/format-${format}`, import.meta.url), folder.root, { recursive: true });
  return folder;
}

/** What opening the player gives now. */
export function reopened(folder: DataFolder, file = 'Ana.txt') {
  const opened = must(OpenPlayer.open(folder, file));
  opened.player.close();
  return opened;
}
