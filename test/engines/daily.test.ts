import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, dayNumber, parseDay, weekdayOf } from '../../engines/daily/dates.ts';
import { DAILY_GAMES } from '../../engines/games.ts';
import { range } from '../../engines/lists.ts';
import { enter, withSpreadsOfHistory } from '../../engines/players/ledgers.ts';
import { newProfile } from '../../engines/players/profile.ts';
import { codeOf, dailyChallenge, parseGameCode } from '../../engines/sharing/game-codes.ts';
import { randomSecret } from '../../engines/toque/digits.ts';
import { deal, isForeign } from '../../engines/voltorb/deal.ts';
import { isOfGrade } from '../../engines/voltorb/no-guess.ts';
import { boardOfWeekday } from '../../engines/voltorb/rules.ts';
import { BOARD, boardOf, must, seeded } from '../support/boards.ts';
import { soloAfter } from './games.ts';

// These are released: a change here breaks the promise that a date or a code means the same game for ever.
test.each([
  ['2026-12-25', '3RRU-EST8-STZ4', 'KJB-5AV'],
  ['2026-12-27', '6Y2E-AHMS-7WXB', 'NU2-64Q'],
  ['2026-12-28', 'BAZY-YECG-ZDRZ', '3BU-3U7'],
  ['2028-02-29', 'BP8M-Y77W-P5DV', '2XR-UT9'],
  ['2099-01-01', '8PPV-WEMC-VVC4', 'FWP-V9M'],
])('%s keeps its games', (day, ...codes) => {
  expect(DAILY_GAMES.map((game) => codeOf(dailyChallenge(game, day)))).toEqual(codes);
});

test.each([
  ['KV5C-SQTZ-4RS4', { game: 'voltorb', board: boardOf(BOARD), level: 1 }],
  ['EPX-9B8', { game: 'toque', secret: '01234' }],
])('%s keeps its game', (code, challenge) => {
  expect(codeOf(challenge)).toBe(code);
  for (const typed of [
    code,
    code.toLowerCase(),
    ` ${[...code].join(' ')}\r`,
    code.replaceAll('-', ''),
    code.replaceAll('-', '–'),
  ])
    expect(must(parseGameCode(typed))).toEqual(challenge);
});

test('every code gives its game back, and no code with one slip or swap is taken', () => {
  const challenges = seeded(1, (dice) =>
    range(16).flatMap((index) => [
      { game: 'voltorb', level: 1 + (index % 8), board: deal(1 + (index % 8), dice) },
      { game: 'toque', secret: randomSecret(dice) },
    ]),
  );
  for (const challenge of challenges) {
    const code = [...codeOf(challenge).replaceAll('-', '')];
    expect(must(parseGameCode(code.join('')))).toEqual(challenge);
    const slips = code.flatMap((character, at) => [
      ...[...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ', ''].map((other) => code.with(at, other)),
      ...(at > 0 ? [code.with(at, code[at - 1]).with(at - 1, character)] : []),
    ]);
    expect(
      slips.map((slip) => slip.join('')).filter((slip) => slip !== code.join('') && parseGameCode(slip).ok),
    ).toEqual([]);
  }
});

test.each([
  ['a level above 8', { game: 'voltorb', level: 9, board: boardOf(BOARD) }],
  ['a board with no 2 or 3', { game: 'voltorb', level: 1, board: boardOf(BOARD.replace(/[23]/g, '1')) }],
  ['a secret with a repeated digit', { game: 'toque', secret: '11234' }],
  ['a secret of two digits', { game: 'toque', secret: '12' }],
])('a code for %s is refused, though its check is right', (_, challenge) => {
  expect(parseGameCode(codeOf(challenge)).error).toEqual({ kind: 'codeMistyped' });
});

test.each([
  ['EPX-9BO', { kind: 'codeCharacter', character: 'O' }],
  ['EPX-9B', { kind: 'codeLength', length: 5, lengths: [6, 12] }],
  ['EPX-9B9', { kind: 'codeMistyped' }],
])('the code %s is refused with its cause', (code, problem) => {
  expect(parseGameCode(code).error).toEqual(problem);
});

test('each day of a week has a cartridge board of its level and grade', () => {
  for (const day of range(7).map((days) => addDays('2026-12-21', days))) {
    const { board, level } = dailyChallenge('voltorb', day);
    expect([level, isForeign(board, level), isOfGrade(board, boardOfWeekday(day)[1])]).toEqual([
      boardOfWeekday(day)[0],
      false,
      true,
    ]);
  }
});

test('the calendar agrees with the system’s', () => {
  fc.assert(
    fc.property(fc.integer({ min: -40_000, max: 60_000 }), (days) => {
      const date = new Date(Date.UTC(2000, 0, 1 + days));
      const day = addDays('2000-01-01', days);
      expect([day, weekdayOf(day), dayNumber(day) - dayNumber('2000-01-01')]).toEqual([
        date.toISOString().slice(0, 10),
        (date.getUTCDay() + 6) % 7,
        days,
      ]);
    }),
    { seed: 1 },
  );
});

test.each([
  ['2028-2-29', '2028-02-29'],
  ['2026/12/25', '2026-12-25'],
  [' 0001.1.1 ', '0001-01-01'],
  ['2000-02-29', '2000-02-29'],
  ['2100-02-29', null],
  ['2027-02-29', null],
  ['25-12-2026', null],
  ['2026-13-01', null],
  ['2026-12-00', null],
  ['0000-01-01', null],
  ['12026-12-25', null],
  ['2026-12-251', null],
])('the date %j is %s', (typed, day) => {
  expect(parseDay(typed)).toBe(day);
});

test('a spread is raised to the wins that the history has, and no bar is lowered', () => {
  const won = (profile, [date, moves]) =>
    enter(
      profile,
      {
        game: 'toque',
        played: soloAfter(moves),
        countsToward: { kind: 'daily', day: `2026-12-0${date}`, onTime: true },
      },
      '2026-12-25',
    );
  const games = ['56789 01234', '13579 01234', '01234', '56789 give-up', '56789 13579 01234'];
  const profile = games.map((moves, index) => [index + 1, moves]).reduce(won, newProfile('Ana'));
  const upgraded = { ...profile, spreads: { ...profile.spreads, toque: [0, 1, 0, 0, 1, 0, 0, 0, 0, 0] } };
  expect(withSpreadsOfHistory(upgraded).spreads.toque).toEqual([1, 2, 1, 0, 1, 0, 0, 0, 0, 0]);
});
