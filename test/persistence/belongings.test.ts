import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../engines/lists.ts';
import { enter } from '../../engines/players/ledgers.ts';
import { parseSave } from '../../engines/players/save-text.ts';
import { honoursOf } from '../../src/persistence/found-player.ts';
import { OpenPlayer } from '../../src/persistence/open-player.ts';
import { renamePlayer } from '../../src/persistence/renaming.ts';
import { createPlayer } from '../../src/persistence/roster.ts';
import { exportPlayer, importPlayer } from '../../src/persistence/transfer.ts';
import { deletePlayer, findNewestInTrash, listTrash, restorePlayer } from '../../src/persistence/trash.ts';
import { soloAfter } from '../engines/games.ts';
import { must, saveText, TODAY } from '../support/boards.ts';
import { fixtureFolder, reopened, tempFolder } from '../support/folders.ts';
import { trigal } from '../support/program.ts';

const SOLO = { game: 'toque', played: soloAfter('01234'), countsToward: { kind: 'career' } };
const NOTHING = { level: 1, games: 0, notices: [] };
const ANA = { level: 2, games: 1, notices: [] };
const BOB = { level: 3, games: 2, notices: [] };
const COPY_OF_ANA = { ...ANA, notices: [{ kind: 'copied', name: 'Ana' }] };
const TOLD_OF_ANA = { ...NOTHING, notices: [{ kind: 'unclaimed', name: 'Ana', games: 1 }] };

const at = (folder, file) => path.join(folder.saves, file);
const move = (folder, from, to) => fs.renameSync(at(folder, from), at(folder, to));
const edit = (folder, file, old, text) => fs.writeFileSync(at(folder, file), folder.read(file).replace(old, text));
const imported = (folder, line) => must(importPlayer(folder, must(parseSave(saveText(line))))).file;
const trashOf = (folder) => must(listTrash(folder)).map(({ name, games }) => [name, games]);

function swap(folder, one, other) {
  move(folder, one, 'swapping');
  move(folder, other, one);
  move(folder, 'swapping', other);
}

/** The level is only in the companion, and the games are only in the history. */
function dataOf(folder, file = 'Ana.txt') {
  const { profile, notices } = reopened(folder, file);
  return { level: profile.voltorb.level, games: profile.history.length, notices };
}

/** Ana is at level 2 with 1 game, Bob at level 3 with 2, and so on. */
function folderOf(names, coins = (index) => 100 * (index + 1)) {
  const folder = tempFolder(
    Object.fromEntries(names.map((name, index) => [`${name}.txt`, saveText(`${name},${coins(index)},0,0,0,1`)])),
  );
  for (const [index, name] of names.entries()) {
    const { player, profile } = must(OpenPlayer.open(folder, `${name}.txt`));
    const played = range(index + 1).reduce((each) => enter(each, SOLO, TODAY), profile);
    must(player.save({ ...played, voltorb: { ...played.voltorb, level: index + 2 } }));
    player.close();
  }
  return folder;
}

test('a save that is copied and then edited keeps its companion, and the copy has none', () => {
  const folder = folderOf(['Ana']);
  fs.copyFileSync(at(folder, 'Ana.txt'), at(folder, 'Ana-backup.txt'));
  edit(folder, 'Ana.txt', '100', '999');
  expect([dataOf(folder, 'Ana-backup.txt'), dataOf(folder)]).toEqual([NOTHING, ANA]);
});

test.each(['Ana.txt (conflicted copy).json', 'Ana.txt.sync-conflict-20261225-101010-ABCDEFG.json', 'anything'])(
  'after a sync the plain names stay together, and the player is told once of %s',
  (name) => {
    const folder = folderOf(['Ana']);
    edit(folder, 'Ana.txt', '100', '999');
    const elsewhere = folderOf(['Ana'], () => 999);
    fs.copyFileSync(elsewhere.companionFile(), path.join(folder.companions, name));
    expect(dataOf(folder)).toEqual({ ...ANA, notices: [{ kind: 'unclaimed', name: 'Ana', games: 0 }] });
    expect([dataOf(folder), trashOf(folder)]).toEqual([ANA, [['Ana', 0]]]);
  },
);

