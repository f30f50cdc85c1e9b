import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withCommandsNamed } from '../../common/commands.ts';
import { CATALOGUES, speak } from '../../common/messages/index.ts';
import { GRADES } from '../../engines/game.ts';
import { range, sum } from '../../engines/lists.ts';
import { cluesOf, LINES, linesOf, TILES, tileName } from '../../engines/voltorb/board.ts';
import { positionOf } from '../../engines/voltorb/coach/position.ts';
import { study } from '../../engines/voltorb/coach/study.ts';
import { deal, isForeign } from '../../engines/voltorb/deal.ts';
import {
  ANY,
  candidatesInSight,
  candidatesOf,
  candidatesOfMarks,
  EXPLODES,
  marksOfCandidates,
  PAYS,
  valuesIn,
} from '../../engines/voltorb/deduction/candidates.ts';
import { knownAfter, marksAfterHint, nextHint } from '../../engines/voltorb/deduction/hint.ts';
import { afterRule, RULES, remainderOf } from '../../engines/voltorb/deduction/rules.ts';
import { chainFor, deduceAll, learn } from '../../engines/voltorb/deduction/steps.ts';
import { explainTile, FINDINGS } from '../../engines/voltorb/deduction/why.ts';
import { LEVELS } from '../../engines/voltorb/kinds.ts';
import { dealNoGuess, isOfGrade } from '../../engines/voltorb/no-guess.ts';
import { startRound } from '../../engines/voltorb/play.ts';
import { endingOf } from '../../engines/voltorb/round.ts';
import { isLineFinished, sightOf } from '../../engines/voltorb/sight.ts';
import { pagesOfHint } from '../../src/features/voltorb/hint.ts';
import { BOARD, boardOf, flip, must, seeded, toggleMark } from '../support/boards.ts';
import { hintsAlong } from '../support/hinted-play.ts';

/** Rounds on dealt boards and on arbitrary ones, with some of their numbers face up. */
const rounds = fc
  .record({ seed: fc.nat(), level: fc.integer({ min: 1, max: 8 }), dealt: fc.boolean(), share: fc.nat(6) })
  .map(({ seed, level, dealt, share }) =>
    seeded(seed, (dice) => {
      const board = dealt ? deal(level, dice) : TILES.map(() => dice(4));
      return startRound({ board, level, faceUp: board.map((value) => value > 0 && dice(10) < share) });
    }),
  )
  .filter((round) => !endingOf(round));

const WAYS = range(1024)
  .map((way) => range(5).map((place) => Math.floor(way / 4 ** place) % 4))
  .map((values) => ({ values, total: sum(values), voltorbs: values.filter((value) => value === 0).length }));

/** What a line allows, by trying all 1,024 ways. */
function plainListing(clue, line) {
  const ways = WAYS.filter(
    ({ values, total, voltorbs }) =>
      total === clue.sum &&
      voltorbs === clue.voltorbs &&
      values.every((value, place) => valuesIn(line[place]).includes(value)),
  );
  return range(5).map((place) => ways.reduce((seen, { values }) => seen | (1 << values[place]), 0));
}

test('each step follows from its line alone, is the easiest there is, and they go on until no line yields more', () => {
  fc.assert(
    fc.property(rounds, (round) => {
      const sight = sightOf(round);
      const lineOf = (knowledge, line) => LINES[line].map((tile) => knowledge[tile]);
      let knowledge = candidatesInSight(sight);
      for (const step of deduceAll(sight).steps) {
        const allowed = plainListing(step.clue, lineOf(knowledge, step.line));
        for (const easier of RULES.slice(0, RULES.indexOf(step.rule)))
          for (const line of range(10))
            expect(afterRule(easier, sight.clues[line], lineOf(knowledge, line))).toEqual(lineOf(knowledge, line));
        knowledge = learn(knowledge, step);
        expect(lineOf(knowledge, step.line).filter((candidates, place) => allowed[place] & ~candidates)).toEqual([]);
      }
      for (const line of range(10))
        expect(plainListing(sight.clues[line], lineOf(knowledge, line))).toEqual(lineOf(knowledge, line));
    }),
    { numRuns: 40 },
  );
});

