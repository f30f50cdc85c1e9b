import { describe, expect, test } from 'vitest';
import { attempt } from '../../engines/course/board-task.ts';
import { BOARD_TECHNIQUES, near, RANGES, TOQUE_LESSONS, weakestIn } from '../../engines/course/lessons.ts';
import { checkNotes } from '../../engines/course/toque-exercises.ts';
import { CAREER } from '../../engines/game.ts';
import { remember, withAnalysis } from '../../engines/history/history.ts';
import { count, range, sum } from '../../engines/lists.ts';
import { newProfile } from '../../engines/players/profile.ts';
import { boardPuzzle, puzzleAt, turnedPuzzle } from '../../engines/puzzles/board.ts';
import { dealPuzzle, withAnswer, withWaitingPuzzle } from '../../engines/puzzles/stream.ts';
import { TAUGHT_RULES } from '../../engines/puzzles/technique.ts';
import { logPuzzle, relabelled } from '../../engines/puzzles/toque.ts';
import { NEW_TRAINING, rated, ratingOf } from '../../engines/puzzles/training.ts';
import { secretAgainst } from '../../engines/toque/facts.ts';
import { NO_NOTES, withNotes } from '../../engines/toque/hunt.ts';
import { secretsLeft } from '../../engines/toque/secrets.ts';
import { TILES } from '../../engines/voltorb/board.ts';
import { Adviser } from '../../engines/voltorb/coach/advice.ts';
import { Memo } from '../../engines/voltorb/coach/memo.ts';
import { isAsHinted } from '../../engines/voltorb/coach/mistakes.ts';
import { positionOf } from '../../engines/voltorb/coach/position.ts';
import { study } from '../../engines/voltorb/coach/study.ts';
import { chainFor, deduceAll } from '../../engines/voltorb/deduction/steps.ts';
import { FINDINGS } from '../../engines/voltorb/deduction/why.ts';
import { must, seeded, TODAY } from '../support/boards.ts';
import { afterPuzzles, nextPuzzle, ofSkill } from '../support/puzzle-players.ts';
import { roundAfter, soloAfter } from './games.ts';

const puzzlesOf = (technique, length) =>
  seeded(5, (dice) => range(length).map(() => boardPuzzle(technique, near(technique, RANGES[technique][0]), dice)));
const moveOf = (move) => (move === 'cash-out' ? { type: 'cashOut' } : { type: 'flip', tile: move });
const movesIn = ({ faceUp }) => [...TILES.filter((tile) => !faceUp[tile]), 'cash-out'];

describe('a puzzle on a board', () => {
  test.each(BOARD_TECHNIQUES)(
    'of %s is passed by the hint’s move, and explains every move that it refuses',
    (technique) => {
      for (const puzzle of puzzlesOf(technique, technique === 'levelLimits' ? 2 : 5)) {
        const { round, task } = puzzle;
        expect([task.technique, task.passing.includes(task.best)]).toEqual([technique, true]);
        expect(
          TILES.filter((tile) => round.marks[tile].includes(true) && !round.marks[tile][round.board[tile]]),
        ).toEqual([]);
        for (const move of movesIn(round)) expect(attempt(puzzle, moveOf(move)).ok).toBe(task.passing.includes(move));
        if (task.hint.guesses.length === 0)
          expect(task.passing).toEqual(movesIn(round).filter((move) => task.odds[move]?.[0] === 0));
      }
    },
  );

  test('is explained by its step if it takes one, and else only praised', () => {
    const kinds = ['safeLines', 'crossing'].flatMap((technique) =>
      puzzlesOf(technique, 5).map((puzzle) => {
        const { best } = puzzle.task;
        const steps = chainFor(deduceAll(positionOf(puzzle.round)), best, FINDINGS.safe).length;
        const { kind } = must(attempt(puzzle, moveOf(best))).grounds;
        expect(kind).toBe(steps === 1 ? 'step' : 'chosen');
        return kind;
      }),
    );
    expect(new Set(kinds).size).toBe(2);
  });

  test('takes any mark as a note, and stays open', () => {
    const [puzzle] = puzzlesOf('noThrees', 1);
    const [tile] = movesIn(puzzle.round);
    for (const move of [{ type: 'mark', tile, mark: 3 }, { type: 'markAll' }])
      expect(must(attempt(puzzle, move)).grounds).toBeNull();
  });

  test('on safe 1s has a level to lose, and one on cashing out a level that opens the top', () => {
    const lowest = (technique) => Math.min(...puzzlesOf(technique, 12).map(({ round }) => round.level));
    expect([lowest('keepLevel'), lowest('cashOut')]).toEqual([2, 5]);
  });

  test.each(TAUGHT_RULES)('of %s has no answer that the lines prove without %s', (technique, rule) => {
    for (const { round, task } of puzzlesOf(technique, 25)) {
      const deductions = deduceAll(positionOf(round));
      const chains = task.passing.map((tile) => chainFor(deductions, tile, FINDINGS.safe));
      const proven = chains.filter(({ length }) => length > 0);
      expect(proven.length).toBeGreaterThan(0);
      expect(proven.filter((chain) => chain.every((step) => step.rule !== rule))).toEqual([]);
    }
  });

  test('on safe 1s has only 1s for answers', () => {
    const answers = puzzlesOf('keepLevel', 12).flatMap(({ round, task }) =>
      task.passing.map((tile) => round.board[tile]),
    );
    expect(new Set(answers)).toEqual(new Set([1]));
  });

  test.each(['bestGuess', 'cashOut'])(
    'of %s refuses nothing that is worth as much as the method’s move',
    (technique) => {
      for (const { round, streak, task } of puzzlesOf(technique, 20)) {
        const adviser = new Adviser(must(study(positionOf(round, streak))), 'career', new Memo(14));
        const worthOfMove = (move) => adviser.afterMove(move).value;
        const refused = movesIn(round).filter((move) => !task.passing.includes(move));
        expect(Math.max(...refused.map(worthOfMove))).toBeLessThan(worthOfMove(task.best));
        expect(task.passing).toContain(adviser.best().best);
        if (task.best !== 'cash-out') expect(refused.filter((move) => isAsHinted(task.hint, move))).toEqual([]);
        expect(task.best === 'cash-out').toBe(streak === 4);
      }
    },
  );

  test.each(['bestGuess', 'noThrees'])(
    'of %s looks different when it is turned, and has the same answers',
    (technique) => {
      for (const puzzle of puzzlesOf(technique, 5)) {
        const { round, task } = seeded(1, (dice) => turnedPuzzle(puzzle, dice));
        expect(round.board).not.toEqual(puzzle.round.board);
        expect(task.passing.toSorted((a, b) => a - b)).toEqual(puzzleAt(round, 0, 'own').task.passing);
        expect(task.passing).toContain(task.best);
      }
    },
  );
});

