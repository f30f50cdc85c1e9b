import { describe, expect, test } from 'vitest';
import { boardExercise } from '../../engines/course/board-exercises.ts';
import { DECISION_LESSONS } from '../../engines/course/decisions.ts';
import { BOARD_LESSONS, LESSONS, nextLesson, progressIn, seedOf } from '../../engines/course/lessons.ts';
import { checkNotes, toqueExercise } from '../../engines/course/toque-exercises.ts';
import { count, range } from '../../engines/lists.ts';
import { entriesOf } from '../../engines/toque/digits.ts';
import { NO_NOTES, withNote } from '../../engines/toque/hunt.ts';
import { explainLog } from '../../engines/toque/reasons.ts';
import { cluesOf, formatBoard, linesOf, TILES, tileName } from '../../engines/voltorb/board.ts';
import { candidatesOf, candidatesOfMarks, formatCandidates } from '../../engines/voltorb/deduction/candidates.ts';
import { seeded } from '../support/boards.ts';

test('the next lesson is the first that is not done', () => {
  const done = (...lessons) =>
    Object.fromEntries(lessons.map((lesson) => [lesson, { done: true, tried: 0, clean: 0 }]));
  expect([done(), done('safeLines', 'deadLines'), done(...BOARD_LESSONS), done(...LESSONS)].map(nextLesson)).toEqual([
    'basics',
    'marks',
    'counting',
    undefined,
  ]);
  expect(progressIn({}, 'marks')).toEqual({ done: false, tried: 0, clean: 0 });
});

describe('an exercise on a board', () => {
  const exercisesOf = (lesson, length = 4) =>
    seeded(2, (dice) => range(length).map((index) => boardExercise(lesson, index % 3, dice)));
  const flipsOf = ({ faceUp }) => count(faceUp, Boolean);

  test.each([
    ['safeLines', 'no-voltorbs', candidatesOf(1, 2, 3)],
    ['crossing', 'must-pay', candidatesOf(2, 3)],
    ['marks', 'only-voltorbs', candidatesOf(0)],
    ['deadLines', 'dead-line', candidatesOf(0, 1)],
    ['noThrees', 'no-threes', candidatesOf(0, 1, 2)],
  ])('of %s asks for what %s shows, of tiles that are face down and unmarked', (lesson, rule, allowed) => {
    for (const { round, task } of exercisesOf(lesson)) {
      expect(task.step.rule).toBe(rule);
      expect(task.tiles.filter((tile) => round.faceUp[tile] || !(candidatesOf(round.board[tile]) & allowed))).toEqual(
        [],
      );
      if (task.kind.startsWith('mark')) expect(task.tiles.flatMap((tile) => round.marks[tile])).not.toContain(true);
    }
  });

  test('comes with the marks of the steps before it, and none of them is wrong', () => {
    const { round } = exercisesOf('crossing', 1)[0];
    const marked = TILES.filter((tile) => round.marks[tile].includes(true));
    expect(marked.filter((tile) => round.faceUp[tile] || !round.marks[tile][round.board[tile]])).toEqual([]);
    expect(
      marked.map((tile) => `${tileName(tile)}:${formatCandidates(candidatesOfMarks(round.marks[tile]))}`).join(' '),
    ).toMatchInlineSnapshot(
      `"A1:O1 C1:O1 D1:O1 E1:O1 A2:O1 B2:O1 C2:O1 B3:O1 C3:O1 D3:O1 E3:O1 A4:O1 B4:O1 C4:O1 D4:O1 A5:O1 B5:O1 C5:O1 D5:O1 E5:O1"`,
    );
  });

  const ofLesson = (lesson, number) => seeded(seedOf(lesson) + number, (dice) => boardExercise(lesson, number, dice));

  test.each(DECISION_LESSONS)('of %s is on that technique', (lesson) => {
    expect(range(3).map((number) => ofLesson(lesson, number).task.technique)).toEqual(Array(3).fill(lesson));
  });

  test('of counting starts with ways that can all be drawn, and ends where the best lines cross', () => {
    const lines = ofLesson('bestGuess', 0).task.hint.guesses.flatMap((guess) => guess.lines);
    expect([...new Set(lines.map(({ ways }) => ways.length))].sort()).toEqual([2, 3, 4, 5]);
    const { round, task } = ofLesson('bestGuess', 2);
    const clues = linesOf(task.best).map((line) => cluesOf(round.board)[line]);
    expect(clues).toEqual([
      { sum: 7, voltorbs: 1 },
      { sum: 8, voltorbs: 1 },
    ]);
  });

  test('that opens the lesson on safe 1s has the level at stake', () => {
    const { round } = ofLesson('keepLevel', 0);
    expect(flipsOf(round)).toBeLessThan(round.level);
  });

  test('of cashing out is decided by the streak', () => {
    const exercises = exercisesOf('cashOut');
    expect(new Set(exercises.map(({ streak }) => streak === 4))).toEqual(new Set([true, false]));
    for (const { round, streak, task } of exercises) {
      expect(flipsOf(round)).toBeGreaterThanOrEqual(8);
      expect(task.passing.includes('cash-out')).toBe(streak === 4);
    }
  });

  /** Level, board, how many tiles are up, and the tiles asked for or the moves that pass. */
  const dealt = (lesson) =>
    exercisesOf(lesson, 3).map(({ round, task }) => {
      const moves = (task.tiles ?? task.passing).map((move) => (move === 'cash-out' ? move : tileName(move)));
      return [round.level, formatBoard(round.board), flipsOf(round), ...moves].join(' ');
    });

  test('is the same for the same seed', () => {
    expect(Object.fromEntries(LESSONS.slice(1, 10).map((lesson) => [lesson, dealt(lesson)]))).toMatchInlineSnapshot(`
      {
        "bestGuess": [
          "4 3121O-OOO3O-O1O13-1312O-1O11O 9 B3 B4",
          "3 O3311-1O11O-1131O-O3O21-1O11O 7 C3",
          "2 132O1-O121O-1OO11-11211-2O2O1 5 C1",
        ],
        "cashOut": [
          "5 31OO1-O31OO-O1O31-O11O1-323O1 8 cash-out",
          "5 1232O-11311-O2121-OOOOO-OOO13 10 C1 E1",
          "5 12OO1-1212O-222O1-OOOO1-2O2O2 13 cash-out",
        ],
        "crossing": [
          "3 1311O-O1133-3O11O-1OOO2-111O1 4 A3",
          "4 O1O21-21O1O-1O2O1-2OOO1-2222O 4 A5",
          "1 11311-111OO-1311O-OO111-13O11 5 B3",
        ],
        "deadLines": [
          "3 31O2O-OOOO1-O2111-O3113-11111 5 A2 B2 C2 D2 E2",
          "1 1212O-111OO-11O13-31111-1OO11 9 B2 C2 D2 E2",
          "3 2211O-11111-21OO1-O1OO1-OO332 5 A4 B4 C4 D4 E4",
        ],
        "keepLevel": [
          "5 211O3-OOO3O-O2112-O2O12-OO121 4 E5",
          "5 O2122-O1OO1-2121O-OOO12-OO222 6 C1",
          "3 OO311-OO111-311O2-O1121-O311O 7 E4",
        ],
        "levelLimits": [
          "4 OO122-2123O-1OO1O-12OO1-O131O 3 C5",
          "4 12OO1-1222O-O1O1O-3O11O-13OO2 3 B1 A4",
          "2 212O2-1O1O1-22O12-1O111-OO111 5 A1 A3",
        ],
        "marks": [
          "1 1O112-11111-O2221-11112-OO1OO 13 A5 B5 D5 E5",
          "1 111O1-O11OO-1O112-21O21-21121 13 A2",
          "3 O1112-O22OO-2112O-121O1-1O21O 10 B5",
        ],
        "noThrees": [
          "3 31O2O-OOOO1-O2111-O3113-11111 5 D1",
          "1 1212O-111OO-11O13-31111-1OO11 9 B1",
          "3 2211O-11111-21OO1-O1OO1-OO332 5 A3",
        ],
        "safeLines": [
          "2 131OO-1O1O1-1113O-3O111-11O13 0 A1 A2 A3 A4 A5",
          "2 1O3O1-O1111-O3113-3111O-O11O1 0 C1 C2 C3 C4 C5",
          "3 11O11-213O1-O1212-2O1O1-OOO31 0 E1 E2 E3 E4 E5",
        ],
      }
    `);
  });
});

