import { expect, test } from 'vitest';
import { boardExercise } from '../../engines/course/board-exercises.ts';
import { attempt } from '../../engines/course/board-task.ts';
import { BOARD_LESSONS } from '../../engines/course/lessons.ts';
import { range } from '../../engines/lists.ts';
import { LINES, TILES, VALUES } from '../../engines/voltorb/board.ts';
import { positionOf } from '../../engines/voltorb/coach/position.ts';
import { candidatesOf, EXPLODES } from '../../engines/voltorb/deduction/candidates.ts';
import { deduceAll } from '../../engines/voltorb/deduction/steps.ts';
import { explainTile } from '../../engines/voltorb/deduction/why.ts';
import { endingOf, NO_MARKS } from '../../engines/voltorb/round.ts';
import { sightOf } from '../../engines/voltorb/sight.ts';
import { must, seeded } from '../support/boards.ts';

const exercisesOf = (lesson, length = 12) =>
  seeded(7, (dice) => range(length).map((index) => boardExercise(lesson, index % 3, dice)));
const hiddenIn = (round, tiles = TILES) => tiles.filter((tile) => !round.faceUp[tile]);
const knowledgeOf = (round) => deduceAll(sightOf(round)).knowledge;
const isDead = (round, line) => hiddenIn(round, LINES[line]).every((tile) => round.board[tile] < 2);
const openLines = (round) => range(10).filter((line) => hiddenIn(round, LINES[line]).length > 0);
const flip = (tile) => ({ type: 'flip', tile });
const mark = (tile, value) => ({ type: 'mark', tile, mark: value });

/** `solved`, `open`, or the kind of the first move that is refused. */
function verdict(exercise, ...moves) {
  for (const move of moves) {
    const tried = attempt(exercise, move);
    if (!tried.ok) return tried.error.kind;
    if (tried.value.grounds) return 'solved';
    exercise = tried.value.exercise;
  }
  return 'open';
}

function expectOfEachTile(exercise, moveOn, expected) {
  const tiles = hiddenIn(exercise.round);
  expect(tiles.map((tile) => verdict(exercise, moveOn(tile)))).toEqual(tiles.map(expected));
}

test('the basics take only the framed tiles, and then only the last 2 or 3', () => {
  expectOfEachTile(boardExercise('basics', 0), flip, (tile) => (tile < 5 ? 'open' : 'notFramed'));
  expectOfEachTile(boardExercise('basics', 1), flip, (tile) => (tile === 6 ? 'solved' : 'notFramed'));
  const exercise = boardExercise('basics', 2);
  expectOfEachTile(exercise, flip, (tile) => (exercise.round.board[tile] > 1 ? 'solved' : 'greyLine'));
});

test('a safe line is solved by its tiles in any order, and no other flip is played', () => {
  for (const exercise of exercisesOf('safeLines')) {
    const safe = LINES.find((line) => line.every((tile) => exercise.round.board[tile] > 0));
    expectOfEachTile(exercise, flip, (tile) => (safe.includes(tile) ? 'open' : 'notSafeLine'));
    expect(verdict(exercise, ...safe.toReversed().map(flip))).toBe('solved');
  }
});

test('any proven Voltorb passes, and every other mark is a slip', () => {
  for (const exercise of exercisesOf('marks', 4)) {
    const knowledge = knowledgeOf(exercise.round);
    for (const value of [0, 1])
      expectOfEachTile(
        exercise,
        (tile) => mark(tile, value),
        (tile) => {
          if (knowledge[tile] !== EXPLODES) return 'notVoltorb';
          return value === 0 ? 'solved' : 'ruledOut';
        },
      );
  }
});

test('any dead line passes, marked at once or tile by tile, and a live one is a slip', () => {
  for (const exercise of exercisesOf('deadLines', 6)) {
    const { round } = exercise;
    for (const line of openLines(round)) {
      expect(verdict(exercise, { type: 'markLine', line })).toBe(isDead(round, line) ? 'solved' : 'liveLine');
      const byTile = hiddenIn(round, LINES[line]).flatMap((tile) => [mark(tile, 0), mark(tile, 1)]);
      if (isDead(round, line)) expect(verdict(exercise, ...byTile)).toBe('solved');
    }
    const isInDeadLine = (tile) => LINES.some((tiles, line) => tiles.includes(tile) && isDead(round, line));
    expectOfEachTile(
      exercise,
      (tile) => mark(tile, 2),
      (tile) => (isInDeadLine(tile) ? 'ruledOut' : 'notDead'),
    );
  }
});