test.each(TOQUE_LESSONS)(
  'a puzzle on %s gives only true notes, and has an answer, also when relabelled',
  (technique) => {
    seeded(3, (dice) => {
      for (const target of [...RANGES[technique], ...RANGES[technique]]) {
        const made = logPuzzle(technique, near(technique, target), dice);
        const other = relabelled(made, dice);
        expect([made.technique, other.log[0].guess === made.log[0].guess]).toEqual([technique, false]);
        for (const puzzle of [made, other]) {
          const { log, given, reason } = puzzle;
          expect(given.filter((fact) => secretAgainst(log, fact))).toEqual([]);
          if (reason)
            expect(checkNotes(puzzle.technique, puzzle, withNotes(NO_NOTES, [...given, ...reason.facts])).ok).toBe(
              true,
            );
          else expect(must(secretsLeft(log)).length).toBeLessThanOrEqual(2);
        }
      }
    });
  },
);

describe('the rating', () => {
  test('settles near a player’s skill within 30 puzzles, and ranks players rightly', () => {
    const ratingsOf = (skill) =>
      seeded(skill, (dice) =>
        range(200).map(() =>
          ratingOf(
            range(30).reduce((training) => {
              const difficulty = ratingOf(training) - 70;
              return rated(training, difficulty, ofSkill(skill)({ difficulty }, dice));
            }, NEW_TRAINING),
          ),
        ),
      );
    const skills = [600, 900, 1200, 1500];
    const ratings = skills.map(ratingsOf);
    for (const [index, skill] of skills.entries())
      expect(sum(ratings[index].map((rating) => Math.abs(rating - skill))) / 200).toBeLessThan(75);
    for (const index of [1, 2, 3])
      expect(count(ratings[index], (rating, player) => rating > ratings[index - 1][player])).toBeGreaterThan(190);
  });

  test('costs a newcomer under 200 points for three misses', () => {
    const after = range(3).reduce((training) => rated(training, ratingOf(training) - 70, false), NEW_TRAINING);
    expect(ratingOf(after)).toBeGreaterThan(800);
  });

  test('stays as it is in a drill, which still counts for the technique', () => {
    const stream = { game: 'toque', drill: 'counting' };
    const { profile, step } = seeded(1, (dice) => nextPuzzle(newProfile('Ana'), stream, TODAY, dice));
    const { training, course } = withAnswer(profile, step, false);
    expect([training.toque.ratings, course.counting.tried]).toEqual([[], 1]);
  });

  test('brings harder puzzles to a player who solves them than to one who doesn’t', () => {
    const [missing, solving] = [false, true].map((solves) => {
      const difficulties = [];
      afterPuzzles('toque', 10, 1, ({ difficulty }) => difficulties.push(difficulty) && solves);
      return sum(difficulties.slice(-4)) / 4;
    });
    expect(solving).toBeGreaterThan(missing + 300);
  });
});

