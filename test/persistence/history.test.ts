import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CATALOGUES } from '../../common/messages/index.ts';
import { enter } from '../../engines/players/ledgers.ts';
import { OpenPlayer } from '../../src/persistence/open-player.ts';
import { historyPath } from '../../src/persistence/places.ts';
import { duelAfter, roundAfter, soloAfter, WINNING_FLIPS } from '../engines/games.ts';
import { must, saveText } from '../support/boards.ts';
import { reopened, tempFolder } from '../support/folders.ts';

const CAREER = { kind: 'career' };
const WON_ROUND = { game: 'voltorb', played: roundAfter(WINNING_FLIPS), countsToward: CAREER };
const solo = (moves) => ({ game: 'toque', played: soloAfter(moves), countsToward: CAREER });
const historyOf = (folder) => historyPath(folder, 'Ana.txt');
const gamesIn = (folder) => reopened(folder).profile.history.map(({ game }) => game);
const asideIn = (folder) => folder.names('companions').filter((name) => name.includes('.damaged-'));

/** Opens Ana, saves each game in turn and closes her. Returns what the saves gave. */
function play(folder, games, meanwhile = () => {}) {
  let { player, profile } = must(OpenPlayer.open(folder, 'Ana.txt'));
  meanwhile();
  const saves = games.map((game) => {
    profile = enter(profile, game, '2026-12-25');
    return { ...player.save(profile), notice: player.takeNotice() };
  });
  player.close();
  return saves;
}

function folderAfter(...games) {
  const folder = tempFolder({ 'Ana.txt': saveText() });
  play(folder, games);
  return folder;
}

function rewrite(folder, change) {
  const games = fs.readFileSync(historyOf(folder), 'utf8').trim().split('\n');
  fs.writeFileSync(historyOf(folder), change(games.map((line) => JSON.parse(line))));
}

const lines = (games, ...format) => games.map((game) => `${JSON.stringify(game, ...format)}\n`).join('');

