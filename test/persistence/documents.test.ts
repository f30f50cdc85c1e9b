import fs from 'node:fs';
import Conf from 'conf';
import * as v from 'valibot';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readDocument, writeDocument } from '../../src/persistence/document-store.ts';
import { tempFolder } from '../support/folders.ts';

const THIRD = {
  migrations: [({ colour }) => ({ colours: [colour] }), (second) => ({ ...second, size: 1 })],
  schema: v.object({ colours: v.array(v.string()), size: v.number() }),
};
const FIRST = '{"version":1,"colour":"red"}';

function fileWith(text) {
  const folder = tempFolder();
  fs.writeFileSync(folder.settings, text);
  return { folder, file: folder.settings, text: () => fs.readFileSync(folder.settings, 'utf8') };
}

test.each([
  [FIRST, { state: 'read', value: { colours: ['red'], size: 1 } }],
  ['\ufeff{"version":2,"colours":[]}\r\n', { state: 'read', value: { colours: [], size: 1 } }],
  ['{"version":3,"colours":[],"size":7}', { state: 'read', value: { colours: [], size: 7 } }],
  ['{"version":4}', { state: 'newer' }],
  ['{"version":1,"colour":7}', { state: 'damaged' }],
  ['{"version":0,"colours":[],"size":7}', { state: 'damaged' }],
])('%s is read through the migrations, and stays as it is', (stored, document) => {
  const { file, text } = fileWith(stored);
  expect(readDocument(file, THIRD)).toEqual(document);
  expect(text()).toBe(stored);
});

test('an older document stays whole at every rename but the last, and after a short write', () => {
  const { folder, file, text } = fileWith(FIRST);
  onTestFinished(() => vi.restoreAllMocks());
  const rename = fs.renameSync;
  const seen = [];
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    seen.push(text());
    rename(from, to);
  });
  const write = Conf.prototype._write;
  vi.spyOn(Conf.prototype, '_write').mockImplementationOnce(function (content) {
    write.call(this, content);
    fs.truncateSync(this.path, 9);
  });
  const content = { colours: ['blue'], size: 2 };
  expect(() => writeDocument(file, { version: 3, ...content })).toThrow(expect.objectContaining({ code: 'ENOSPC' }));
  expect([text(), folder.names('root')]).toEqual([FIRST, ['settings.json']]);
  writeDocument(file, { version: 3, ...content });
  expect(new Set(seen)).toEqual(new Set([FIRST]));
  expect(readDocument(file, THIRD).value).toEqual(content);
});

test.each([[{ schema: {} }], [{ projectVersion: '1.0.0', migrations: { '1.0.0': () => {} } }]])(
  'what the bundle leaves out of conf fails here too: %j',
  (options) => {
    expect(() => new Conf({ cwd: tempFolder().root, ...options })).toThrow(/are left out of the bundle/);
  },
);
