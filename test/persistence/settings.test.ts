import fs from 'node:fs';
import { expect, test } from 'vitest';
import { readSettings, saveSettings } from '../../src/persistence/settings.ts';
import { must } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';

function folderWith(text) {
  const folder = tempFolder();
  fs.writeFileSync(folder.settings, text);
  return { ...folder, text: () => fs.readFileSync(folder.settings, 'utf8') };
}

test('comments and trailing commas are read, and stay when a setting changes or is added, also through a link', () => {
  const lines = [
    '// Mine',
    '{',
    '  "theme": "light", // for the day',
    '  "keys": {"w": "up",}, /* left hand */',
    '}',
    '',
  ];
  const folder = folderWith(lines.join('\r\n'));
  fs.renameSync(folder.settings, `${folder.settings}.real`);
  fs.symlinkSync(`${folder.settings}.real`, folder.settings);
  expect(readSettings(folder)).toEqual({ settings: { theme: 'light', keys: { w: 'up' } }, notices: [] });
  must(saveSettings(folder, { theme: 'dark', mouse: false }));
  expect(fs.lstatSync(folder.settings).isSymbolicLink()).toBe(true);
  expect(folder.text()).toBe(lines.toSpliced(2, 0, '  "mouse": false,').join('\r\n').replace('light', 'dark'));
});

test.each(['', '// nothing yet\n', '{}', '{ // empty\n}', '{"theme": "none", "theme": "dark"}'])(
  '%j takes a change',
  (text) => {
    const folder = folderWith(text);
    must(saveSettings(folder, { theme: 'light' }));
    expect(readSettings(folder)).toEqual({ settings: { theme: 'light' }, notices: [] });
    expect(folder.text()).toContain(/\/\/.*/.exec(text)?.[0] ?? '');
  },
);

test.each([
  ['{"version":1,"vol', 1],
  ['null', 1],
  ['\n[1]', 2],
  ['{\r\n"theme": "light",\r\n"mouse" false\r\n}', 3],
])('%j is left as it is, and the notice gives its line', (text, line) => {
  const folder = folderWith(text);
  expect(readSettings(folder)).toEqual({ settings: {}, notices: [{ kind: 'settingsDamaged', line }] });
  must(saveSettings(folder, { theme: 'light' }));
  expect([folder.text(), folder.names('root')]).toEqual([text, ['locks', 'settings.json']]);
});

test.each(['utf8', 'utf16le'])(
  'in %s, a slip costs only its own setting, is named, and stays in the file',
  (encoding) => {
    const folder = tempFolder();
    const written = { theme: 'light', mouse: 'off', Keys: { ñ: 'up' }, constructor: 1 };
    fs.writeFileSync(folder.settings, `\ufeff${JSON.stringify(written)}`, encoding);
    expect(readSettings(folder)).toEqual({
      settings: { theme: 'light' },
      notices: [
        { kind: 'settingWrong', key: 'mouse', choices: ['true', 'false'] },
        { kind: 'settingUnknown', key: 'Keys' },
        { kind: 'settingUnknown', key: 'constructor' },
      ],
    });
    must(saveSettings(folder, { language: 'es' }));
    expect(JSON.parse(fs.readFileSync(folder.settings, 'utf8'))).toEqual({ ...written, language: 'es' });
  },
);

test('a change of one setting keeps the others on disk', () => {
  const folder = tempFolder();
  must(saveSettings(folder, { theme: 'light' }));
  must(saveSettings(folder, { language: 'es' }));
  expect(readSettings(folder).settings).toEqual({ theme: 'light', language: 'es' });
});