test('no step rules out a true value, on any board, and each is said in two lines of either language', () => {
  const seen = new Set();
  fc.assert(
    fc.property(rounds, (round) => {
      const { steps, knowledge } = deduceAll(sightOf(round));
      expect(TILES.filter((tile) => !valuesIn(knowledge[tile]).includes(round.board[tile]))).toEqual([]);
      for (const { rule } of steps) seen.add(rule);
      const said = Object.values(CATALOGUES).flatMap(({ say }) => steps.map((step) => say.chainStep(9, 10, step)));
      expect(said.filter((text) => text.length > 148 || /undefined| {2}/.test(text))).toEqual([]);
    }),
    { numRuns: 600 },
  );
  expect(seen).toEqual(new Set(RULES));
});

test('a dead line is said with this board’s numbers', () => {
  const round = must(flip(startRound({ board: boardOf('11111-1O2O1-O1211-11O12-O1113'), level: 1 }), 24));
  const step = deduceAll(sightOf(round)).steps.find(({ line, rule }) => line === 4 && rule === 'dead-line');
  expect(CATALOGUES.en.say.deduction(step)).toBe(
    'Row 5 adds up to 6 with one Voltorb. Its 3 is found, so only 1s and a Voltorb are left.',
  );
});

test('a tile’s explanation agrees with the odds, and its chain shows it with no step to spare', () => {
  const sources = new Set();
  fc.assert(
    fc.property(
      rounds.filter((round) => !isForeign(round.board, round.level)),
      (round) => {
        const position = positionOf(round);
        const { odds } = must(study(position));
        for (const tile of TILES.filter((each) => !round.faceUp[each] && each % 3 === 0)) {
          const { finding, source, chain } = explainTile(position, tile);
          sources.add(source);
          expect(finding === 'safe').toBe(odds[tile][0] === 0);
          expect(finding === null).toBe(odds[tile][0] > 0 && odds[tile][2] + odds[tile][3] > 0);
          if (!finding || source !== 'steps') continue;
          const shows = (steps) => {
            const knowledge = candidatesInSight(position);
            for (const { rule, line, clue } of steps)
              for (const [place, candidates] of afterRule(
                rule,
                clue,
                LINES[line].map((each) => knowledge[each]),
              ).entries())
                knowledge[LINES[line][place]] = candidates;
            return (knowledge[tile] & ~FINDINGS[finding]) === 0;
          };
          expect([shows(chain), ...chain.map((_, left) => shows(chain.toSpliced(left, 1)))]).toEqual([
            true,
            ...chain.map(() => false),
          ]);
        }
      },
    ),
    { numRuns: 150 },
  );
  expect(sources).toEqual(new Set(['steps', 'wholeBoard', 'dealing']));
});

test('whatever the marks, a hint is true, fits two lines a page, takes eight presses at most, and leaves no wrong mark', () => {
  const anyMarks = fc.array(fc.oneof(fc.constant(0), fc.constant(0), fc.nat(15)), { minLength: 25, maxLength: 25 });
  fc.assert(
    fc.property(rounds, anyMarks, (unmarked, marked) => {
      const round = {
        ...unmarked,
        marks: marked.map((each, tile) => marksOfCandidates(unmarked.faceUp[tile] ? 0 : each)),
      };
      const hint = nextHint(positionOf(round), round.marks);
      const knowledge = hint.limit ? hint.knowledge : deduceAll(sightOf(round)).knowledge;
      const pages = pagesOfHint(hint);
      const said = Object.values(CATALOGUES).flatMap((t) =>
        pages.map(({ saying }) => withCommandsNamed(speak(t, saying), t, {})),
      );
      expect(said.filter((text) => text.length > 148 || /undefined| {2}/.test(text))).toEqual([]);
      expect(pages.length).toBeLessThanOrEqual(8);
      expect([round.faceUp[hint.tile], (knowledge[hint.tile] & EXPLODES) !== 0]).toEqual([
        false,
        hint.guesses.length > 0,
      ]);
      expect(pages[0].saying[0] === 'guessIsDue').toBe(hint.guesses.length > 0);
      if (hint.guesses.length > 0)
        expect(
          TILES.filter((tile) => !round.faceUp[tile] && knowledge[tile] & PAYS && !(knowledge[tile] & EXPLODES)),
        ).toEqual([]);
      for (const { tile, candidates } of knownAfter(hint, hint.strides.length))
        expect(valuesIn(candidates)).toContain(round.board[tile]);
      const isGrey = (line) => cluesOf(round.board)[line].voltorbs > 0 && isLineFinished(sightOf(round), line);
      const told = knownAfter(hint, hint.strides.length);
      expect(told.filter(({ tile, candidates }) => candidates & PAYS && linesOf(tile).some(isGrey))).toEqual([]);
      const marks = marksAfterHint(hint, round.marks);
      expect(
        TILES.filter((tile) => marks[tile].includes(true) && !(candidatesOfMarks(marks[tile]) & knowledge[tile])),
      ).toEqual([]);
      expect(marksAfterHint(hint, marks)).toEqual(marks);
      if (hint.guesses.length === 0)
        expect([marks[hint.tile][0], marks[hint.tile].includes(true)]).toEqual([false, true]);
    }),
    { numRuns: 400 },
  );
});

