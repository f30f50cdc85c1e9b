import fs from 'node:fs';
import { expect, test } from 'vitest';
import { OpenPlayer } from '../../src/persistence/open-player.ts';
import { readSettings } from '../../src/persistence/settings.ts';
import { must } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';

test.each([
  [1, { language: 'es', theme: 'light', animations: false }],
  [2, { lastPlayer: 'Ana.txt', mouse: false }],
])('a data folder of format %i opens whole', (format, settings) => {
  const folder = tempFolder();
  fs.cpSync(new URL(`../fixtures/format-${format}`, import.meta.url), folder.root, { recursive: true });
  const { profile, notice } = must(OpenPlayer.open(folder, 'Ana.txt'));
  expect(notice).toBeNull();
  expect(profile).toMatchObject(
    JSON.parse(fs.readFileSync(new URL(`../fixtures/format-${format}.profile.json`, import.meta.url), 'utf8')),
  );
  expect(readSettings(folder).value).toEqual(settings);
});
