import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { bank, resultOf } from '../../engines/voltorb/career.ts';
import { clearLeftovers, replaceFile, writeWhole } from '../../src/persistence/files.ts';
import { OpenPlayer } from '../../src/persistence/open-player.ts';
import { companionPath } from '../../src/persistence/places.ts';
import { SELF } from '../../src/persistence/processes.ts';
import { createPlayer } from '../../src/persistence/roster.ts';
import { findPlayer, listPlayers } from '../../src/persistence/save-files.ts';
import { readSettings, saveSettings } from '../../src/persistence/settings.ts';
import { deletePlayer, findNewestInTrash, listTrash, restorePlayer } from '../../src/persistence/trash.ts';
import { BOARD, flip, must, saveText, toggleMark } from '../support/boards.ts';
import { reopened, tempFolder } from '../support/folders.ts';

const MID_ROUND = saveText('Ana,100,3,2,48,2', BOARD, [1, 2, 16]);
const withRound = (profile, round) => ({ ...profile, voltorb: { ...profile.voltorb, round } });
const havingGivenUp = ({ toque }, givenUp) => ({
  ...toque,
  totals: { ...toque.totals, 5: { ...toque.totals[5], givenUp } },
});
const won = (profile) => ({
  ...profile,
  voltorb: bank(profile.voltorb, resultOf(must(flip(profile.voltorb.round, 24)), 'won', 0)),
});

function change(folder, how, file = 'Ana.txt') {
  const { player, profile } = must(OpenPlayer.open(folder, file));
  const next = how(profile);
  must(player.save(next));
  player.close();
  return next;
}

describe('the two files', () => {
  test('a .txt alone is a whole player', () => {
    const folder = tempFolder({
      'any name.TXT': saveText('Ana,0,0,0,0,1', '22223-31111-11111-OOOOO-11111', [0, 1]).replace(
        'False.3.False',
        'False.3.True',
      ),
    });
    expect(reopened(folder, 'any name.TXT').profile.voltorb).toMatchObject({
      level: 3,
      round: { level: 3, actions: 3 },
    });
    change(folder, (profile) => withRound(profile, must(flip(profile.voltorb.round, 2))), 'any name.TXT');
    expect(folder.names('saves')).toEqual(['any name.TXT']);
  });

  test('a stop between the two writes opens as before the action, and after both as after it', () => {
    const folder = tempFolder({ 'Ana.txt': MID_ROUND });
    const before = change(folder, (profile) => withRound(profile, { ...profile.voltorb.round, actions: 40 }));
    const after = change(folder, won);
    expect(reopened(folder).profile).toEqual(after);
    fs.writeFileSync(path.join(folder.saves, 'Ana.txt'), MID_ROUND);
    expect(reopened(folder).profile).toEqual(before);
  });

  test('an edit by hand wins, and costs neither the statistics nor the count of a known board', () => {
    const folder = tempFolder({ 'Ana.txt': MID_ROUND });
    change(folder, (profile) => ({
      ...withRound(profile, { ...profile.voltorb.round, actions: 40 }),
      toque: havingGivenUp(profile, 3),
    }));
    fs.writeFileSync(path.join(folder.saves, 'Ana.txt'), MID_ROUND.replace('100', '999'));
    expect(reopened(folder).profile).toMatchObject({
      voltorb: { totals: { coins: 999 }, round: { actions: 40 } },
      toque: { totals: { 5: { givenUp: 3 } } },
    });
    const { stats } = change(folder, won).voltorb;
    fs.writeFileSync(path.join(folder.saves, 'Ana.txt'), saveText('Ana,5,5,5,5,5'));
    expect(reopened(folder).profile.voltorb).toMatchObject({ level: 2, round: null, stats });
  });

  test('an edit made during play is kept in the trash', () => {
    const folder = tempFolder({ 'Ana.txt': MID_ROUND });
    const { player, profile } = must(OpenPlayer.open(folder, 'Ana.txt'));
    fs.writeFileSync(path.join(folder.saves, 'Ana.txt'), 'half an edit');
    must(player.save(withRound(profile, must(toggleMark(profile.voltorb.round, 0, 0)))));
    expect(player.takeNotice()).toEqual({ kind: 'editedElsewhere' });
    expect(fs.readFileSync(path.join(folder.trash, folder.names('trash')[0]), 'utf8')).toBe('half an edit');
  });

  test('a move in another game leaves an outside edit of the .txt in place', () => {
    const folder = tempFolder({ 'Ana.txt': MID_ROUND });
    const { player, profile } = must(OpenPlayer.open(folder, 'Ana.txt'));
    fs.writeFileSync(path.join(folder.saves, 'Ana.txt'), 'half an edit');
    must(player.save({ ...profile, toque: havingGivenUp(profile, 1) }));
    expect([folder.read(), folder.companion().toque.totals[5].givenUp]).toEqual(['half an edit', 1]);
  });

  test('saves that keep failing copy an outside edit to the trash once', () => {
    const folder = tempFolder({ 'Ana.txt': MID_ROUND });
    const { player, profile } = must(OpenPlayer.open(folder, 'Ana.txt'));
    fs.writeFileSync(path.join(folder.saves, 'Ana.txt'), 'half an edit');
    fs.writeFileSync(folder.companions, 'in the way');
    expect([1, 2, 3].map(() => player.save(won(profile)).ok)).toEqual([false, false, false]);
    expect(folder.names('trash')).toHaveLength(1);
  });

  test('what was played elsewhere before a late lock is kept in the trash', () => {
    const folder = tempFolder({ 'Ana.txt': MID_ROUND });
    fs.writeFileSync(folder.locks, 'in the way');
    const { player, profile } = must(OpenPlayer.open(folder, 'Ana.txt'));
    fs.rmSync(folder.locks);
    change(folder, (other) => ({ ...other, toque: havingGivenUp(other, 5) }));
    must(player.save({ ...profile, tipsSeen: ['hints'] }));
    expect(player.takeNotice()).toEqual({ kind: 'editedElsewhere' });
    const { file } = must(restorePlayer(folder, must(listTrash(folder))[0].file));
    expect(reopened(folder, file).profile.toque.totals[5].givenUp).toBe(5);
  });

  test('a short write leaves the old file whole', () => {
    const folder = tempFolder({ 'Ana.txt': MID_ROUND });
    const cutShort = (staged) => writeWhole(staged, 'Ana,') + 1;
    expect(() => replaceFile(path.join(folder.saves, 'Ana.txt'), cutShort)).toThrow(
      expect.objectContaining({ code: 'ENOSPC' }),
    );
    expect([folder.read(), folder.names('saves')]).toEqual([MID_ROUND, ['Ana.txt']]);
  });

  test('a dead process’s temporary files are cleared, and a live one’s are not', () => {
    const dead = `.trigal-${process.pid}-0.tmp`;
    const folder = tempFolder({
      [dead]: '',
      [`${dead}.tmp-1234567890abcdef`]: '',
      [`.trigal-${SELF}.tmp`]: '',
      'notes.tmp': '',
    });
    clearLeftovers(folder);
    expect(folder.names('saves')).toEqual([`.trigal-${SELF}.tmp`, 'notes.tmp']);
  });
});

