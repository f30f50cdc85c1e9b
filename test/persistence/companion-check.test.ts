import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../engines/lists.ts';
import { OpenPlayer } from '../../src/persistence/open-player.ts';
import { openApp } from '../support/app.tsx';
import { must } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { KEY } from '../support/session.ts';

function folderWith(edit) {
  const folder = tempFolder();
  fs.cpSync(new URL('../fixtures/format-1', import.meta.url), folder.root, { recursive: true });
  const companion = folder.companion();
  edit(companion);
  fs.writeFileSync(folder.companionFile(), JSON.stringify(companion));
  return folder;
}

function opened(folder) {
  const found = must(OpenPlayer.open(folder, 'Ana.txt'));
  found.player.close();
  return found;
}

test.each([
  [
    'more won than played',
    ({ voltorb }) => Object.assign(voltorb.after.stats.byLevel[0], { won: 2 }),
    ({ voltorb }) => Object.assign(voltorb.stats, { byLevel: range(8).map(() => ({ played: 0, won: 0 })) }),
  ],
  ['3 Toques and 3 Famas', ({ assistant }) => assistant.toque.push({ guess: '56789', toques: 3, famas: 3 }), () => {}],
  [
    '20,000 flips',
    ({ voltorb }) => Object.assign(voltorb.after.round, { flips: range(20_000).map(() => 1) }),
    () => {},
  ],
  ['a flip of a tile that is face down', ({ voltorb }) => voltorb.after.round.flips.push(24), () => {}],
  [
    'a duel on the computer’s turn',
    ({ toque }) => Object.assign(toque.games.normal.hunts[1], { guesses: [], attempts: 0 }),
    ({ toque }) => delete toque.games.normal,
  ],
  [
    'a game that is already won',
    ({ toque }) => Object.assign(toque.games.solo.hunts[0], { secret: '12345' }),
    ({ toque }) => delete toque.games.solo,
  ],
  [
    'a match that is over',
    ({ rpsls }) => Object.assign(rpsls.waiting[0], { target: 3 }),
    ({ rpsls }) => rpsls.waiting.shift(),
  ],
])('a companion with %s loses only that, and its original is set aside', (_, damage, lose) => {
  const expected = structuredClone(opened(folderWith(() => {})).profile);
  lose(expected);
  const folder = folderWith(damage);
  const original = fs.readFileSync(folder.companionFile(), 'utf8');
  expect(opened(folder)).toMatchObject({ notice: { code: 'companionMended' } });
  const [, aside] = folder.names('companions');
  expect(fs.readFileSync(`${folder.companions}/${aside}`, 'utf8')).toBe(original);
  const { profile, notice } = opened(folder);
  expect([profile, notice]).toEqual([expected, null]);
});

const placesIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

/** A value of the same type, so that it is the check of the whole that decides. */
function altered(value, pick) {
  if (typeof value === 'number') return [0, 1, 2, 3, 5, 8, 24, 501, 2 ** 53 - 1][pick % 9];
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string') return ['12345', '91765', '32480', '', '44', 'master', 'friend', 'out'][pick % 8];
  return Array.isArray(value) ? [[], [...value, ...value], value.slice(1)][pick % 3] : value;
}

const ROUND_TRIPS = ['1aacyrv', '2156789\r\tchgyrv', '2356789\r\tgy', '310', '41\ts', '4211\r', '5lll'];

test('whatever passes the check can be drawn and played on every screen', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 8, maxLength: 30 }), (edits) => {
      const folder = folderWith((companion) => {
        for (const [where, pick] of edits) {
          const places = placesIn(companion).filter(([, key]) => key !== 'version');
          const [owner, key] = places[where % places.length];
          owner[key] = structuredClone(altered(owner[key], pick));
        }
      });
      const app = openApp({ folder, player: 'Ana.txt' });
      for (const keys of ROUND_TRIPS) {
        for (const key of keys.match(/\d{5}\r|./gs)) expect(app.press(key).screen.split('\n')).toHaveLength(24);
        while (app.state.screen.kind !== 'main') app.press(KEY.escape);
      }
      expect(opened(folder).notice).toBeNull();
    }),
    { numRuns: 12 },
  );
});
