import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { enter } from '../../engines/players/ledgers.ts';
import { OpenPlayer } from '../../src/persistence/open-player.ts';
import { readSettings } from '../../src/persistence/settings.ts';
import { exportPlayer, readImport } from '../../src/persistence/transfer.ts';
import { must } from '../support/boards.ts';
import { fixtureFolder, reopened } from '../support/folders.ts';

/** The coach's stored answers to a game's mistakes, and its accuracy. The coach works those out anew. */
const WORKED_OUT = ['accuracy', 'mistakes', 'share', 'best', 'passing', 'misses'];

/** The player as the release that wrote the folder read them. */
function storedProfile(format) {
  const file = new URL(`../fixtures/format-${format}.profile.json`, import.meta.url);
  return JSON.parse(fs.readFileSync(file, 'utf8'), (key, value) => (WORKED_OUT.includes(key) ? undefined : value));
}

/** Up to format 3, the assistant's clues were called `hints`. */
function releasedProfile(format) {
  const profile = storedProfile(format);
  const { hints, ...notebook } = profile.assistant.voltorb;
  return { ...profile, assistant: { ...profile.assistant, voltorb: { ...notebook, clues: hints } } };
}

/** The same, with the games that wait gathered into one list. */
function asReleased(format) {
  const { byCode = {}, daily = {}, ...profile } = releasedProfile(format);
  const take = (owner, key) => {
    const taken = owner[key];
    delete owner[key];
    return taken;
  };
  const entries = (game, countsToward, games = []) => games.map((played) => ({ game, played, countsToward }));
  const waiting = [
    ...entries('toque', { kind: 'career' }, Object.values(take(profile.toque, 'games'))),
    ...entries('rpsls', { kind: 'career' }, take(profile.rpsls, 'waiting')),
    ...Object.entries(profile.noGuess ?? {}).flatMap(([grade, record]) =>
      entries('voltorb', { kind: 'noGuess', grade }, [take(record, 'round') ?? []].flat()),
    ),
    ...Object.entries(daily).flatMap(([game, book]) => [
      ...book.waiting.map(({ played, ...attempt }) => ({ game, played, countsToward: { kind: 'daily', ...attempt } })),
      ...entries(game, { kind: 'code' }, byCode[game]),
    ]),
  ];
  const { nextStarter, ...totals } = profile.toque;
  return {
    ...profile,
    toque: { nextStarter, length: 5, totals: { 5: totals } },
    waiting,
    daily: Object.fromEntries(Object.entries(daily).map(([game, { months }]) => [game, months])),
  };
}

test.each([
  [1, { language: 'es', theme: 'light', animations: false }],
  [2, { lastPlayer: 'Ana.txt', mouse: false }],
])('a data folder of format %i opens whole', (format, settings) => {
  const folder = fixtureFolder(format);
  const { profile, notices } = reopened(folder);
  expect(notices).toEqual([]);
  expect(profile).toMatchObject(asReleased(format));
  expect(readSettings(folder).settings).toEqual(settings);
});

test('a data folder of format 3, and its player as export 1, open whole', () => {
  const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
  const profile = releasedProfile(3);
  expect(reopened(fixtureFolder(3))).toMatchObject({ notices: [], profile });
  expect(must(readImport(fixture('export-1.json'))).profile).toMatchObject(profile);
});

test('a daily win from before the spreads were kept is in its spread', () => {
  expect(reopened(fixtureFolder(2)).profile.spreads.toque.slice(0, 3)).toEqual([0, 1, 0]);
});

test('a data folder of format 4 opens whole, and all that was earned moves with an export', () => {
  const folder = fixtureFolder(4);
  const profile = storedProfile(4);
  // That release left out of the spread a win from before it.
  profile.spreads.toque[1]++;
  expect(reopened(folder)).toMatchObject({ notices: [], profile });
  const file = path.join(folder.root, 'ana.json');
  fs.writeFileSync(file, JSON.stringify(must(exportPlayer(folder, 'Ana.txt')).document));
  expect(must(readImport(file)).profile).toMatchObject(profile);
});

test('a data folder of format 5 opens whole', () => {
  const profile = JSON.parse(fs.readFileSync(new URL('../fixtures/format-5.profile.json', import.meta.url), 'utf8'));
  expect(profile).toMatchObject({
    voltorb: { round: { keepsMarks: true } },
    training: { voltorb: { waiting: { helped: true } } },
  });
  expect(reopened(fixtureFolder(5))).toMatchObject({ notices: [], profile });
});

test.each([1, 2, 3, 4])(
  'a kill at any write of the first save after format %i leaves the player as before it or after',
  (format) => {
    const rename = fs.renameSync;
    const spy = vi.spyOn(fs, 'renameSync');
    onTestFinished(() => spy.mockRestore());
    let finished = false;
    for (let writes = 0; !finished; writes++) {
      const folder = fixtureFolder(format);
      const { player, profile: before } = must(OpenPlayer.open(folder, 'Ana.txt'));
      const played = { ...before.voltorb.round, cashedOut: true };
      const after = enter(before, { game: 'voltorb', played, countsToward: { kind: 'career' } }, '2026-12-26');
      let left = writes;
      let isCommitted = false;
      spy.mockImplementation((from, to) => {
        if (!String(to).includes('.tmp') && left-- === 0) throw new Error('killed');
        rename(from, to);
        isCommitted ||= String(to).endsWith('.txt');
      });
      try {
        must(player.save(after));
        finished = true;
      } catch (error) {
        expect(error.message).toBe('killed');
      }
      spy.mockImplementation(rename);
      player.close();
      expect(reopened(folder)).toMatchObject({ notices: [], profile: isCommitted ? after : before });
    }
  },
);
