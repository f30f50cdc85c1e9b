import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../engines/lists.ts';
import { enter } from '../../engines/players/ledgers.ts';
import { readStatistics } from '../../src/persistence/companion.ts';
import { OpenPlayer } from '../../src/persistence/open-player.ts';
import { renamePlayer } from '../../src/persistence/renaming.ts';
import { createPlayer } from '../../src/persistence/roster.ts';
import { deletePlayer, listTrash, restorePlayer } from '../../src/persistence/trash.ts';
import { soloAfter } from '../engines/games.ts';
import { must, saveText, TODAY } from '../support/boards.ts';
import { fixtureFolder, reopened, tempFolder } from '../support/folders.ts';

const NOTHING = { level: 1, games: 0 };
const SOLO = { game: 'toque', played: soloAfter('01234'), countsToward: { kind: 'career' } };
const at = (folder, file) => path.join(folder.saves, file);
const move = (folder, from, to) => fs.renameSync(at(folder, from), at(folder, to));
const edit = (folder, file, old, text) => fs.writeFileSync(at(folder, file), folder.read(file).replace(old, text));

function swap(folder, one, other) {
  move(folder, one, 'swapping');
  move(folder, other, one);
  move(folder, 'swapping', other);
}

/** The level is only in the companion, and the games are only in the history. */
function dataOf(folder, file) {
  const { profile, notices } = reopened(folder, file);
  expect(notices).toEqual([]);
  return { level: profile.voltorb.level, games: profile.history.length };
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
const [ANA, BOB] = [
  { level: 2, games: 1 },
  { level: 3, games: 2 },
];

test('whatever is renamed, swapped, copied, edited or moved out and back, each player keeps their own', () => {
  const index = fc.nat(2);
  const kind = fc.constantFrom('rename', 'swap', 'copy', 'name', 'numbers', 'away', 'newcomer', 'command', 'trash');
  fc.assert(
    fc.property(fc.array(fc.tuple(kind, index, index, fc.boolean()), { maxLength: 8 }), (steps) => {
      const names = ['Ana', 'Bob', 'Cy'];
      const folder = folderOf(names);
      const files = names.map((name) => `${name}.txt`);
      const check = (who) => expect(dataOf(folder, files[who])).toEqual({ level: who + 2, games: who + 1 });
      for (const [step, [act, who, other, thenOpens]] of steps.entries()) {
        const [file, fresh] = [files[who], `new ${step}.txt`];
        const isEdit = act === 'name' || act === 'numbers';
        if (act === 'rename') {
          move(folder, file, fresh);
          files[who] = fresh;
        } else if (act === 'swap' && who !== other) {
          swap(folder, file, files[other]);
          [files[who], files[other]] = [files[other], file];
        } else if (act === 'copy') {
          check(who);
          fs.copyFileSync(at(folder, file), at(folder, fresh));
          expect(dataOf(folder, fresh)).toEqual(NOTHING);
          fs.rmSync(at(folder, fresh));
        } else if (act === 'name') edit(folder, file, /^[^,]+/, `Named ${step}`);
        else if (act === 'numbers') edit(folder, file, /,\d+/, `,${1000 + step}`);
        else if (act === 'command') files[who] = must(renamePlayer(folder, file, `Renamed ${step}`)).file;
        else if (act === 'trash') {
          must(deletePlayer(folder, file));
          files[who] = must(restorePlayer(folder, must(listTrash(folder))[0].file)).file;
        } else if (act !== 'swap') {
          move(folder, file, 'out');
          if (act === 'newcomer') {
            fs.writeFileSync(at(folder, file), saveText(`Guest ${step},${2000 + step},1,1,1,1`));
            expect(dataOf(folder, file)).toEqual(NOTHING);
          } else check((who + 1) % 3);
          move(folder, 'out', file);
        }
        // A name and numbers edited with no run between them make another player.
        if (thenOpens || isEdit) check(who);
      }
      for (const who of range(3)) check(who);
    }),
    { numRuns: 60 },
  );
});

test('two players with no coins yet are told apart by name, and a third with none gets nothing', () => {
  const folder = folderOf(['Ana', 'Bob'], () => 0);
  swap(folder, 'Ana.txt', 'Bob.txt');
  expect([dataOf(folder, 'Ana.txt'), dataOf(folder, 'Bob.txt')]).toEqual([BOB, ANA]);
  fs.rmSync(at(folder, 'Ana.txt'));
  fs.writeFileSync(at(folder, 'Cy.txt'), saveText('Cy,0,0,0,0,1'));
  expect(dataOf(folder, 'Cy.txt')).toEqual(NOTHING);
});

test('a new namesake gets nothing, and the save that comes back over theirs gets its own', () => {
  const folder = folderOf(['Ana']);
  move(folder, 'Ana.txt', 'out');
  must(createPlayer(folder, 'Ana'));
  expect(dataOf(folder, 'Ana.txt')).toEqual(NOTHING);
  move(folder, 'out', 'Ana.txt');
  expect(dataOf(folder, 'Ana.txt')).toEqual(ANA);
});

test('a damaged save keeps its companion from a copy', () => {
  const folder = folderOf(['Ana']);
  fs.copyFileSync(at(folder, 'Ana.txt'), at(folder, 'copy.txt'));
  edit(folder, 'Ana.txt', 'False', 'Flase');
  expect(dataOf(folder, 'copy.txt')).toEqual(NOTHING);
  edit(folder, 'Ana.txt', 'Flase', 'False');
  expect(dataOf(folder, 'Ana.txt')).toEqual(ANA);
});

test.each([1, 2, 3])('a companion of format %i, which has no name in it, follows its player too', (format) => {
  const { profile } = reopened(fixtureFolder(format));
  const folder = fixtureFolder(format);
  move(folder, 'Ana.txt', 'out');
  fs.writeFileSync(at(folder, 'Ana.txt'), saveText('Bob,5,5,5,5,5'));
  expect(reopened(folder).profile).toMatchObject({ waiting: [], history: [], voltorb: { level: 1 } });
  move(folder, 'out', 'Anita.txt');
  expect(readStatistics(folder, ['Anita.txt'])).toEqual([['Anita.txt', profile.voltorb.stats]]);
  expect(reopened(folder, 'Anita.txt')).toMatchObject({ profile, notices: [] });
});

test('a renamed save whose companion is newer is refused, and nothing is written', () => {
  const folder = folderOf(['Ana']);
  fs.writeFileSync(folder.companionFile(), JSON.stringify({ ...folder.companion(), version: 99 }));
  move(folder, 'Ana.txt', 'Anita.txt');
  expect(OpenPlayer.open(folder, 'Anita.txt').error).toEqual({ kind: 'newer', file: folder.companionFile() });
  expect(folder.names('companions')).toEqual(['Ana.txt.json', 'Ana.txt.jsonl']);
});

test.each([
  [
    'opening a swapped save',
    (folder) => [swap(folder, 'Ana.txt', 'Bob.txt'), () => OpenPlayer.open(folder, 'Ana.txt')],
  ],
  ['renaming', (folder) => [null, () => renamePlayer(folder, 'Ana.txt', 'Anita')]],
])('a kill at any step of %s costs nobody anything', (_, prepare) => {
  onTestFinished(() => vi.restoreAllMocks());
  for (let [steps, isOver] = [0, false]; !isOver; steps++) {
    for (const order of ['toSorted', 'toReversed']) {
      const folder = folderOf(['Ana', 'Bob']);
      const [, act] = prepare(folder);
      let left = steps;
      for (const call of ['renameSync', 'linkSync']) {
        const real = fs[call];
        vi.spyOn(fs, call).mockImplementation((from, to) => {
          if (!String(to).includes('.tmp') && left-- <= 0) throw new Error('killed');
          real(from, to);
        });
      }
      try {
        act();
      } catch (error) {
        expect(error.message).toBe('killed');
      }
      isOver = left >= 0;
      vi.restoreAllMocks();
      for (const file of folder.names('saves')[order]())
        expect(dataOf(folder, file)).toEqual(folder.read(file).startsWith('Bob') ? BOB : ANA);
    }
  }
});

test('renaming follows the rules for a new name, renames the files, and may change only the capitals', () => {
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