test('a conflict copy of the history alone is told of, and restored as a player with totals at zero', () => {
  const folder = folderOf(['Ana', 'Bob']);
  fs.copyFileSync(`${folder.companionFile('Bob.txt')}l`, path.join(folder.companions, 'Ana.txt 2.jsonl'));
  fs.writeFileSync(path.join(folder.companions, 'Ana.txt.json.swp'), 'an editor’s');
  expect(dataOf(folder, 'Bob.txt')).toEqual(BOB);
  expect(dataOf(folder).notices).toEqual([{ kind: 'unclaimed', name: 'Ana', games: 2 }]);
  expect(trigal(folder, 'players list --trash').stdout).toMatch(
    /^Ana +no save, 2 games {2}\(companions.Ana.txt 2.jsonl\)\n$/,
  );
  expect(trigal(folder, 'players restore ana').stderr).toBe('Restored Ana (2) as Ana (2).txt.\n');
  expect([folder.read('Ana (2).txt'), dataOf(folder, 'Ana (2).txt')]).toEqual([
    saveText('Ana (2),0,0,0,0,1'),
    { ...NOTHING, games: 2 },
  ]);
});

test('a new player is told of a companion with their name that is in another save’s place', () => {
  const folder = folderOf(['Ana']);
  fs.writeFileSync(at(folder, 'Ana.txt'), saveText('Bob,5,2,1,3,2'));
  expect(dataOf(folder, must(createPlayer(folder, 'Ana')).file)).toEqual(TOLD_OF_ANA);
});

test('restoring takes a deleted player first, and leaves an unclaimed companion for its own save', () => {
  const folder = folderOf(['Ana']);
  move(folder, 'Ana.txt', 'out');
  must(deletePlayer(folder, must(createPlayer(folder, 'Ana')).file));
  const restored = range(2).map(() => must(restorePlayer(folder, must(findNewestInTrash(folder, 'Ana')).file)).file);
  expect(restored.map((file) => dataOf(folder, file))).toEqual([TOLD_OF_ANA, ANA]);
  move(folder, 'out', 'back.txt');
  expect([dataOf(folder, 'back.txt'), trashOf(folder)]).toEqual([ANA, []]);
});

test.each([1, 2, 3])('in format %i, a save with another file name whose coins are edited gets a copy', (format) => {
  const { profile } = reopened(fixtureFolder(format));
  const folder = fixtureFolder(format);
  move(folder, 'Ana.txt', 'partida.txt');
  for (const name of folder.names('companions'))
    fs.renameSync(path.join(folder.companions, name), path.join(folder.companions, name.replace('Ana', 'partida')));
  edit(folder, 'partida.txt', /,\d+/, ',9999');
  const { waiting, history, toque } = profile;
  expect(reopened(folder, 'partida.txt')).toMatchObject({
    notices: [{ kind: 'copied', name: 'partida.txt' }],
    profile: { waiting, history, toque },
  });
  expect(reopened(folder, 'partida.txt')).toMatchObject({ notices: [], profile: { waiting, history, toque } });
});

test.each([1, 2, 3])('a companion of format %i, which has no name in it, follows its save', (format) => {
  const { profile } = reopened(fixtureFolder(format));
  const folder = fixtureFolder(format);
  move(folder, 'Ana.txt', 'Anita.txt');
  fs.writeFileSync(at(folder, 'Ana.txt'), saveText('Bob,5,5,5,5,5'));
  expect(dataOf(folder)).toMatchObject({ level: 1, games: 0, notices: [] });
  const { assisted, assistedCoins } = profile.voltorb.stats;
  expect(honoursOf(folder, ['Anita.txt'])).toEqual([['Anita.txt', { assisted, assistedCoins }]]);
  expect(reopened(folder, 'Anita.txt')).toMatchObject({ profile, notices: [] });
});

test('what earlier releases set aside as orphaned is told of, and comes back with its history', () => {
  const folder = fixtureFolder('orphaned');
  expect([dataOf(folder, 'partida.txt').notices, dataOf(folder, 'Bo.txt').notices]).toEqual([
    [{ kind: 'unclaimed', name: 'Ana', games: 6 }],
    [{ kind: 'unclaimed', name: 'Bo', games: 4 }],
  ]);
  for (const [name, format] of Object.entries({ Ana: 3, Bo: 2 })) {
    const { file } = must(restorePlayer(folder, must(findNewestInTrash(folder, name)).file));
    const { history, waiting, daily } = reopened(fixtureFolder(format)).profile;
    expect(reopened(folder, file)).toMatchObject({ notices: [], profile: { history, waiting, daily } });
  }
});

