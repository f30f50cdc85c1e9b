import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CATALOGUES } from '../../common/messages/index.ts';
import { historyPath } from '../../src/persistence/places.ts';
import { exportPlayer, importPlayer, readImport } from '../../src/persistence/transfer.ts';
import { must, saveText } from '../support/boards.ts';
import { fixtureFolder, reopened, tempFolder } from '../support/folders.ts';
import { trigal } from '../support/program.ts';

const exportOf = (folder) => exportPlayer(folder, 'Ana.txt');
const document = () => structuredClone(must(exportOf(fixtureFolder(2))).document);

function imported(content, folder = tempFolder()) {
  const file = path.join(folder.root, 'ana.json');
  fs.writeFileSync(file, content);
  const read = readImport(file);
  const added = read.ok ? importPlayer(folder, read.value.save, read.value.profile) : read;
  return {
    folder,
    added,
    message: added.ok ? '' : CATALOGUES.en.problem(added.error).replace(folder.root + path.sep, ''),
  };
}

test('a player moves whole through the command line, and not onto a name in use', () => {
  const from = fixtureFolder(2);
  const to = tempFolder();
  const exported = trigal(from, 'players export Ana --all');
  expect(exported).toMatchObject({ status: 0, stderr: '' });
  fs.writeFileSync(path.join(to.root, 'ana.json'), exported.stdout);
  const importing = ['players', 'import', path.join(to.root, 'ana.json')];
  expect(trigal(to, importing).status).toBe(0);
  expect(reopened(to)).toMatchObject({ profile: reopened(from).profile, notices: [] });
  expect(trigal(to, importing)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already a player called "Ana"'),
  });
});

test('a document that PowerShell saved, pretty-printed, is the same player', () => {
  const { folder } = imported(
    Buffer.from(`\ufeff${JSON.stringify(document(), null, 2).replaceAll('\n', '\r\n')}`, 'utf16le'),
  );
  expect(reopened(folder).profile).toEqual(reopened(fixtureFolder(2)).profile);
});

const edited = (edit) => () => {
  const copy = document();
  edit(copy);
  return JSON.stringify(copy);
};

test.each([
  [() => JSON.stringify(document()).slice(0, -9), 'ana.json is not whole JSON. It may have been cut short.'],
  [() => '{"version":3,"toque":{}}', 'ana.json is JSON, but not what "trigal players export --all" prints.'],
  [edited((copy) => delete copy.history), 'ana.json is JSON, but not what "trigal players export --all" prints.'],
  [edited((copy) => copy.version++), 'ana.json is from a newer Trigal. Update this one first.'],
  [edited((copy) => copy.companion.version++), 'ana.json is from a newer Trigal. Update this one first.'],
  [edited((copy) => copy.history[1].version++), 'ana.json is from a newer Trigal. Update this one first.'],
  [
    edited((copy) => Object.assign(copy.history[0], { moves: 'Z9' })),
    'ana.json has damaged data: part of the history.',
  ],
  [
    edited((copy) => Object.assign(copy.companion.waiting[0], { moves: '11' })),
    'ana.json has damaged data: a waiting game.',
  ],
  [
    edited((copy) => Object.assign(copy, { save: 'A\x1b[2Jna,0,0,0,0,1\nFalse' })),
    'ana.json ("save"), line 1: the name has a control character.',
  ],
  [() => `{"save":"${'x'.repeat(9e6)}"}`, 'ana.json is over 8 MiB, too large to be an exported player.'],
  [() => 'x'.repeat(9e6), 'ana.json is over 64 KiB, too large to be a save.'],
])('a bad document is refused with its cause, and nothing is written (%#)', (content, cause) => {
  const { folder, message } = imported(content());
  expect([message, folder.names('root')]).toEqual([cause, ['ana.json']]);
});

test('a name in the document is never a path, and one that starts with a brace is no document', () => {
  const { folder, added } = imported(
    edited((copy) => Object.assign(copy, { save: copy.save.replace('Ana', '../../x') }))(),
  );
  expect([added.value, folder.names('companions')]).toEqual([
    { name: '../../x', file: '______x.txt' },
    ['______x.txt.json', '______x.txt.jsonl'],
  ]);
  expect(imported(saveText('{"Ana"},0,0,0,0,1')).added.value.name).toBe('{"Ana"}');
});

test('an import that the disk refuses half-way leaves nothing', () => {
  const content = JSON.stringify(document());
  const rename = fs.renameSync;
  const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (String(to).endsWith('.json')) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    rename(from, to);
  });
  onTestFinished(() => spy.mockRestore());
  const { folder, message } = imported(content);
  expect([message, folder.names('saves'), folder.names('companions')]).toEqual(['saves: the disk is full.', [], []]);
});

test('an export names what is damaged, is refused for what is newer, and changes nothing', () => {
  const folder = fixtureFolder(2);
  fs.appendFileSync(historyPath(folder, 'Ana.txt'), 'damage\n');
  expect(must(exportOf(folder)).lost).toEqual(['someHistory']);
  fs.appendFileSync(historyPath(folder, 'Ana.txt'), '{"version":99}\n');
  expect(exportOf(folder).error).toEqual({ kind: 'newer', file: historyPath(folder, 'Ana.txt') });
  expect(folder.names('companions')).toEqual(['Ana.txt.json', 'Ana.txt.jsonl']);
});
