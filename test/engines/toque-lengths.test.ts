import { expect, test } from 'vitest';
import { openGame } from '../../engines/players/openings.ts';
import { newProfile } from '../../engines/players/profile.ts';
import { codeOf, parseGameCode } from '../../engines/sharing/game-codes.ts';
import { parseAnswer } from '../../engines/toque/answer-text.ts';
import { LENGTHS, score } from '../../engines/toque/digits.ts';
import { MODES, resultOfGame } from '../../engines/toque/game.ts';
import { playWithReplies } from '../../engines/toque/opponents.ts';
import { playGame, recordOfGame, replayGame, startGame } from '../../engines/toque/play.ts';
import { allSecrets, pack, scoreNumber, scorePacked, unpack } from '../../engines/toque/secrets.ts';
import { must, seeded } from '../support/boards.ts';
import { careerAfter, soloAfter } from './games.ts';

test('there are 720, 5,040 and 30,240 secrets, which score packed as they do written', () => {
  expect(LENGTHS.map((length) => allSecrets(length).length)).toEqual([720, 5040, 30_240]);
  for (const guess of ['012', '903', '0123', '9305']) {
    const secrets = [...allSecrets(guess.length)];
    expect(secrets.map((secret) => scorePacked(secret, pack(guess)))).toEqual(
      secrets.map((secret) => scoreNumber(score(unpack(secret), guess))),
    );
  }
});

test('a guess of another length is refused with the length that is wanted', () => {
  expect(playGame(soloAfter('', '0123'), { type: 'guess', digits: '12345' }).error).toEqual({
    kind: 'length',
    length: 5,
    wanted: 4,
  });
  expect([parseAnswer('1 2 3 4 21', undefined, 4).value, parseAnswer('123=2/2', undefined, 3).error]).toEqual([
    { guess: '1234', toques: 2, famas: 1 },
    { kind: 'scoreTooHigh', wanted: 3 },
  ]);
});

// A change here breaks the promise that a code means the same game for ever.
test('secrets that differ only in length have their own codes', () => {
  const codes = ['123', '0123', '1234', '01234'].map((secret) => codeOf({ game: 'toque', secret }));
  expect(codes.join(' ')).toMatchInlineSnapshot(`"GSF-YEU 9XX-3TM 7QF-XS2 EPX-9B8"`);
  expect(codes.map((code) => must(parseGameCode(code)).secret)).toEqual(['123', '0123', '1234', '01234']);
});

test.each(['easy', 'normal', 'master'])(
  'the %s computer plays a duel of three digits to its end, and its record holds',
  (mode) => {
    let game = startGame({ mode, starter: 1, length: 3 });
    seeded(1, (dice) => {
      game = must(playWithReplies(game, { type: 'secret', digits: '705' }, dice));
      const digits = game.hunts[0].secret === '123' ? '456' : '123';
      while (!resultOfGame(game)) game = must(playWithReplies(game, { type: 'guess', digits }, dice));
    });
    expect(game.hunts[1].guesses.at(-1)).toBe('705');
    expect(must(replayGame(recordOfGame(game)))).toEqual(game);
  },
);

test('each length has its own totals, and its own waiting game in every mode', () => {
  const { totals } = careerAfter('toque', [soloAfter('0123', '0123'), soloAfter('give-up', '012')]).toque;
  expect(LENGTHS.map((length) => [totals[length].totalAttempts, totals[length].givenUp])).toEqual([
    [0, 1],
    [1, 0],
    [0, 0],
  ]);
  const games = LENGTHS.flatMap((length) =>
    MODES.map((mode) => {
      const { played } = seeded(1, (dice) =>
        openGame(newProfile(''), { kind: 'career', game: 'toque', format: { mode, length } }, dice, {
          today: '2026-12-25',
          latestDay: '2026-12-25',
        }),
      ).entry;
      const type = mode === 'solo' ? 'guess' : 'secret';
      return seeded(1, (dice) => must(playWithReplies(played, { type, digits: '01234'.slice(0, length) }, dice)));
    }),
  );
  expect(careerAfter('toque', games).waiting.map(({ played }) => played)).toEqual(games);
});
