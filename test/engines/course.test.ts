import { describe, expect, test } from 'vitest';
import { boardExercise } from '../../engines/course/board-exercises.ts';
import { attempt } from '../../engines/course/board-task.ts';
import { LESSONS, nextLesson, progressIn } from '../../engines/course/lessons.ts';
import { checkNotes, toqueExercise } from '../../engines/course/toque-exercises.ts';
import { count, range } from '../../engines/lists.ts';
import { entriesOf } from '../../engines/toque-fama/digits.ts';
import { NO_NOTES, withNote } from '../../engines/toque-fama/hunt.ts';
import { explainLog } from '../../engines/toque-fama/reasons.ts';
import { formatBoard, TILES, tileName } from '../../engines/voltorb/board.ts';
import { candidatesOf, candidatesOfMarks, formatCandidates } from '../../engines/voltorb/deduction/candidates.ts';
import { must, seeded } from '../support/boards.ts';
import { roundAfter, tileAt } from './games.ts';

test('the next lesson is the first that is not done', () => {
  const done = (...lessons) =>
    Object.fromEntries(lessons.map((lesson) => [lesson, { done: true, tried: 0, clean: 0 }]));
  expect(
    [done(), done('safeLines', 'deadLines'), done(...LESSONS.slice(0, 10)), done(...LESSONS)].map(nextLesson),
  ).toEqual(['basics', 'marks', 'counting', undefined]);
  expect(progressIn({}, 'marks')).toEqual({ done: false, tried: 0, clean: 0 });
});

describe('an exercise on a board', () => {
  const exercisesOf = (lesson, length = 4) => seeded(2, (dice) => range(length).map(() => boardExercise(lesson, dice)));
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

  test('of keeping the level is one flip short of it, and is passed only by tiles that can’t pay', () => {
    for (const { round, task } of exercisesOf('keepLevel', 2)) {
      expect(flipsOf(round)).toBe(round.level - 1);
      expect(task.passing.filter((tile) => !(round.board[tile] <= 1))).toEqual([]);
    }
  });

  test('of cashing out is decided by the streak', () => {
    const exercises = exercisesOf('cashOut');
    expect(new Set(exercises.map(({ streak }) => streak))).toEqual(new Set([0, 4]));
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

  test('is the same for a seed in every release', () => {
    expect(Object.fromEntries(LESSONS.slice(1, 9).map((lesson) => [lesson, dealt(lesson)]))).toMatchInlineSnapshot(`
      {
        "bestGuess": [
          "4 31O2O-OOOO1-O2111-O2113-31111 9 E1 B4 D4 E4",
          "3 1O3OO-113OO-11O13-21111-1OO31 11 E2 E3",
          "4 2OO11-1312O-O131O-131O3-1OOOO 3 A1 A2 C4",
        ],
        "cashOut": [
          "5 OO22O-131O1-222O1-1OO1O-2OO21 8 cash-out",
          "6 O3O1O-12111-23O11-3OOO2-1O3OO 8 cash-out",
          "6 3OO3O-33OO1-11O1O-31111-OO31O 8 C1 D1 D2 A3 B3 D3 E3 C5 D5",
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
          "6 OO22O-111O1-333O1-1OO1O-2OO31 5 A2",
          "5 12O2O-2O221-1O311-2OOO2-O11OO 4 A3",
          "6 1OO1O-3311O-33OOO-O1113-3O1O1 5 C4 D4",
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

describe('an attempt', () => {
  const flip = (name) => ({ type: 'flip', tile: tileAt(name) });
  const mark = (name, value) => ({ type: 'mark', tile: tileAt(name), mark: value });
  const CASH_OUT = { type: 'cashOut' };
  /** For each move, whether it solved the exercise, or why it was refused. */
  const verdicts = (task, moves, round = roundAfter()) =>
    moves.map((move) => {
      const tried = attempt({ round, streak: 0, task }, move);
      round = tried.value?.exercise.round ?? round;
      return tried.ok ? tried.value.grounds !== null : tried.error;
    });

  describe('to choose', () => {
    // A1 is safe, B1 and C1 are as risky as each other, D1 is riskier, and E1 and A2 can't pay.
    const odds = [
      [0, 0.5, 0.5, 0],
      [0.2, 0.4, 0.4, 0],
      [0.2, 0.4, 0, 0.4],
      [0.5, 0, 0.5, 0],
      [0.5, 0.5, 0, 0],
      [0.1, 0.9, 0, 0],
      ...range(19).map(() => [1, 0, 0, 0]),
    ];
    const moveOf = (name) => (name === 'cash-out' ? name : tileAt(name));
    const choosing = (...best) => ({ kind: 'choose', odds, best: moveOf(best[0]), passing: best.map(moveOf) });

    test('passes a move nearly as good as the best, and plays it', () => {
      const exercise = { round: roundAfter(), streak: 0, task: choosing('B1', 'A1', 'cash-out') };
      const flipped = must(attempt(exercise, flip('A1')));
      expect([flipped.exercise.round.faceUp[0], flipped.grounds.merit]).toEqual([true, 'safe']);
      expect(must(attempt(exercise, flip('B1'))).grounds).toMatchObject({ risk: 0.2, merit: 'worthIt' });
      expect(must(attempt(exercise, CASH_OUT)).grounds.kind).toBe('cashedOut');
    });

    test.each([
      ['A2', 'safest'],
      ['B1', 'safestThatPays'],
      ['D1', 'worthIt'],
    ])('with no safe tile left, praises %s as %s', (name, merit) => {
      const task = { ...choosing(name), odds: odds.with(0, [1, 0, 0, 0]) };
      expect(must(attempt({ round: roundAfter(), streak: 0, task }, flip(name))).grounds.merit).toBe(merit);
    });

    test('lets the player mark tiles first', () => {
      expect(verdicts(choosing('B1'), [mark('B1', 2), flip('B1')])).toEqual([false, true]);
    });

    test.each([
      ['D1', 'cash-out', 'shouldCashOut'],
      ['cash-out', 'B1', 'shouldCashOut'],
      ['E1', 'B1', 'cannotPay'],
      ['B1', 'A1', 'safeOneLeft'],
      ['D1', 'B1', 'riskier'],
      ['E1', 'A2', 'riskier'],
      ['C1', 'B1', 'leadsNowhere'],
      ['B1', 'D1', 'leadsNowhere'],
    ])('says of %s, when %s is best: %s', (chosen, best, fault) => {
      expect(verdicts(choosing(best), [chosen === 'cash-out' ? CASH_OUT : flip(chosen)])).toEqual([
        { kind: 'worse', move: moveOf(chosen), fault },
      ]);
    });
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
