import { expect, test } from 'vitest';
import { CATALOGUES } from '../../common/messages/index.ts';
import { BOARD_LESSONS, exercisesIn, LESSONS } from '../../engines/course/lessons.ts';
import { range } from '../../engines/lists.ts';
import { tileName } from '../../engines/voltorb/board.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, saveText } from '../support/boards.ts';
import { CASH_OUT, choose, enter, flip, KEY, mark } from '../support/steps.ts';

const saves = { 'Ana.txt': saveText('Ana,7,0,0,0,1', BOARD) };
const atMenu = () => openApp({ saves, player: 'Ana.txt' });

function solveExercise(app) {
  const { kind, exercise } = app.state.screen;
  if (kind === 'logTask') {
    const { digit, place, note } = app.state.screen.task.reason.facts[0];
    const presses = note === 'in' ? 2 : 1;
    return app.press(KEY.down.repeat(place ?? 0), enter(String(digit).repeat(presses)));
  }
  const { task } = exercise;
  if (task.kind === 'choose')
    return task.best === 'cash-out' ? app.press(KEY.cashOut) : app.press(flip(tileName(task.best)));
  while (!app.state.screen.solved) {
    const { task: now, round } = app.state.screen.exercise;
    const tile = tileName(now.tiles.find((each) => !round.faceUp[each]));
    const marks = {
      markVoltorb: 'o',
      markTile: 'o12',
      markDeadLine: now.step?.line < 5 ? KEY.markRow : KEY.markColumn,
    };
    app.press(now.kind in marks ? mark(tile, marks[now.kind]) : flip(tile));
  }
  return app;
}

test('a newcomer is offered the course, which plays through, is saved, and leads into the first real round', () => {
  const app = atMenu();
  expect(app.screen).toContain('Press l for lessons');
  app.press(choose('Learn'), KEY.enter);
  const playThrough = (lessons) => {
    for (const lesson of lessons) {
      for (const number of range(exercisesIn(lesson))) {
        expect(app.state.screen.source).toEqual({ kind: 'lesson', lesson, number });
        expect(solveExercise(app).state.screen.solved.why.tone).toBe('good');
        expect(app.folder.read()).toBe(saves['Ana.txt']);
        app.press(KEY.next);
      }
    }
  };
  playThrough(BOARD_LESSONS);
  expect(app.state.screen).toMatchObject({ kind: 'voltorb', countsToward: { kind: 'career' } });
  app.press(KEY.escape, choose('Learn'), KEY.enter);
  playThrough(LESSONS.slice(BOARD_LESSONS.length));
  expect(app.screen.match(/✓/g)).toHaveLength(LESSONS.length);
  expect(openApp({ folder: app.folder, player: 'Ana.txt' }).screen).not.toContain('Press l');
});

test('each lesson opens by the letter beside it, and a digit that no entry shows does nothing', () => {
  expect(atMenu().press('1', '9').state.screen.kind).toBe('main');
  const app = atMenu().press(choose('Learn'));
  expect(app.press('1', '9').state.screen.kind).toBe('course');
  for (const lesson of LESSONS) {
    expect(app.press(choose(CATALOGUES.en.course.lessons[lesson].name)).state.screen.source.lesson).toBe(lesson);
    app.press(KEY.escape);
  }
});

test('Enter goes on, but a held one neither skips the reason nor flips a tile of the next exercise', () => {
  const app = atMenu().press(choose('Learn'), choose('Crossing two lines'));
  app.press(KEY.enter.repeat(3));
  expect(app.screen).toMatch(/Right! Press Enter.*still needs/s);
  app.fire('enterHeld').press(KEY.enter.repeat(3));
  expect(app.state.screen).toMatchObject({ source: { number: 1 }, helped: false, exercise: { round: { flips: [] } } });
});