describe.each(['', '{"version":1,"vol', 'null', '[1]', '{}', '{"version":1,"voltorb":7,"theme":7}'])(
  'a damaged file: %j',
  (content) => {
    test('a companion is set aside, and the player opens from the .txt', () => {
      const folder = tempFolder({ 'Ana.txt': MID_ROUND });
      replaceFile(folder.companionFile(), content);
      expect(reopened(folder)).toMatchObject({
        notices: [
          { kind: 'lost', parts: expect.toBeOneOf([['companion'], expect.arrayContaining(['level', 'statistics'])]) },
        ],
        profile: { voltorb: { totals: { coins: 100 } } },
      });
      expect(
        folder
          .names('companions')
          .filter((name) => name.includes('damaged'))
          .map((name) => fs.readFileSync(path.join(folder.companions, name), 'utf8')),
      ).toEqual([content]);
      expect(reopened(folder).notices).toEqual([]);
    });
  },
);

test('files from a newer version are left untouched', () => {
  const folder = tempFolder({ 'Ana.txt': MID_ROUND });
  const newer = '{"version":99,"later":true}';
  for (const file of [folder.companionFile(), folder.settings]) replaceFile(file, newer);
  expect(OpenPlayer.open(folder, 'Ana.txt').error).toEqual({ kind: 'newer', file: folder.companionFile() });
  expect(readSettings(folder).notices).toEqual([{ kind: 'settingsNewer' }]);
  must(saveSettings(folder, { theme: 'light' }));
  expect([folder.read(), folder.names('locks')]).toEqual([MID_ROUND, []]);
  expect([folder.companionFile(), folder.settings].map((file) => fs.readFileSync(file, 'utf8'))).toEqual([
    newer,
    newer,
  ]);
});

