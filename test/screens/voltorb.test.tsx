import fc from 'fast-check';
import { expect, test } from 'vitest';
import { count } from '../../engines/lists.ts';
import { newProfile } from '../../engines/players/profile.ts';
import { inCareer } from '../../engines/players/waiting.ts';
import { seedRandom } from '../../engines/random.ts';
import { APP } from '../../src/app.ts';
import { reduce } from '../../src/core/reducer.ts';
import { initialState } from '../../src/core/steps.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, boardOf, saveText, WINNING_TILES } from '../support/boards.ts';
import { backTo, CASH_OUT, choose, cursorOn, flip, KEY, mark, moveTo, ODDS_ON, paste } from '../support/steps.ts';

const atBoard = (options = {}) =>
  openApp({ saves: { 'Ana.txt': saveText('Ana,100,3,2,20,1', BOARD) }, game: 'voltorb', ...options });
const WIN = flip(...WINNING_TILES);
const roundOf = (app) => app.state.profile.voltorb.round;

test('a win banks the coins, shows the board and says why the level changes', () => {
  const app = atBoard().press(WIN);
  expect(app.screen).toContain('Board cleared! You win 24 coins.');
  expect(app.screen).toContain('On to level 2: a win takes you one level up.');
  expect(app.screen).not.toContain('░');
  expect(app.folder.read()).toBe(saveText('Ana,124,4,3,24,2'));
  expect(app.press(KEY.enter, KEY.enter, KEY.space).state.screen.result).not.toBeNull();
  expect(roundOf(app.press(KEY.next.toUpperCase()))).toMatchObject({ level: 2, actions: 0 });
  expect(cursorOn(app.screen)).toBe('A1');
});

test.each([
  ['h j k l', [...'hjkl']],
  ['the arrows', [KEY.left, KEY.down, KEY.up, KEY.right]],
])('%s move the cursor, and wrap at the edges', (_, keys) => {
  const app = atBoard();
  const visited = keys.map((key) => cursorOn(app.press(key).screen));
  expect(visited).toEqual(['E1', 'E2', 'E1', 'A1']);
  expect(cursorOn(app.press(KEY.up).screen)).toBe('A5');
});

test('a Voltorb banks nothing', () => {
  const app = atBoard().press(flip('B1', 'A1'));
  expect(app.screen).toContain('Boom! A Voltorb on A1. You lose this round’s 2 coins.');
  expect(app.folder.read()).toBe(saveText('Ana,100,4,2,20,1'));
});

test('cashing out asks first, and only y or s confirms', () => {
  const app = atBoard().press(flip('B1'), KEY.cashOut);
  expect(app.screen).toContain('Cash out 2 coins? The next round would be at level 1.');
  expect(roundOf(app.press(KEY.enter, KEY.space, KEY.no))).toMatchObject({ actions: 1 });
  expect(app.press(KEY.cashOut.toUpperCase(), 'S').folder.read()).toBe(saveText('Ana,102,4,2,20,1'));
});

test('a tile marked only O takes a second press, on that same tile', () => {
  const app = atBoard().press(mark('A1', 'O'), KEY.enter);
  expect(app.screen).toContain('You marked A1 as a Voltorb');
  expect(roundOf(app.press(moveTo('B1'), moveTo('A1'), KEY.enter)).faceUp[0]).toBe(false);
  expect(app.press(KEY.enter).state.screen.result.ending).toBe('lost');
  expect(atBoard().press(mark('A1', '01'), KEY.enter).state.screen.result.ending).toBe('lost');
});

test('marks are drawn on their tile, and a refused key says why and counts nothing', () => {
  const app = atBoard().press(mark('A1', '0123'), flip('B1'));
  expect(app.screen).toMatch(/^ +O 1 2 3 /m);
  expect(app.press(mark('B1', '2')).screen).toContain('B1 is already face up.');
  expect(app.press('b').screen).toContain('That key does nothing here.');
  expect(app.press(KEY.next).screen).toContain('This round is still on.');
  expect(app.screen).toMatch(/Actions +5/);
  expect(app.press(KEY.markRow, KEY.markColumn).screen).toMatch(/Actions +21/);
});

test('leaving keeps the round, and the menu shows it waiting', () => {
  const app = atBoard().press(flip('B1'), KEY.escape);
  expect(app.screen).toContain('Continue: level 1, 2 coins');
  expect(app.folder.read()).toBe(saveText('Ana,100,3,2,20,1', BOARD, [1]));
});

test('the Enter that opened the board does not flip a tile until it is let go', () => {
  const app = atBoard().press(KEY.escape, KEY.enter.repeat(4));
  expect(roundOf(app).actions).toBe(0);
  expect(app.fire('enterHeld').press(KEY.enter).state.screen.result.ending).toBe('lost');
});

test('pasted text does not play', () => {
  expect(roundOf(atBoard().press(paste(`hello 1 2 ${CASH_OUT}${KEY.enter}`)))).toMatchObject({ actions: 0 });
});

test('the first round’s tips come once each, and never in a later round', () => {
  const app = openApp({ saves: { 'Ana.txt': saveText() }, game: 'voltorb', seed: 3 });
  expect(app.screen).toContain('Tip: each clue gives');
  expect(app.press(moveTo('B1')).screen).toContain('Tip: row 1 has 0 Voltorbs');
  expect(app.press(mark('B1', '1')).screen).toContain('Tip: row 3 is grey');
  expect(openApp({ folder: app.folder, game: 'voltorb' }).press(mark('B1', '1')).screen).not.toContain('Tip');
  expect(app.press(CASH_OUT, KEY.next).screen).not.toContain('Tip');
});

