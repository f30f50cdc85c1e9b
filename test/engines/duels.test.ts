import { expect, test } from 'vitest';
import { withLastGame } from '../../engines/history/history.ts';
import { attemptsAtResult, mayGoOn, resultOfGame } from '../../engines/toque/game.ts';
import { impliedNotes, NO_NOTES, noteAt, withNote } from '../../engines/toque/hunt.ts';
import { withSearchFinished } from '../../engines/toque/opponents.ts';
import { playGame, recordOfGame, replayGame } from '../../engines/toque/play.ts';
import { must } from '../support/boards.ts';
import { careerAfter, duelAfter, soloAfter } from './games.ts';

// Side 0 is after 56789, and side 1 after 01234.
test.each([
  ['in as many guesses', 0, '13579 24680 56789', '01234', 0, [2, 1]],
  ['in more', 0, '13579 01234', '24680 13570 56789', 1, [1, 1]],
  ['in as many, the rival having started', 1, '01234', '56789', 1, [0, 1]],
  ['by giving up', 1, '13579 56789', '24680 give-up', 0, [1, 1]],
])('the loser of a duel may end its search %s, which changes no result', (_, starter, duel, more, winner, attempts) => {
  const decided = duelAfter(duel, { starter });
  const finished = duelAfter(`${duel} ${more}`, { starter });
  expect([decided, finished].map(mayGoOn)).toEqual([true, false]);
  expect([decided, finished].map(resultOfGame)).toEqual(Array(2).fill({ side: winner, gaveUp: false }));
  expect([0, 1].map((side) => attemptsAtResult(finished, side))).toEqual(attempts);
  expect(playGame(finished, { type: 'guess', digits: '13579' }).error.kind).toBe('gameOver');
  expect(must(replayGame(recordOfGame(finished)))).toEqual(finished);
});

test('nobody goes on in solo, or in a duel that was given up or is still on', () => {
  expect([soloAfter('01234'), duelAfter('give-up'), duelAfter('13579')].filter(mayGoOn)).toEqual([]);
});

test.each(['easy', 'normal', 'master'])(
  'the %s computer finishes a lost search by itself, always the same way',
  (mode) => {
    const lost = duelAfter('56789', { mode });
    const finished = withSearchFinished(lost);
    expect([finished.hunts[1].guesses.at(-1), resultOfGame(finished).side]).toEqual(['01234', 0]);
    expect(withSearchFinished(lost)).toEqual(finished);
  },
);

test('a search that goes on changes the history’s last game, and adds none', () => {
  const { history } = careerAfter('toque', [soloAfter('01234'), duelAfter('56789')]);
  const played = duelAfter('56789 13579');
  expect(withLastGame(history, { ...history[1], played })).toEqual([history[0], { ...history[1], played }]);
});

test('a digit that is placed is in, and rules out its row and column, but not over the player’s own notes', () => {
  const notepad = withNote(withNote(NO_NOTES, { digit: 3, place: 1 }, 'in'), { digit: 7 }, 'out');
  const implied = impliedNotes(withNote(notepad, { digit: 5, place: 1 }, 'in'), 3);
  const squares = [
    { digit: 3 },
    { digit: 3, place: 0 },
    { digit: 4, place: 1 },
    { digit: 7, place: 2 },
    { digit: 3, place: 1 },
    { digit: 4, place: 0 },
    { digit: 4 },
  ];
  expect(squares.map((square) => noteAt(implied, square))).toEqual([
    'in',
    'out',
    'out',
    'out',
    'in',
    'unknown',
    'unknown',
  ]);
  expect(impliedNotes(withNote(notepad, { digit: 3 }, 'out'), 3).notes[3]).toBe('out');
});