test('a tile that must pay is said to be exactly what its line allows', () => {
  const seen = new Set();
  fc.assert(
    fc.property(rounds, (round) => {
      const deductions = deduceAll(sightOf(round));
      const chains = TILES.flatMap((tile) => chainFor(deductions, tile, FINDINGS.safe));
      for (const step of [...deductions.steps, ...chains].filter(({ rule }) => rule === 'must-pay')) {
        const outcome = CATALOGUES.en.say.deduction(step).split(', so ')[1];
        for (const { tile } of step.leaves) {
          const [, values] = new RegExp(`${tileName(tile)}.*? (?:is a|are) (2 or 3|2|3)`).exec(outcome);
          const allowed = plainListing(step.clue, step.before)[LINES[step.line].indexOf(tile)];
          expect(values).toBe(valuesIn(allowed).join(' or '));
          seen.add(values);
        }
      }
    }),
    { numRuns: 150 },
  );
  expect(seen).toEqual(new Set(['2', '3', '2 or 3']));
});

test('a tile that must pay is told how little the other tiles can add', () => {
  const clue = { sum: 7, voltorbs: 1 };
  const before = [ANY, ANY & ~PAYS, candidatesOf(1), ...range(2).map(() => candidatesOf(0, 1, 2))];
  const leaves = [{ tile: 0, candidates: PAYS }];
  const step = { rule: 'must-pay', line: 0, clue, before, left: remainderOf(clue, before), leaves };
  expect(CATALOGUES.en.say.deduction(step)).toContain('1+1+1 and 3 more. D1 and E1 can add only 2, so A1 is a 2 or 3.');
  expect(CATALOGUES.es.say.deduction(step)).toContain('1+1+1 y 3 más. En D1 y E1 solo caben 2, así que A1 vale 2 o 3.');
});

test('a hint points out a mark that the clues contradict, and trusts no mark', () => {
  const fresh = startRound({ board: boardOf(BOARD), level: 1 });
  const wrong = must(toggleMark(fresh, 10, 0));
  expect(nextHint(positionOf(wrong), wrong.marks).wrongMarks).toMatchObject([{ tile: 10, step: { line: 2 } }]);
  // A1 is marked as safe, which nothing proves.
  const hopeful = must(toggleMark(fresh, 0, 1));
  expect(nextHint(positionOf(hopeful), hopeful.marks)).toEqual(nextHint(positionOf(fresh), fresh.marks));
});

describe.each(GRADES)('%s no-guess boards', (grade) => {
  test.each(LEVELS)('at level %i are the cartridge’s, and hints alone clear them', (level) => {
    const board = seeded(level, (dice) => dealNoGuess(level, grade, dice));
    expect([isForeign(board, level), GRADES.filter((each) => isOfGrade(board, each))]).toEqual([false, [grade]]);
    const clues = cluesOf(board);
    expect(
      TILES.some(
        (tile) => board[tile] > 1 && clues[Math.floor(tile / 5)].voltorbs > 0 && clues[5 + (tile % 5)].voltorbs > 0,
      ),
    ).toBe(true);
    for (const marking of [true, false]) {
      const hints = hintsAlong(startRound({ board, level }), marking).map(({ hint }) => hint);
      expect(hints.filter(({ guesses, tile }) => guesses.length > 0 || board[tile] === 0)).toEqual([]);
      expect(Math.max(...hints.map((hint) => pagesOfHint(hint).length))).toBeLessThanOrEqual(grade === 'easy' ? 3 : 8);
    }
  });
});

test('a board that needs a guess has no grade, and its hints end in one', () => {
  const round = startRound({
    board: boardOf('2O111-O2111-11111-11111-11111'),
    level: 1,
    faceUp: TILES.map((tile) => ![0, 1, 5, 6].includes(tile)),
  });
  expect(isOfGrade(round.board, null)).toBe(false);
  expect(deduceAll(sightOf(round)).knowledge[0] & EXPLODES).toBe(EXPLODES);
  expect(nextHint(positionOf(round), round.marks).guesses).not.toEqual([]);
});