test('an animation ends by itself, leaves no timer, and never delays a key or the save', () => {
  const app = atBoard({ animations: true }).press(WIN);
  expect(app.folder.read()).toBe(saveText('Ana,124,4,3,24,2'));
  expect(app.screen).toMatch(/Total +100/);
  const frames = new Set();
  while (app.timers.has('animation')) frames.add(app.fire('animation').screen);
  expect(frames.size).toBeGreaterThan(8);
  expect(app.screen).toBe(atBoard().press(WIN).screen);
  expect(app.timers.size).toBe(0);
});

test('without colour the cursor, both faces and each mark still differ', () => {
  const lines = atBoard({ depth: 'none' }).press(mark('A1', 'o2'), flip('B1'), mark('C1', '13')).screen.split('\n');
  expect(lines[3]).toContain('░░░░░░░━━ [ 2 ] ━║░░░░░░░║');
  expect(lines[4]).toContain('O   2      • •   ║  1   3║');
});

test('any keys keep the coins, the counter and the totals consistent', () => {
  const start = (seed) => {
    const blank = initialState({
      app: APP,
      settings: { language: 'en', theme: 'dark', animations: true },
      terminal: { columns: 80, rows: 24 },
      random: seedRandom(seed),
      notices: [],
    });
    return reduce({ ...blank, profile: newProfile('Ana') }, { type: 'openGame', game: inCareer('voltorb') }).state;
  };
  fc.assert(
    fc.property(
      fc.bigInt(),
      fc.array(fc.constantFrom(...'hjkljl   o123cynvb'), { maxLength: 300, size: 'max' }),
      (seed, keys) => {
        let state = start(seed);
        const expected = { coins: 0, played: 0, won: 0, record: 0 };
        for (const text of keys) {
          const before = state.profile.voltorb.round;
          const { state: next, effects } = reduce(state, {
            type: 'input',
            input: { type: 'key', key: { name: 'text', text } },
          });
          expect(effects.some(({ request }) => request?.type === 'save')).toBe(next.profile !== state.profile);
          state = next;
          const after = state.profile.voltorb.round ?? state.screen.result.round;
          if (!before) continue;
          const flips = count(after.faceUp, (up, tile) => up !== before.faceUp[tile]);
          const marksBefore = before.marks.flat();
          const marks = count(after.marks.flat(), (mark, index) => mark !== marksBefore[index]);
          expect(after.actions - before.actions).toBe(flips || marks);
          if (state.profile.voltorb.round) continue;
          const shown = after.board.filter((_, tile) => after.faceUp[tile]);
          const banked = shown.length === 0 ? 0 : shown.reduce((a, b) => a * b);
          expected.coins += banked;
          expected.played++;
          expected.won += Number(banked > 0 && after.board.every((value, tile) => value < 2 || after.faceUp[tile]));
          expected.record = Math.max(expected.record, banked);
        }
        expect(state.profile.voltorb.totals).toMatchObject(expected);
      },
    ),
    { numRuns: 60 },
  );
});

test('a practice round is played to its end without touching the player', () => {
  const app = atBoard().press(flip('B1'));
  const { profile } = app.state;
  app.store.dispatch({
    type: 'openGame',
    game: { kind: 'code', challenge: { game: 'voltorb', board: boardOf(BOARD).with(10, 0), level: 1 } },
  });
  expect(app.press(WIN).screen).toContain('Board cleared!');
  expect({ ...app.state.profile, history: [] }).toEqual(profile);
  expect(app.folder.read()).toBe(saveText('Ana,100,3,2,20,1', BOARD, [1]));
});

test('a key whose own sequence says Alt does nothing on the board', () => {
  const app = atBoard();
  const { screen } = app;
  expect(app.press(KEY.altRight).screen).toBe(screen);
});

test('the cursor stays through a visit to another game, and a new round starts on A1', () => {
  const MENU = backTo('Main menu');
  const ROUND = choose('Giravoltorb');
  const app = atBoard().press(moveTo('C2'), MENU, choose('Rock, paper, scissors…'), choose('Free play'), MENU, ROUND);
  expect(cursorOn(app.screen)).toBe('C2');
  expect(cursorOn(app.press(CASH_OUT, MENU, ROUND, MENU, ROUND).screen)).toBe('A1');
});

test('a coach left on is announced with the next round, and can be turned off before it', () => {
  const app = atBoard().press(ODDS_ON, CASH_OUT, KEY.next);
  expect(app.screen).toContain('The coach is still on, so this round is played with help.');
  expect(roundOf(app.press(CASH_OUT, KEY.coach, KEY.next)).assisted).toBe(false);
});

test('a round’s coins stop at 50,000', () => {
  const saves = { 'Ana.txt': saveText('Ana,0,1,0,0,1', '33333-33333-33111-11111-1111O', [0, 1, 2, 3, 4, 5, 6, 7, 8]) };
  const app = atBoard({ saves });
  expect(app.press(flip('E2')).screen).toContain('You have 50,000 coins.');
  expect(app.press(flip('A3', 'B3')).folder.read()).toBe(saveText('Ana,50000,2,1,50000,8'));
});
