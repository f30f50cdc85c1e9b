import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { parseSave } from '../../engines/players/save-text.ts';
import { createPlayer } from '../../src/persistence/roster.ts';
import { importPlayer } from '../../src/persistence/transfer.ts';
import { deletePlayer, listTrash, restorePlayer } from '../../src/persistence/trash.ts';
import { must, saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';

const DELETED = saveText('Ana,5,1,1,5,2');
const RICH = saveText('Ana,900,9,9,300,5');
const refusal = (code) => Object.assign(new Error(code), { code });

afterEach(() => vi.restoreAllMocks());

/** With no player, and an Ana in the trash. */
function emptiedFolder() {
  const folder = tempFolder({ 'Ana.txt': DELETED });
  fs.mkdirSync(folder.companions);
  fs.writeFileSync(folder.companionFile(), 'the deleted companion');
  must(deletePlayer(folder, 'Ana.txt'));
  return folder;
}

function hideFromListings(pattern) {
  const list = fs.readdirSync;
  return vi
    .spyOn(fs, 'readdirSync')
    .mockImplementation((...args) => list(...args).filter((name) => !pattern.test(String(name))));
}

const WAYS = {
  creating: (folder) => createPlayer(folder, 'Ana'),
  importing: (folder) => importPlayer(folder, must(parseSave(DELETED))),
  restoring: (folder) => restorePlayer(folder, must(listTrash(folder))[0].file),
};

describe.each(['with', 'without'])('%s hard links', (links) => {
  const { linkSync } = fs;
  const link = (from, to) => {
    if (links === 'without') throw refusal('ENOTSUP');
    linkSync(from, to);
  };
  beforeEach(() => {
    vi.spyOn(fs, 'linkSync').mockImplementation(link);
  });

  describe.each(Object.keys(WAYS))('%s Ana', (way) => {
    const outcome = (result) => (result.ok ? result.value.file : result.error.cause);
    const besideAna = way === 'restoring' ? 'Ana (2).txt' : 'taken';

    test('leaves her save and nothing else', () => {
      const folder = emptiedFolder();
      expect(outcome(WAYS[way](folder))).toBe('Ana.txt');
      expect(folder.names('saves')).toEqual(['.trash', 'Ana.txt']);
      expect(folder.read()).toBe(way === 'creating' ? saveText('Ana,0,0,0,0,1') : DELETED);
      expect(folder.names('trash')).toHaveLength(way === 'restoring' ? 0 : 2);
    });

    test.each([
      ['Ana', besideAna],
      ['Bo', 'Ana (2).txt'],
    ])('keeps %s, whose Ana.txt the listing misses', (name, expected) => {
      const folder = emptiedFolder();
      const text = RICH.replace('Ana', name);
      fs.writeFileSync(path.join(folder.saves, 'Ana.txt'), text);
      fs.writeFileSync(folder.companionFile(), 'the companion');
      hideFromListings(/^Ana\.txt$/);
      expect(outcome(WAYS[way](folder))).toBe(expected);
      expect([folder.read(), fs.readFileSync(folder.companionFile(), 'utf8')]).toEqual([text, 'the companion']);
    });

    test('keeps an Ana.txt that arrives at the last moment', () => {
      const folder = emptiedFolder();
      vi.mocked(fs.linkSync).mockImplementationOnce((from, to) => {
        fs.writeFileSync(to, RICH);
        link(from, to);
      });
      expect(outcome(WAYS[way](folder))).toBe(besideAna);
      expect([folder.read(), fs.existsSync(folder.companionFile())]).toEqual([RICH, false]);
    });
  });

  test('a restore that can’t take the save out of the trash leaves no player behind', () => {
    const folder = emptiedFolder();
    for (const call of ['unlinkSync', 'renameSync']) {
      const real = fs[call];
      vi.spyOn(fs, call).mockImplementation((from, to) => {
        if (String(from).startsWith(folder.trash)) throw refusal('EACCES');
        real(from, to);
      });
    }
    expect(WAYS.restoring(folder).error).toMatchObject({ kind: 'disk', errno: 'EACCES' });
    expect([folder.names('saves'), folder.names('companions')]).toEqual([['.trash'], []]);
  });
});

test('a save in the trash that the listing misses is not replaced by one deleted in the same millisecond', () => {
  vi.spyOn(Date, 'now').mockReturnValue(Date.UTC(2026, 0, 1));
  const folder = emptiedFolder();
  fs.writeFileSync(path.join(folder.saves, 'Ana.txt'), RICH);
  const listing = hideFromListings(/Z\.txt/);
  must(deletePlayer(folder, 'Ana.txt'));
  listing.mockRestore();
  expect(must(listTrash(folder)).map(({ save }) => save.value.totals.coins)).toEqual([900, 5]);
});
