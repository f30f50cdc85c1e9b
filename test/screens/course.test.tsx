import { expect, test } from 'vitest';
import { boardExercise } from '../../engines/course/board-exercises.ts';
import { BOARD_LESSONS, LESSONS } from '../../engines/course/lessons.ts';
import { range } from '../../engines/lists.ts';
import { noteAt } from '../../engines/toque-fama/hunt.ts';
import { LINES, tileName } from '../../engines/voltorb/board.ts';
import { candidatesOfMarks, valuesIn } from '../../engines/voltorb/deduction/candidates.ts';
import { deduceAll, easiestDeduction } from '../../engines/voltorb/deduction/steps.ts';
import { sightOf } from '../../engines/voltorb/sight.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, saveText, seeded } from '../support/boards.ts';
import { CASH_OUT, choose, enter, flip, KEY, mark } from '../support/steps.ts';

const saves = { 'Ana.txt': saveText('Ana,7,0,0,0,1', BOARD) };
const atMenu = () => openApp({ saves, player: 'Ana.txt' });

function solveExercise(app) {
  const { kind, exercise } = app.state.screen;
  if (kind === 'logTask') {
    const { digit, place, note } = app.state.screen.task.proof.facts[0];
    const presses = (note === 'in') === (place === undefined) ? 1 : 2;
    return app.press(KEY.down.repeat((place ?? -1) + 1), enter(String(digit).repeat(presses)));
  }
  const { task, round } = exercise;
  if (task.kind === 'choose')
    return task.best === 'cash-out' ? app.press(KEY.cashOut) : app.press(flip(tileName(task.best)));
  const { knowledge } = deduceAll(sightOf(round));
  for (const tile of task.tiles)
    if (!app.state.screen.solved)
      app.press(task.kind === 'flip' ? flip(tileName(tile)) : mark(tileName(tile), valuesIn(knowledge[tile]).join('')));
  return app;
}

test('a newcomer is offered the course, which plays through, is saved, and leaves the career alone', () => {
  const app = atMenu();
  expect(app.screen).toContain('Press l for lessons');
  app.press(choose('Learn'), KEY.enter);
  for (const lesson of LESSONS) {
    for (const number of range(3)) {
      expect(app.state.screen.source).toEqual({ kind: 'lesson', lesson, number });
      expect(solveExercise(app).state.screen.solved).toBe(true);
      app.press(KEY.next);
    }
  }
  expect(app.screen.match(/✓/g)).toHaveLength(LESSONS.length);
  expect(app.folder.read()).toBe(saves['Ana.txt']);
  expect(openApp({ folder: app.folder, player: 'Ana.txt' }).screen).not.toContain('Press l');
});

test('a wrong move is explained and taken back, and a drill counts what was solved without one', () => {
  const app = atMenu().press(choose('Learn'), KEY.drill);
  const { round } = app.state.screen.exercise;
  expect(app.press(flip(tileName(round.board.indexOf(0)))).screen).toMatch(
    /Taken back: nothing proves that \w\d is safe\. Look at/,
  );
  expect(app.state.screen.exercise.round).toBe(round);
  solveExercise(solveExercise(app).press(KEY.next));
  expect(app.press(KEY.escape).screen).toContain('Drill: 1 of 2 at first try');
});

test('a note that the answers don’t prove is taken back, with a secret that goes against it', () => {
  const app = atMenu().press(choose('Learn'), choose('Digits in and out'));
  const [{ digit, note }] = app.state.screen.task.proof.facts;
  expect(app.press(enter(String(digit).repeat(note === 'in' ? 2 : 1))).screen).toMatch(
    /Taken back: the answers don’t prove.*could be\s+\d{5}/s,
  );
  expect(app.state.screen.task.notepad.notes[digit]).toBe('unknown');
});

test.each(BOARD_LESSONS)('in the drill of %s, the technique is the easiest thing to do', (lesson) => {
  const rule = {
    safeLines: 'no-voltorbs',
    marks: 'only-voltorbs',
    deadLines: 'dead-line',
    noThrees: 'no-threes',
    crossing: 'must-pay',
  }[lesson];
  for (const { round, task } of seeded(5, (dice) => range(4).map(() => boardExercise(lesson, dice)))) {
    const knowledge = round.board.map((value, tile) =>
      round.faceUp[tile] ? 1 << value : candidatesOfMarks(round.marks[tile]) || 15,
    );
    for (const [place, tile] of (task.step ? LINES[task.step.line] : []).entries())
      knowledge[tile] = task.step.before[place];
    expect(easiestDeduction(sightOf(round).hints, knowledge)?.rule).toBe(rule);
  }
});

test('a no-guess board waits, keeps its own record, and leaves the career alone', () => {
  const app = atMenu().press(choose('Puzzles'), choose('Level'), choose('Medium'), mark('A1', 'o'));
  const { round } = app.state.screen;
  expect(round.level).toBe(2);
  const again = openApp({ folder: app.folder, player: 'Ana.txt' });
  expect(again.screen).toMatch(/Puzzles +● Continue/);
  expect(again.press(choose('Puzzles'), choose('Medium')).state.screen.round).toEqual(round);
  // The second press is for the tile that was marked as a Voltorb.
  for (const [tile, value] of round.board.entries()) if (value > 1) again.press(flip(tileName(tile)), KEY.space);
  expect(again.screen).toMatch(/Cleared +1.*In a row +1/s);
  expect(again.press(KEY.next, CASH_OUT).state.profile.noGuess.medium).toEqual({
    played: 2,
    won: 1,
    run: 0,
    bestRun: 1,
  });
  expect([again.folder.read(), again.state.profile.voltorb.level]).toEqual([saves['Ana.txt'], 1]);
});

test('in Toque y Fama the notepad takes places, and a hint is a proven fact before it is a guess', () => {
  const app = openApp({ saves, game: 'toque' });
  const { secret } = app.state.screen.game.hunts[0];
  const absent = [...'0123456789'].filter((digit) => !secret.includes(digit)).join('');
  expect(app.press(enter(absent, absent), KEY.notepad, KEY.down.repeat(3), '5').screen).toMatch(/❯3rd .*✗/);
  expect(app.folder.companion().waiting[0].notes.notepads).toEqual([[{ digit: 5, place: 2, note: 'out' }]]);
  expect(app.press(KEY.why).screen.replace(/\s+/g, ' ')).toContain(
    `guess 1 (${absent}) would have got 0 Toques and 5 Famas, not 0 and 0`,
  );
  expect(app.press(KEY.hint).think().screen).toMatch(/Guess 1: the \d, \d, \d, \d and \d are (out|in)/);
  expect(app.press(KEY.hint).think().screen).toContain('The master would try');
});

test('a second hint notes what the first one proved, so the next one says something new', () => {
  const app = atMenu().press(choose('Toque y Fama'), choose('Solo'), enter('12345', '67890'), KEY.notepad, KEY.hint);
  const [, first] = app.state.message.saying;
  app.press(KEY.hint);
  for (const fact of first.facts) expect(noteAt(app.state.screen.game.hunts[0], fact)).toBe(fact.note);
  expect(app.press(KEY.notepad, KEY.hint).state.message.saying[1]).not.toEqual(first);
});
