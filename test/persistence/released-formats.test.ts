import fs from 'node:fs';
import { expect, test } from 'vitest';
import { OpenPlayer } from '../../src/persistence/open-player.ts';
import { readSettings } from '../../src/persistence/settings.ts';
import { must } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';

test('a data folder of format 1 opens whole', () => {
  const folder = tempFolder();
  fs.cpSync(new URL('../fixtures/format-1', import.meta.url), folder.root, { recursive: true });
  const { profile, notice } = must(OpenPlayer.open(folder, 'Ana.txt'));
  expect(notice).toBeNull();
  expect(profile).toMatchObject(
    JSON.parse(fs.readFileSync(new URL('../fixtures/format-1.profile.json', import.meta.url), 'utf8')),
  );
  expect(readSettings(folder).value).toEqual({ language: 'es', theme: 'light', animations: false });
});