test('a tile with no 3 passes with all that it can hide, and never without what it does hide', () => {
  for (const exercise of exercisesOf('noThrees')) {
    const [tile] = exercise.task.tiles;
    const marking = (values) => verdict(exercise, ...values.map((value) => mark(tile, value)));
    expect([marking([2, 0, 1]), marking([3])]).toEqual(['solved', 'ruledOut']);
    expect(marking(VALUES.filter((value) => value !== 3 && value !== exercise.round.board[tile]))).toBe('open');
    expect(
      verdict(
        exercise,
        mark(
          hiddenIn(exercise.round).find((other) => other !== tile),
          0,
        ),
      ),
    ).toBe('otherTile');
  }
});

test('any proven safe tile passes a crossing, and a lucky one does not', () => {
  for (const exercise of exercisesOf('crossing', 6)) {
    const knowledge = knowledgeOf(exercise.round);
    expectOfEachTile(exercise, flip, (tile) => (knowledge[tile] & EXPLODES ? 'notProven' : 'solved'));
  }
});

test('the answer that an exercise was made for is explained by the exercise’s own step', () => {
  for (const exercise of exercisesOf('crossing', 3))
    expect(must(attempt(exercise, flip(exercise.task.tiles[0]))).grounds).toEqual({
      kind: 'step',
      step: exercise.task.step,
    });
});

test.each([
  ['marks', 'besideThePoint'],
  ['noThrees', 'besideThePoint'],
  ['crossing', 'open'],
])('in %s, marking a dead line is no slip, and solves nothing: %s', (lesson, expected) => {
  const [exercise] = exercisesOf(lesson, 1);
  const round = { ...exercise.round, marks: TILES.map(() => NO_MARKS) };
  const line = openLines(round).find((each) => isDead(round, each));
  expect(verdict({ ...exercise, round }, { type: 'markLine', line })).toBe(expected);
});

test.each(['bestGuess', 'keepLevel', 'cashOut', 'levelLimits'])(
  '%s passes each move that is good enough, and no other',
  (lesson) => {
    for (const exercise of exercisesOf(lesson, 2)) {
      const expected = (move) => (exercise.task.passing.includes(move) ? 'solved' : 'worse');
      expectOfEachTile(exercise, flip, expected);
      expect(verdict(exercise, { type: 'cashOut' })).toBe(expected('cash-out'));
    }
  },
);

test('the guide clears a whole board, and none of its marks is wrong', () => {
  for (let exercise of exercisesOf('wholeBoard', 30)) {
    while (!endingOf(exercise.round)) {
      const { board, marks } = exercise.round;
      expect(TILES.filter((tile) => marks[tile].includes(true) && !marks[tile][board[tile]])).toEqual([]);
      exercise = must(attempt(exercise, flip(exercise.task.tiles[0]))).exercise;
    }
    expect(endingOf(exercise.round)).toBe('won');
  }
});

test('the guide finishes the lines with no Voltorbs before it reasons', () => {
  for (let exercise of exercisesOf('wholeBoard', 6)) {
    const { board } = exercise.round;
    const safe = LINES.filter((line) => line.every((tile) => board[tile] > 0)).flat();
    while (hiddenIn(exercise.round, safe).length > 0 && !endingOf(exercise.round)) {
      expect(exercise.task.tiles).toEqual(hiddenIn(exercise.round, safe).slice(0, 1));
      exercise = must(attempt(exercise, flip(exercise.task.tiles[0]))).exercise;
    }
  }
});

test.each(BOARD_LESSONS)('in %s, marking a live line as dead is a slip', (lesson) => {
  const [exercise] = exercisesOf(lesson, 1);
  const line = range(10).find((each) => !isDead(exercise.round, each));
  expect(verdict(exercise, { type: 'markLine', line })).toBe('liveLine');
});

test.each(['marks', 'deadLines', 'noThrees'])('in %s, no flip or cash-out is played', (lesson) => {
  const [exercise] = exercisesOf(lesson, 1);
  expectOfEachTile(exercise, flip, () => 'noFlip');
  expect(verdict(exercise, { type: 'cashOut' })).toBe('noCashOut');
});

test('the tile to mark O, 1 and 2 is one of which `w` says just that', () => {
  for (const { round, task } of exercisesOf('noThrees', 40))
    expect(explainTile(positionOf(round, 0), task.tiles[0])).toMatchObject({
      finding: null,
      candidates: candidatesOf(0, 1, 2),
    });
});