describe('the stream', () => {
  test.each(['voltorb', 'toque'].flatMap((game) => [300, 1000, 2400].map((rating) => [game, rating])))(
    'of %s at %i mixes three techniques or more, none twice running, and seldom asks to cash out',
    (game, rating) => {
      let profile = newProfile('Ana');
      profile = { ...profile, training: { ...profile.training, [game]: { ...NEW_TRAINING, ratings: [rating] } } };
      const techniques = seeded(rating, (dice) =>
        range(200).map(() => {
          const dealt = dealPuzzle(profile, { game }, TODAY, dice);
          profile = withWaitingPuzzle(dealt.profile, game, null);
          return dealt.due.key.technique;
        }),
      );
      expect(new Set(techniques).size).toBeGreaterThanOrEqual(3);
      expect(techniques.filter((each, index) => each === techniques[index - 1])).toEqual([]);
      const cashOuts = range(190).map((first) =>
        count(techniques.slice(first, first + 10), (each) => each === 'cashOut'),
      );
      expect(Math.max(...cashOuts)).toBeLessThanOrEqual(1);
    },
  );

  test('brings a miss back after six others, unrated, until it is solved', () => {
    const steps = [];
    const { training, course } = afterPuzzles('toque', 17, 2, (step) => ![1, 8].includes(steps.push(step)));
    expect(steps.flatMap(({ origin }, index) => (origin === 'missed' ? index : []))).toEqual([7, 14]);
    expect([steps[7].key, steps[14].key]).toEqual([steps[0].key, steps[0].key]);
    expect(training.toque).toMatchObject({ played: 17, missed: [], ratings: { length: 15 } });
    expect(sum(Object.values(course).map(({ tried, clean }) => tried - clean))).toBe(1);
  });

  const withBlunder = (game, played, step) => {
    const history = remember([], { game, played, countsToward: CAREER }, 0, '2026-12-20');
    return {
      ...newProfile('Ana'),
      history: withAnalysis(history, 1, { mistakes: 1, deserved: null, blunders: [{ step, learnt: false }] }),
    };
  };
  const next = (profile, game, day) => seeded(1, (dice) => nextPuzzle(profile, { game }, day, dice));

  test('takes a player’s own mistake after two days, turned, and only once', () => {
    const profile = withBlunder('voltorb', roundAfter('E5 A1'), 1);
    expect(next(profile, 'voltorb', '2026-12-21').step.origin).toBe('new');
    const { step, puzzle } = next(profile, 'voltorb', '2026-12-22');
    expect([step.origin, puzzle.round.board.filter((_, tile) => puzzle.round.faceUp[tile])]).toEqual(['own', [3]]);
    expect(puzzle.round.board).not.toEqual(roundAfter().board);
    expect(withAnswer(profile, step, true).history[0].analysis.blunders).toEqual([{ step: 1, learnt: true }]);
  });

  test('relabels a guess that an answer had ruled out', () => {
    const { puzzle } = next(withBlunder('toque', soloAfter('13579 13579 01234'), 1), 'toque', TODAY);
    expect(puzzle).toMatchObject({ reason: null, log: [{ toques: 2, famas: 0 }] });
    expect(puzzle.log[0].guess).not.toBe('13579');
  });

  test.each([1, 9])('drops a guess, at step %i, that fitted every answer or was never made', (step) => {
    expect(next(withBlunder('toque', soloAfter('13579 01234'), step), 'toque', TODAY).step.origin).toBe('new');
  });

  test('brings a miss back in a drill only if it is of the drill’s technique', () => {
    const missed = [{ key: { technique: 'places', target: 900, seed: 1 }, due: 0 }];
    const blank = newProfile('Ana');
    const profile = { ...blank, training: { ...blank.training, toque: { ...NEW_TRAINING, missed } } };
    const originIn = (drill) =>
      seeded(1, (dice) => dealPuzzle(profile, { game: 'toque', drill }, TODAY, dice)).due.origin;
    expect(['places', 'digits', undefined].map(originIn)).toEqual(['missed', 'new', 'missed']);
  });

  test.each([0, 9])('drops an old mistake, at step %i, that is none by the method or never happened', (step) => {
    const { profile, step: served } = next(withBlunder('voltorb', roundAfter('E5 A1'), step), 'voltorb', TODAY);
    expect([served.origin, profile.history[0].analysis.blunders[0].learnt]).toEqual(['new', true]);
  });
});

test('the weakest technique has the lowest share solved, of three puzzles or more', () => {
  const at = (clean, tried) => ({ done: false, clean, tried });
  expect(weakestIn({ marks: at(0, 2), cashOut: at(3, 3) })).toBeUndefined();
  expect(weakestIn({ marks: at(0, 2), bestGuess: at(2, 4), places: at(1, 3) })).toBe('places');
});

test('a turned puzzle passes the same moves, also where two tiles tie for the best guess', () => {
  seeded(85, (dice) => {
    const puzzle = boardPuzzle('bestGuess', near('bestGuess', 985), dice);
    const [first, second] = puzzle.task.hint.guesses;
    expect(first.score).toBe(second.score);
    for (const turned of range(6).map(() => turnedPuzzle(puzzle, dice))) {
      const taken = TILES.filter((tile) => attempt(turned, { type: 'flip', tile }).ok);
      expect(taken).toEqual(turned.task.passing.toSorted((a, b) => a - b));
    }
  });
});