test('a task is asked once, and a decision shows its streak, and its odds only afterwards', () => {
  const app = atMenu().press(choose('Learn'), choose('No 3s'));
  expect(app.screen.match(/Mark [A-E]\d/g)).toHaveLength(1);
  expect(app.press(KEY.escape, choose('When to cash out')).screen).toMatch(/^[^%]*Streak +●●●●○[^%]*$/);
  expect(app.press(KEY.cashOut).screen).toMatch(/% risk of a Voltorb.*\+ may be a 2 or 3/s);
});

test('a wrong move is explained and taken back, and a drill counts what was solved without one', () => {
  const app = atMenu().press(choose('Learn'), KEY.down, KEY.drill);
  const { round } = app.state.screen.exercise;
  expect(app.press(flip(tileName(round.board.indexOf(0)))).screen).toMatch(
    /A miss, taken back: \w\d may be a Voltorb, and another tile is safe/,
  );
  expect(app.state.screen.exercise.round).toBe(round);
  solveExercise(solveExercise(app).press(KEY.next));
  expect(app.press(KEY.escape).screen).toContain('first try: 1 of 2');
});

test('a note that the answers don’t prove is taken back, with a secret that goes against it', () => {
  const app = atMenu().press(choose('Learn'), choose('Digits in and out'));
  const [{ digit, note }] = app.state.screen.task.reason.facts;
  expect(app.press(enter(String(digit).repeat(note === 'in' ? 1 : 2))).screen).toMatch(
    /Taken back: the answers don’t prove.*could be\s+\d{5}/s,
  );
  expect(app.state.screen.task.notepad.notes[digit]).toBe('unknown');
});

test('a no-guess board waits, keeps its own record, and leaves the career alone', () => {
  const app = atMenu().press(choose('Puzzles'), choose('Level'), choose('Medium board'), mark('A1', 'o'));
  const { round } = app.state.screen;
  expect(round.level).toBe(2);
  const again = openApp({ folder: app.folder, player: 'Ana.txt' });
  expect(again.screen).toMatch(/Puzzles +● Continue/);
  expect(again.press(choose('Puzzles'), choose('Medium board')).state.screen.round).toEqual(round);
  // The second press is for the tile that was marked as a Voltorb.
  for (const [tile, value] of round.board.entries()) if (value > 1) again.press(flip(tileName(tile)), KEY.space);
  expect(again.screen).toMatch(/Cleared +1.*In a row +1/s);
  expect(again.press(KEY.next, CASH_OUT).state.profile.noGuess.medium).toEqual({
    played: 2,
    won: 1,
    run: 0,
    bestRun: 1,
    bestMs: 0,
  });
  expect([again.folder.read(), again.state.profile.voltorb.level]).toEqual([saves['Ana.txt'], 1]);
});

test('in Toque y Fama the notepad takes places, and w says which answer ruled a guess out', () => {
  const app = openApp({ saves, game: 'toque' });
  const { secret } = app.state.screen.game.hunts[0];
  const absent = [...'0123456789'].filter((digit) => !secret.includes(digit)).join('');
  expect(app.press(enter(absent, absent, ''), KEY.notepad, KEY.down.repeat(3), '5').screen).toMatch(/3rd .* 5✗/);
  expect(app.folder.companion().waiting[0].notes.notepads).toEqual([[{ digit: 5, place: 2, note: 'out' }]]);
  expect(app.press(KEY.why).screen.replace(/\s+/g, ' ')).toContain(
    `guess 1 (${absent}) would have got 0 Toques and 5 Famas. It got 0 Toques and 0 Famas`,
  );
});

test('a hint’s frame goes with the hint, also one that the cursor stood on', () => {
  const app = atMenu().press(choose('Learn'), choose('Safe 1s first'));
  for (const _ of range(3)) expect(app.press(KEY.hint).screen).toMatch(/[┛╝]/);
  expect(app.press(flip('E5')).screen).toContain('Right!');
  expect(app.press(KEY.next).screen).not.toContain('┛');
});