test.each([
  ['as UTF-16', (games) => Buffer.from(`\ufeff${lines(games).replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['as UTF-16 without a BOM', (games) => Buffer.from(lines(games), 'utf16le')],
  ['pretty-printed', (games) => lines(games, null, 2)],
  ['pretty-printed with tabs and CRLF', (games) => lines(games, null, '\t').replaceAll('\n', '\r\n')],
  ['as one pretty array', (games) => JSON.stringify(games, null, 4)],
  ['as an array with a game on each line', (games) => `[\n${games.map((game) => JSON.stringify(game)).join(',\n')}\n]`],
  ['indented, with blank lines', (games) => lines(games).replaceAll('{"version"', '\n  {"version"')],
])('a history saved again %s opens whole', (_, change) => {
  const folder = folderAfter(WON_ROUND, solo('01234'));
  const { profile } = reopened(folder);
  rewrite(folder, change);
  expect(reopened(folder)).toMatchObject({ profile, notices: [] });
});

test('a line of garbage doesn’t garble the accents in the others', () => {
  const played = { ...duelAfter('give-up'), guest: 'José' };
  const folder = folderAfter({ game: 'toque', played, countsToward: CAREER });
  fs.appendFileSync(historyOf(folder), Buffer.of(0xff, 0xc3, 0x28, 0x0a));
  expect(reopened(folder).profile.history.map((game) => game.played.guest)).toEqual(['José']);
});

test.each([
  ['cut short', (line) => line.slice(0, 40)],
  ['of zero bytes', () => '\0'.repeat(300)],
  ['of a game that play can’t lead to', (line) => line.replace('B1 C1', 'B1 B1')],
])('a line %s costs only itself, with a notice, and the original is kept', (_, damage) => {
  const folder = folderAfter(solo('01234'), WON_ROUND, solo('give-up'));
  rewrite(folder, (games) =>
    lines(games)
      .split('\n')
      .map((line, index) => (index === 1 ? damage(line) : line))
      .join('\n'),
  );
  const original = fs.readFileSync(historyOf(folder));
  expect(reopened(folder).notices).toEqual([{ kind: 'lost', parts: ['someHistory'] }]);
  expect(asideIn(folder).map((name) => fs.readFileSync(path.join(folder.companions, name)))).toEqual([original]);
  expect([gamesIn(folder), reopened(folder).notices]).toEqual([['toque', 'toque'], []]);
});

test.each([
  ['is not a history', (file) => fs.writeFileSync(file, 'Dear diary')],
  ['is a folder', (file) => fs.mkdirSync(file)],
  ['has 600 MB', (file) => [fs.writeFileSync(file, ''), fs.truncateSync(file, 600e6)]],
])('one that %s is set aside with a notice, and a new one begins', (_, make) => {
  const folder = folderAfter(solo('01234'));
  fs.rmSync(historyOf(folder));
  make(historyOf(folder));
  expect(reopened(folder).notices).toEqual([{ kind: 'lost', parts: ['history'] }]);
  expect(play(folder, [WON_ROUND])).toEqual([{ ok: true, value: null, notice: null }]);
  expect([gamesIn(folder), asideIn(folder).length, folder.read()]).toEqual([
    ['voltorb'],
    1,
    saveText('Ana,24,1,1,24,2'),
  ]);
});

test('a player whose history is of a newer version is refused', () => {
  const folder = folderAfter(solo('01234'), solo('01234'));
  rewrite(folder, ([first, second]) => lines([first, { ...second, version: 99 }]));
  expect(OpenPlayer.open(folder, 'Ana.txt').error).toEqual({ kind: 'newer', file: historyOf(folder) });
});

test('so is one whose history is a link whose target is away, until that is back', () => {
  const folder = folderAfter(solo('01234'));
  const target = path.join(folder.root, 'elsewhere');
  fs.renameSync(historyOf(folder), `${target}.away`);
  fs.symlinkSync(target, historyOf(folder));
  expect(OpenPlayer.open(folder, 'Ana.txt').error).toMatchObject({ file: historyOf(folder), errno: 'ENOENT' });
  fs.renameSync(`${target}.away`, target);
  expect(gamesIn(folder)).toEqual(['toque']);
});

test('one that is refused in mid-play keeps nothing else from being saved, and is tried again on leaving', () => {
  const folder = folderAfter(solo('01234'));
  const { player, profile } = must(OpenPlayer.open(folder, 'Ana.txt'));
  fs.rmSync(historyOf(folder));
  fs.mkdirSync(historyOf(folder));
  const next = enter(profile, WON_ROUND, '2026-12-25');
  for (const leaving of [false, true])
    expect(player.save(next, leaving).error).toMatchObject({ file: 'Ana.txt.jsonl', errno: 'EISDIR' });
  expect(folder.read()).toBe(saveText('Ana,24,1,1,24,2'));
  fs.rmdirSync(historyOf(folder));
  must(player.save(next, true));
  expect(gamesIn(folder)).toEqual(['toque', 'voltorb']);
});

test('one that is deleted while its player is open is written back on leaving', () => {
  const folder = folderAfter(solo('01234'));
  const { player, profile } = must(OpenPlayer.open(folder, 'Ana.txt'));
  fs.rmSync(historyOf(folder));
  must(player.save(profile, true));
  expect(gamesIn(folder)).toEqual(['toque']);
});

test.each([
  ['was not begun', () => []],
  ['still waits', () => [solo('13579')]],
])('one that is a game ahead of the other two files keeps it, if there it %s', (_, begun) => {
  const folder = folderAfter(solo('01234'), ...begun());
  const backup = fs.readFileSync(folder.companionFile());
  play(folder, [solo('13579 01234')]);
  fs.writeFileSync(folder.companionFile(), backup);
  play(folder, [WON_ROUND]);
  expect(gamesIn(folder)).toEqual(['toque', 'toque', 'voltorb']);
});

test('one that a sync changed in mid-play is kept in the trash', () => {
  const folder = folderAfter(solo('01234'));
  const [saved] = play(folder, [WON_ROUND], () => fs.appendFileSync(historyOf(folder), 'from elsewhere'));
  expect(saved.notice).toEqual({ kind: 'editedElsewhere' });
  expect(fs.readFileSync(path.join(folder.trash, folder.names('trash').at(-1)), 'utf8')).toContain('from elsewhere');
});

test.each([
  ['damaged', (file) => fs.writeFileSync(file, '{')],
  ['deleted', (file) => fs.rmSync(file)],
])('a %s companion costs the history no game', (_, damage) => {
  const folder = folderAfter(WON_ROUND);
  damage(folder.companionFile());
  expect([gamesIn(folder), gamesIn(folder)]).toEqual([['voltorb'], ['voltorb']]);
});

test('a companion from an old backup costs the history no game', () => {
  const folder = folderAfter(solo('01234'));
  const backup = fs.readFileSync(folder.companionFile());
  play(folder, [solo('01234'), solo('01234'), solo('01234')]);
  fs.writeFileSync(folder.companionFile(), backup);
  expect(gamesIn(folder)).toHaveLength(4);
});

test('nor does a companion that is one round behind the .txt', () => {
  const folder = folderAfter(WON_ROUND);
  const backup = fs.readFileSync(folder.companionFile());
  play(folder, [WON_ROUND]);
  fs.writeFileSync(folder.companionFile(), backup);
  expect(gamesIn(folder)).toHaveLength(2);
});

test.each([0, 1])('a history that has only %i of its games is named, and is left for a sync to complete', (kept) => {
  const folder = folderAfter(WON_ROUND, solo('01234'));
  rewrite(folder, (games) => lines(games.slice(0, kept)).replaceAll('\n', '\r\n'));
  const behind = fs.readFileSync(historyOf(folder));
  expect(reopened(folder).notices).toEqual([{ kind: 'historyBehind', games: 2 - kept }]);
  play(folder, [solo('13579')]);
  expect(fs.readFileSync(historyOf(folder))).toEqual(behind);
});

describe('games that end while saving is refused', () => {
  function refuse(ending) {
    const rename = fs.renameSync;
    const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (String(to).endsWith(ending)) throw Object.assign(new Error('refused'), { code: 'EACCES' });
      rename(from, to);
    });
    onTestFinished(() => spy.mockRestore());
    return spy;
  }

  test('are left out of the history if they still wait to be finished, and kept otherwise', () => {
    const folder = folderAfter(solo('13579'));
    const spy = refuse('.json');
    const saves = play(folder, [solo('13579 01234'), WON_ROUND]);
    spy.mockRestore();
    expect(saves.map(({ error }) => error.file)).toEqual(Array(2).fill('Ana.txt.json'));
    expect(gamesIn(folder)).toEqual(['voltorb']);
    play(folder, [solo('13579 01234')]);
    expect(gamesIn(folder)).toEqual(['voltorb', 'toque']);
  });

  test('stay in it if the companion took them, though the .txt took no round', () => {
    const folder = folderAfter({ ...WON_ROUND, played: roundAfter(WINNING_FLIPS.slice(0, 2)) }, solo('13579'));
    const spy = refuse('.txt');
    play(folder, [WON_ROUND, solo('13579 give-up')]);
    spy.mockRestore();
    expect([gamesIn(folder), reopened(folder).profile.toque.totals[5].givenUp]).toEqual([['toque'], 1]);
  });
});

test('a secret won in 522 guesses says so, and an impossible analysis is done again', () => {
  const folder = folderAfter(solo(`${'13579 '.repeat(521)}01234`));
  const blunder = { step: -700, learnt: false };
  rewrite(folder, ([game]) => lines([{ ...game, analysis: { mistakes: 1, deserved: null, blunders: [blunder] } }]));
  const [finished] = reopened(folder).profile.history;
  expect([CATALOGUES.en.history.gameResult(finished.played, true), finished.analysis]).toEqual([
    'Won in 522 guesses',
    null,
  ]);
});
