import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../engines/lists.ts';
import { openApp } from '../support/app.tsx';
import { fixtureFolder, reopened } from '../support/folders.ts';
import { ADVICE_ON, CASH_OUT, choose, enter, GIVE_UP, hands, KEY, turnTo } from '../support/steps.ts';

function folderWith(format, edit) {
  const folder = fixtureFolder(format);
  const companion = folder.companion();
  edit(companion);
  fs.writeFileSync(folder.companionFile(), JSON.stringify(companion));
  return folder;
}

const loseGame = (index) => (profile) => profile.waiting.splice(index, 1);
const loseNothing = () => {};

test.each([
  [
    'more won than played',
    [1, 'statistics'],
    ({ voltorb }) => Object.assign(voltorb.after.stats.byLevel[0], { won: 2 }),
    ({ voltorb }) => Object.assign(voltorb.stats, { byLevel: range(8).map(() => ({ played: 0, won: 0 })) }),
  ],
  [
    '3 Toques and 3 Famas',
    [1, 'assistant'],
    ({ assistant }) => assistant.toque.push({ guess: '56789', toques: 3, famas: 3 }),
    loseNothing,
  ],
  [
    '20,000 flips',
    [1, 'flipOrder'],
    ({ voltorb }) => Object.assign(voltorb.after.round, { flips: range(20_000).map(() => 1) }),
    loseNothing,
  ],
  [
    'a flip of a tile that is face down',
    [1, 'flipOrder'],
    ({ voltorb }) => voltorb.after.round.flips.push(24),
    loseNothing,
  ],
  [
    'a duel on the computer’s turn',
    [1, 'waiting'],
    ({ toque }) => Object.assign(toque.games.normal.hunts[1], { guesses: [], attempts: 0 }),
    loseGame(1),
  ],
  [
    'a game that is already won',
    [1, 'waiting'],
    ({ toque }) => Object.assign(toque.games.solo.hunts[0], { secret: '12345' }),
    loseGame(0),
  ],
  ['a match that is over', [1, 'waiting'], ({ rpsls }) => Object.assign(rpsls.waiting[0], { target: 3 }), loseGame(2)],
  ['two games in one place', [2, 'waiting'], ({ rpsls }) => rpsls.waiting.push(rpsls.waiting[0]), loseNothing],
  [
    'marks that are no marks',
    [2, 'notes'],
    ({ noGuess }) => Object.assign(noGuess.easy.round, { marks: '?' }),
    ({ waiting }) => Object.assign(waiting[2].played, { actions: 0, marks: Array(25).fill(Array(4).fill(false)) }),
  ],
  ['no level', [2, 'level'], ({ voltorb }) => Object.assign(voltorb.after, { level: 9 }), loseNothing],
])(
  'a companion with %s loses only that, says so, and has its original set aside',
  (_, [format, part], damage, lose) => {
    const expected = structuredClone(reopened(fixtureFolder(format)).profile);
    lose(expected);
    const folder = folderWith(format, damage);
    const original = fs.readFileSync(folder.companionFile(), 'utf8');
    expect(reopened(folder).notices).toEqual([{ kind: 'lost', parts: [part] }]);
    const aside = folder.names('companions').find((name) => name.includes('damaged'));
    expect(fs.readFileSync(`${folder.companions}/${aside}`, 'utf8')).toBe(original);
    const { profile, notices } = reopened(folder);
    expect([profile, notices]).toEqual([expected, []]);
  },
);

test('damage to the state before the last action, which is not in use, loses nothing', () => {
  const folder = folderWith(2, ({ voltorb }) => Object.assign(voltorb.before, { level: 9, stats: 7 }));
  expect(reopened(folder)).toMatchObject({ notices: [], profile: reopened(fixtureFolder(2)).profile });
});

test('a companion saved again as UTF-16 is read as it was', () => {
  const folder = fixtureFolder(2);
  fs.writeFileSync(folder.companionFile(), `\ufeff${JSON.stringify(folder.companion(), null, 2)}`, 'utf16le');
  expect(reopened(folder)).toMatchObject({ notices: [], profile: reopened(fixtureFolder(2)).profile });
});

const placesIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

/** Another value of the same type, so that it passes the schema's type checks and tests the deeper ones. */
function altered(value, pick) {
  if (typeof value === 'number') return [0, 1, 2, 3, 5, 8, 24, 501, 2 ** 53 - 1][pick % 9];
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string') return ['12345', '91765', '32480', '', '44', 'master', 'friend', 'out'][pick % 8];
  return Array.isArray(value) ? [[], [...value, ...value], value.slice(1)][pick % 3] : value;
}

const TOQUE = choose('Toque y Fama');
const ROUND_TRIPS = [
  [choose('Giravoltorb'), ADVICE_ON, CASH_OUT, KEY.review, KEY.verdict],
  [
    TOQUE,
    choose('Solo'),
    enter('56789'),
    KEY.notepad,
    KEY.count,
    KEY.hint,
    KEY.giveUp,
    KEY.yes,
    KEY.review,
    KEY.verdict,
  ],
  [TOQUE, choose('Duel: the computer'), enter('56789'), GIVE_UP],
  [choose('Rock, paper, scissors…'), choose('Free play'), hands('Rock')],
  [choose('Puzzles'), choose('Easy board'), KEY.hint],
  [choose('Daily games'), choose('Giravoltorb'), KEY.hint],
  [choose('Assistant'), choose('Giravoltorb'), KEY.tab, KEY.session],
  [choose('Assistant'), TOQUE, enter('11')],
  [choose('Statistics'), ...['Toque y Fama', 'Rock…', 'Progress'].map(turnTo)],
];

test.each([1, 2])('whatever passes the check of format %i can be drawn and played on every screen', (format) => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 8, maxLength: 30 }), (edits) => {
      const folder = folderWith(format, (companion) => {
        for (const [where, pick] of edits) {
          const places = placesIn(companion).filter(([, key]) => key !== 'version');
          const [owner, key] = places[where % places.length];
          owner[key] = structuredClone(altered(owner[key], pick));
        }
      });
      const app = openApp({ folder, player: 'Ana.txt' });
      for (const steps of ROUND_TRIPS) {
        for (const step of steps) expect(app.press(step).screen.split('\n')).toHaveLength(24);
        for (const _ of range(4)) app.press(KEY.escape);
      }
      expect(reopened(folder).notices).toEqual([]);
    }),
    { numRuns: 6, endOnFailure: true },
  );
});