describe('the trash', () => {
  test('keeps every namesake of one instant with its companion, and restores the newest without overwriting', () => {
    const clock = vi.spyOn(Date, 'now').mockReturnValue(1_800_000_000_000);
    const folder = tempFolder();
    for (const givenUp of [1, 2, 3]) {
      must(createPlayer(folder, 'Ana'));
      expect(reopened(folder).profile.toque.totals[5].givenUp).toBe(0);
      change(folder, (profile) => ({
        ...profile,
        toque: havingGivenUp(profile, givenUp),
        voltorb: { ...profile.voltorb, level: givenUp + 1 },
      }));
      must(deletePlayer(folder, 'Ana.txt'));
    }
    clock.mockRestore();
    expect(folder.names('trash').map((name) => path.extname(name))).toEqual([
      '.txt',
      '.json',
      '.txt',
      '.json',
      '.txt',
      '.json',
    ]);
    const restored = [1, 2, 3].map(() => must(restorePlayer(folder, must(findNewestInTrash(folder, 'ana')).file)));
    const profiles = restored.map(({ file }) => reopened(folder, file).profile);
    expect(profiles.map(({ name, toque, voltorb }) => [name, toque.totals[5].givenUp, voltorb.level])).toEqual([
      ['Ana', 3, 4],
      ['Ana (2)', 2, 3],
      ['Ana (3)', 1, 2],
    ]);
    expect(folder.names('trash')).toEqual([]);
  });

  test('takes a linked save whole, and leaves what it pointed to', () => {
    const folder = tempFolder({ 'elsewhere.data': MID_ROUND });
    fs.symlinkSync('elsewhere.data', path.join(folder.saves, 'link.txt'));
    must(deletePlayer(folder, 'link.txt'));
    must(restorePlayer(folder, must(findNewestInTrash(folder, 'Ana')).file));
    expect([folder.read('link.txt'), folder.read('elsewhere.data')]).toEqual([MID_ROUND, MID_ROUND]);
  });

  test('takes a damaged save, and gives it back as it was', () => {
    const folder = tempFolder({ 'broken.txt': 'nonsense' });
    must(deletePlayer(folder, 'broken.txt'));
    must(restorePlayer(folder, must(listTrash(folder))[0].file));
    expect(folder.read('broken.txt')).toBe('nonsense');
  });
});

test('a new player inherits nothing from a save that was removed by hand', () => {
  const folder = tempFolder({ 'Ana.txt': MID_ROUND });
  change(folder, won);
  fs.rmSync(path.join(folder.saves, 'Ana.txt'));
  must(createPlayer(folder, 'Ana'));
  expect(reopened(folder).profile.voltorb).toMatchObject({ level: 1, stats: { recentCoins: [] } });
});

test('awkward names make safe files that differ on every system', () => {
  const folder = tempFolder({ 'Zed.txt': saveText('Someone,0,0,0,0,1') });
  const names = [
    '../x',
    'CON',
    'nul.txt',
    '.hidden',
    'a/b',
    'a\\b',
    'a:b',
    'a_b',
    'José',
    '李',
    '...',
    'x.',
    '-rf',
    'zed',
    '😀',
    '😎',
    `a${'\u0301'.repeat(200)}`,
  ];
  const files = names.map((name) => must(createPlayer(folder, name)).file);
  expect(createPlayer(folder, 'Jose\u0301').error).toMatchObject({ cause: 'taken' });
  expect(new Set([...files, 'Zed.txt'].map((file) => file.normalize('NFD').toLowerCase())).size).toBe(names.length + 1);
  for (const file of files) {
    expect(file).toMatch(/^(?!(con|nul)\.)[^<>:"/\\|?*.-][^<>:"/\\|?*.]*\.txt$/i);
    expect(Buffer.byteLength(file)).toBeLessThan(200);
  }
  expect(names.map((name) => must(findPlayer(folder, name)).file)).toEqual(files);
});

test('a NAME that is one player’s file and another’s name is ambiguous', () => {
  const folder = tempFolder({ 'Ana.txt': saveText('Bo,0,0,0,0,1'), 'x.txt': saveText('Ana.txt,0,0,0,0,1') });
  expect(findPlayer(folder, 'Ana.txt').error).toMatchObject({ kind: 'ambiguous' });
});

test('file names that differ only in Unicode form have their own companions', () => {
  const folder = tempFolder();
  expect(companionPath(folder, 'José.txt')).not.toBe(companionPath(folder, 'Jose\u0301.txt'));
});

test('two files with one name are both reachable, and a damaged one hides nobody', () => {
  const folder = tempFolder({
    'a.txt': saveText(),
    'b.txt': saveText(),
    'bad.txt': '?',
    'huge.txt': 'x'.repeat(65_537),
    '._a.txt': '\0',
    '.#a.txt': 'ana@host.123',
    '~$a.txt': '\x03Ana',
    'notes.md': '',
  });
  fs.mkdirSync(path.join(folder.saves, 'folder.txt'));
  expect(must(listPlayers(folder)).map(({ file, save }) => [file, save.error?.kind])).toEqual([
    ['a.txt', undefined],
    ['b.txt', undefined],
    ['bad.txt', 'damaged'],
    ['folder.txt', 'notAFile'],
    ['huge.txt', 'tooLarge'],
  ]);
  expect(findPlayer(folder, 'ana').error).toMatchObject({ kind: 'ambiguous', files: ['a.txt', 'b.txt'] });
  expect(must(findPlayer(folder, 'b.txt')).file).toBe('b.txt');
});