test('an imported save starts with nothing, unless a companion has its name', () => {
  const folder = folderOf(['Ana']);
  move(folder, 'Ana.txt', 'out');
  expect(dataOf(folder, imported(folder, 'Zoe,100,0,0,0,1'))).toEqual(NOTHING);
  expect(dataOf(folder, imported(folder, 'ana,5,0,0,0,1'))).toEqual(COPY_OF_ANA);
  move(folder, 'out', 'back.txt');
  expect(dataOf(folder, 'back.txt')).toEqual(ANA);
});

test.each(['Ana.txt', 'Anita.txt'])('a player with no coins whose name is edited gets a copy in %s', (file) => {
  const folder = folderOf(['Ana', 'Bob'], () => 0);
  edit(folder, 'Ana.txt', 'Ana', 'Anita');
  move(folder, 'Ana.txt', file);
  // A backup may be the first to read her.
  expect(must(exportPlayer(folder, file)).document.history).toHaveLength(1);
  expect([dataOf(folder, file), dataOf(folder, file), trashOf(folder)]).toEqual([COPY_OF_ANA, ANA, [['Ana', 1]]]);
});

test('of several companions with a save’s numbers, the latest is copied', () => {
  const folder = folderOf(['Ana', 'Bob', 'Cy'], () => 0);
  for (const file of folder.names('saves')) fs.rmSync(at(folder, file));
  fs.utimesSync(folder.companionFile('Bob.txt'), 4e9, 4e9);
  fs.writeFileSync(at(folder, 'Zoe.txt'), saveText('Zoe,0,0,0,0,1'));
  expect(dataOf(folder, 'Zoe.txt')).toEqual({ ...BOB, notices: [{ kind: 'copied', name: 'Bob' }] });
});

test('two players with no coins yet are told apart by name', () => {
  const folder = folderOf(['Ana', 'Bob'], () => 0);
  swap(folder, 'Ana.txt', 'Bob.txt');
  expect([dataOf(folder), dataOf(folder, 'Bob.txt'), trashOf(folder)]).toEqual([BOB, ANA, []]);
});

test('a save whose place another has taken has all that it had when it comes back', () => {
  const folder = folderOf(['Ana']);
  move(folder, 'Ana.txt', 'out');
  fs.writeFileSync(at(folder, 'Ana.txt'), saveText('Zoe,5,1,1,5,1'));
  expect(dataOf(folder)).toEqual(TOLD_OF_ANA);
  move(folder, 'out', 'Ana.txt');
  expect(dataOf(folder)).toEqual({ ...ANA, notices: [{ kind: 'unclaimed', name: 'Zoe', games: 0 }] });
});

test('a damaged save keeps its companion from a copy', () => {
  const folder = folderOf(['Ana']);
  fs.copyFileSync(at(folder, 'Ana.txt'), at(folder, 'copy.txt'));
  edit(folder, 'Ana.txt', 'False', 'Flase');
  expect(dataOf(folder, 'copy.txt')).toEqual(NOTHING);
  edit(folder, 'Ana.txt', 'Flase', 'False');
  expect(dataOf(folder)).toEqual(ANA);
});

test('a history with no companion stays with the save that it is named after, with a notice', () => {
  const folder = folderOf(['Ana']);
  fs.rmSync(folder.companionFile());
  expect(dataOf(folder)).toEqual({ level: 1, games: 1, notices: [{ kind: 'historyAlone' }] });
  expect(dataOf(folder).notices).toEqual([]);
});

test('but it is in the trash if that save has a companion elsewhere', () => {
  const folder = folderOf(['Ana', 'Bob']);
  fs.rmSync(folder.companionFile());
  move(folder, 'Bob.txt', 'Ana.txt');
  expect(trashOf(folder)).toEqual([['Bob', 1]]);
  expect(dataOf(folder)).toEqual({ ...BOB, notices: [{ kind: 'unclaimed', name: 'Bob', games: 1 }] });
});