describe('an exercise of Toque y Fama', () => {
  const notepadWith = (...facts) => facts.reduce((notepad, fact) => withNote(notepad, fact, fact.note), NO_NOTES);

  test.each([
    ['counting', ['digits', 'digits', 'other-digits']],
    ['digits', ['compare-digits', 'compare-digits', 'compare-digits']],
    ['places', ['compare-famas', 'famas', 'toques']],
    ['supposing', ['suppose', 'suppose', 'suppose']],
  ])('on %s teaches %j, and each fact that it asks for passes', (lesson, rules) => {
    const exercises = seeded(1, (dice) => range(3).map((number) => toqueExercise(lesson, number, dice)));
    expect(exercises.map(({ reason }) => reason.rule)).toEqual(rules);
    for (const exercise of exercises) {
      const { given, reason } = exercise;
      expect(checkNotes(lesson, exercise, notepadWith(...given)).error.kind).toBe('nothingNoted');
      for (const fact of reason.facts)
        expect(checkNotes(lesson, exercise, notepadWith(...given, fact)).value).toBe(reason);
    }
  });

  test('the counting starts with 12345 and 67890', () => {
    const { log } = seeded(1, (dice) => toqueExercise('counting', 0, dice));
    expect(log.map(({ guess }) => guess)).toEqual(['12345', '67890']);
  });

  // Changing the 4 for a 5 gains a Fama.
  const log = entriesOf('10875', ['01234', '01235']);
  const exercise = { log, given: [], reason: explainLog(log)[0] };

  test.each([
    ['digits', [{ digit: 4, note: 'out' }], undefined],
    [
      'places',
      [
        { digit: 4, note: 'out' },
        { digit: 5, place: 4, note: 'in' },
      ],
      undefined,
    ],
    ['digits', [], 'nothingNoted'],
    ['digits', [{ digit: 5, place: 4, note: 'in' }], undefined],
    ['places', [{ digit: 5, place: 4, note: 'out' }], 'onePressShort'],
    ['places', [{ digit: 5, note: 'in' }], 'nothingNoted'],
    ['places', [{ digit: 0, place: 0, note: 'out' }], 'nothingNoted'],
  ])('on %s, with the notes %j: %s', (lesson, facts, slip) => {
    expect(checkNotes(lesson, exercise, notepadWith(...facts)).error?.kind).toBe(slip);
  });

  test('answers notes that are true but not proven with a secret that goes against the first', () => {
    const unproven = [
      { digit: 0, note: 'in' },
      { digit: 8, note: 'in' },
    ];
    expect(checkNotes('digits', exercise, notepadWith({ digit: 4, note: 'out' }, ...unproven)).error).toEqual({
      kind: 'notProven',
      fact: unproven[0],
      against: '12675',
      unproven,
    });
  });
});