test('a name in a companion stays text when it is restored', () => {
  const folder = folderOf(['Ana']);
  fs.writeFileSync(folder.companionFile(), JSON.stringify({ ...folder.companion(), name: '../x\n\x1b[2J' }));
  fs.rmSync(at(folder, 'Ana.txt'));
  const { file, name } = must(restorePlayer(folder, must(listTrash(folder))[0].file));
  expect([file, name, dataOf(folder, file)]).toEqual(['___x___2J.txt', '../x\ufffd\ufffd[2J', ANA]);
});

test('a renamed save whose companion is newer is refused, and nothing is written', () => {
  const folder = folderOf(['Ana']);
  fs.writeFileSync(folder.companionFile(), JSON.stringify({ ...folder.companion(), version: 99 }));
  move(folder, 'Ana.txt', 'Anita.txt');
  const refusal = { kind: 'newer', file: folder.companionFile() };
  expect([OpenPlayer.open(folder, 'Anita.txt').error, renamePlayer(folder, 'Anita.txt', 'Bo').error]).toEqual([
    refusal,
    refusal,
  ]);
  expect(folder.names('companions')).toEqual(['Ana.txt.json', 'Ana.txt.jsonl']);
});

test('many renamed saves with the same numbers are each read a few times, not once for each companion', () => {
  const folder = folderOf(['Ana']);
  for (const number of range(300)) {
    fs.writeFileSync(at(folder, `new ${number}.txt`), saveText(`P${number},100,0,0,0,1`));
    fs.writeFileSync(
      folder.companionFile(`P${number}.txt`),
      JSON.stringify({ ...folder.companion(), name: `P${number}` }),
    );
  }
  const compare = vi.spyOn(String.prototype, 'normalize');
  onTestFinished(() => compare.mockRestore());
  expect(dataOf(folder, 'new 7.txt').level).toBe(2);
  expect(compare.mock.calls.length).toBeLessThan(300 * 100);
});

test.each([
  [
    'opening a swapped save',
    (folder) => swap(folder, 'Ana.txt', 'Bob.txt'),
    (folder) => OpenPlayer.open(folder, 'Ana.txt'),
  ],
  ['copying', (folder) => edit(folder, 'Ana.txt', 'Ana', 'Anita'), (folder) => OpenPlayer.open(folder, 'Ana.txt')],
  ['renaming', () => {}, (folder) => renamePlayer(folder, 'Ana.txt', 'Anita')],
])('a kill at any step of %s costs nobody anything', (_, prepare, act) => {
  onTestFinished(() => vi.restoreAllMocks());
  let isOver = false;
  for (let steps = 0; !isOver; steps++) {
    for (const order of ['toSorted', 'toReversed']) {
      const folder = folderOf(['Ana', 'Bob']);
      prepare(folder);
      let left = steps;
      for (const call of ['renameSync', 'linkSync']) {
        const real = fs[call];
        vi.spyOn(fs, call).mockImplementation((from, to) => {
          if (!String(to).includes('.tmp') && left-- <= 0) throw new Error('killed');
          real(from, to);
        });
      }
      try {
        act(folder);
      } catch (error) {
        expect(error.message).toBe('killed');
      }
      isOver = left >= 0;
      vi.restoreAllMocks();
      for (const file of folder.names('saves')[order]()) {
        const { level, games } = folder.read(file).startsWith('Bob') ? BOB : ANA;
        expect(dataOf(folder, file)).toMatchObject({ level, games });
      }
    }
  }
});

test('renaming follows the rules for a new name, moves the files, and may change only the capitals', () => {
  const folder = folderOf(['Ana', 'Bob']);
  expect(['bob', 'a,b'].map((name) => renamePlayer(folder, 'Ana.txt', name).error.cause)).toEqual(['taken', 'comma']);
  expect(must(renamePlayer(folder, 'Ana.txt', 'ANA'))).toEqual({ file: 'Ana.txt', name: 'ANA' });
  expect(must(renamePlayer(folder, 'Ana.txt', ' ../Anita '))).toEqual({ file: '___Anita.txt', name: '../Anita' });
  expect([folder.read('___Anita.txt'), dataOf(folder, '___Anita.txt')]).toEqual([
    saveText('../Anita,100,0,0,0,1'),
    ANA,
  ]);
  expect(folder.names('companions')).toEqual([
    'Bob.txt.json',
    'Bob.txt.jsonl',
    '___Anita.txt.json',
    '___Anita.txt.jsonl',
  ]);
});
