import { expect, test } from 'vitest';
import { cluesOf } from '../../engines/voltorb/board.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, boardOf, CLUES, saveText } from '../support/boards.ts';
import { ADVICE_ON, backTo, CASH_OUT, choose, enter, flip, KEY, mark, moveTo, paste } from '../support/steps.ts';

const atBoard = (board = BOARD) => openApp({ saves: { 'Ana.txt': saveText('Ana,0,1,0,0,1', board) }, game: 'voltorb' });
const atAssistant = (game = 'Giravoltorb') =>
  openApp({ saves: { 'Ana.txt': saveText() }, player: 'Ana.txt' }).press(choose('Assistant'), choose(game));

test('one key cycles off, odds and advice, and the round counts as played with help', () => {
  const app = atBoard();
  expect(app.state.question).toBeNull();
  expect(app.press(KEY.coach).think().screen).toContain('73 boards fit');
  expect(app.screen).toContain('73% ');
  expect(app.press(KEY.coach).think().screen).toMatch(
    /For the long run.*★ Flip E2.*You win 9\d\.\d% of.*Average:.*2\d\.\d\scoins.*proven best/s,
  );
  expect(app.press(KEY.coach).screen).not.toContain('%');
  expect(app.press(CASH_OUT).state.profile.voltorb.stats.assisted).toBe(1);
  expect(app.press(KEY.next, CASH_OUT).state.profile.voltorb.stats.assisted).toBe(1);
});

test('the coach is asked nothing that the player can’t see, and nothing anew for a move or a mark', () => {
  const app = atBoard().press(ADVICE_ON);
  const { question } = app.state;
  expect(Object.keys(question.position).sort()).toEqual(['clues', 'foreign', 'known', 'level', 'streak']);
  expect(question.position.known.filter((value) => value !== null)).toEqual([]);
  expect(app.press(mark('B1', '2')).state.question).toBe(question);
});

test('an answer about an earlier position is never drawn', () => {
  const app = atBoard().press(ADVICE_ON).think();
  const { question, answer } = app.state;
  app.press(flip('B1')).store.dispatch({ type: 'answer', question, answer });
  expect(app.screen).not.toMatch(/%|★/);
  expect(app.screen).toContain('searching');
});

test('unproven figures and reasons are not worded as fact', () => {
  const app = atBoard().press(ADVICE_ON).think();
  const { question, answer } = app.state;
  const advice = { best: 0, value: 45, upper: 71, proven: false };
  app.store.dispatch({
    type: 'answer',
    question,
    answer: { outlook: { ok: true, value: { ...answer.outlook.value, advice } } },
  });
  expect(app.screen).toMatch(/You win ≈.*best found so far.*Perhaps A1/s);
});

test('the tile under the cursor shows its four chances and what it costs, and the goal is remembered', () => {
  const app = atBoard().press(ADVICE_ON, KEY.goal).think();
  expect(app.screen).toMatch(
    /To win.*You win 94\.0% of.*\(O\) +73% +1 +27%.*2 +0% +3 +0%.*Your chance drops to.*2\d\.\d%/s,
  );
  expect(openApp({ folder: app.folder }).state.settings.goal).toBe('win');
});

test('for the goal coins it says when to cash out', () => {
  const hopeless = openApp({
    saves: { 'Ana.txt': saveText('Ana,0,1,0,0,1', '2OOOO-O2OOO-OO2OO-OOO2O-OOOO2', [0]) },
    game: 'voltorb',
  });
  expect(hopeless.press(ADVICE_ON, KEY.goal).think().screen).toContain('★ Flip');
  expect(hopeless.press(KEY.goal).think().screen).toMatch(/★ Cash out.*playing on is worth less/s);
});

test('a foreign board is flagged', () => {
  expect(atBoard('22112-O3111-1O1O1-1O111-OO112').press(KEY.coach).think().screen).toContain(
    'Not a standard board: all',
  );
});

test('a review opens on the verdict, walks through the flips, and goes back to the result', () => {
  const app = atBoard().press(flip('E5', 'A1'), KEY.review);
  expect(app.screen).toContain('going over your moves');
  expect(app.think().screen).toMatch(/Verdict.*There were better moves.*Press n/s);
  expect(app.press(KEY.right).screen).toMatch(/Move 1 of 2.*E5 → 3/s);
  expect(app.press(KEY.right).screen).toMatch(/A1 → O.*A1 had .*, while \w\d was (a )?safe/s);
  expect(app.press(KEY.right).screen).toContain('Verdict');
  expect(app.press(KEY.escape).screen).toContain('Boom!');
});

const notebookOf = (app) => app.state.profile.assistant.voltorb;
/** Answers each of the coach's flips with one key, as the board has it. */
function follow(app, board, until = () => false) {
  while (app.think().state.answer.outlook?.ok && !until())
    app.press(board.replaceAll('-', '')[app.state.screen.cursor]);
  return app;
}

test('the assistant takes clues and slips, pointing at a faulty clue and offering the level that fits', () => {
  const app = atAssistant()
    .press(`${CLUES.slice(0, -2)}20`)
    .think();
  expect([app.state.screen.clue, app.screen]).toEqual([9, expect.stringContaining('Check column E: no five tiles')]);
  expect(app.press('60').think().screen).toMatch(
    /The rows add up to 24, but the columns to 23.*Look for a typo in .*E/s,
  );
  while (app.state.screen.clue !== 9) app.press(KEY.right);
  expect(app.press('70', KEY.levelUp, KEY.levelUp).think().screen).toContain('These clues fit only level 1.');
  expect(app.press(KEY.enter).think().screen).toMatch(/Level 1.*★ Flip E2.*Flip E2 on your console/s);
  expect(app.press('2', KEY.yes).think().screen).toContain('The face-up tiles of row 2 don’t fit');
  expect(openApp({ folder: app.folder, player: 'Ana.txt' }).state.profile.assistant).toEqual(
    app.state.profile.assistant,
  );
});

test('the assistant’s cursor follows the advice once, and never moves under the player’s hand', () => {
  const app = atAssistant().press(CLUES).think();
  expect(app.state.screen.cursor).toBe(9);
  expect(app.press(KEY.left).think().state.screen.cursor).toBe(8);
  expect(app.press(mark('E2', '1'), moveTo('E1')).think().state.screen.cursor).toBe(4);
});

test('a session carries coins, level and streak from board to board, one key a flip', () => {
  const app = follow(atAssistant().press(KEY.session, enter('1.200'), KEY.escape, CLUES), BOARD);
  expect(app.screen).toMatch(/Total +1,224.*Board cleared: 24 coins!.*On to level 2/s);
  expect(notebookOf(app.press(KEY.next))).toMatchObject({
    coins: 1224,
    level: 2,
    streak: 1,
    payouts: [24],
    turned: [],
  });
});

test('a cash-out that completes the streak leads to level 8', () => {
  const board = '2222O-2221O-31OOO-1OOO1-OO111';
  const clues = cluesOf(boardOf(board))
    .map(({ sum, voltorbs }) => `${sum}/${voltorbs} `)
    .join('');
  const app = openApp({ saves: { 'Ana.txt': saveText() }, game: 'assistant' }).press(
    KEY.session,
    [KEY.down, enter('5')],
    [KEY.down, enter('4')],
    KEY.enter,
    clues,
  );
  for (const tile of ['A1', 'B1', 'C1', 'D1', 'C2', 'B2', 'A2']) app.press(mark(tile, '2'));
  expect(app.press(mark('D2', '1'), KEY.cashOut).screen).toMatch(/You cashed out 128 coins.*On to level 8/s);
  expect(notebookOf(app.press(KEY.next))).toMatchObject({ coins: 128, level: 8, streak: 5 });
});

test('with a target, the assistant counts the rounds, and says to cash out once it is in hand', () => {
  const app = atAssistant().press(KEY.session, enter('2095'), KEY.up, KEY.right.repeat(5));
  expect(app.screen).toMatch(/‹ 2,100 ›.*5 to go: about 2 rounds/s);
  expect(app.press(enter('60000')).screen).toContain('Type a whole number from 0 to 50,000.');
  follow(app.press(KEY.enter, CLUES), BOARD, () => app.screen.includes('★ Cash out'));
  expect(app.screen).toContain('Cash out: that makes 2,101, which reaches your target.');
});

test('at level 3 it keeps the level with safe tiles before it takes a risk', () => {
  const app = atAssistant().press(KEY.levelUp, KEY.levelUp, '023 042 071 061 061 043 042 042 070 061');
  const risks = [];
  for (const _ of [1, 2, 3]) {
    const { odds } = app.think().state.answer.outlook.value;
    const chances = odds[app.state.screen.cursor];
    risks.push(chances[0]);
    app.press(String(chances.findLastIndex((chance) => chance > 0)));
  }
  expect(risks).toEqual([0, 0, 0]);
});

test('the Toque y Fama assistant suggests, finds a contradiction, and takes a correction', () => {
  const app = atAssistant('Toque y Fama').think();
  expect(app.screen).toContain('Toques and Famas for 01234');
  expect(app.press(enter('00', '56789 0/0')).think().screen).toContain('Correcting answer 1 or 2 would fix that');
  expect(app.press(enter('11')).screen).toContain('Correcting answer 1 or 2 would fix that');
  expect(app.press(KEY.up, enter('23')).think().screen).toContain('10 secrets still fit.');
  expect(app.press(KEY.up, KEY.delete).think().screen).toContain('120 secrets still fit.');
  expect(app.press(enter('98765 05')).think().screen).toContain('Solved: the secret is 98765.');
});

test('solo has a count, a hint and a review', () => {
  const app = openApp({ saves: { 'Ana.txt': saveText() }, game: 'toque' });
  const { secret } = app.state.screen.game.hunts[0];
  expect(app.press(KEY.notepad, KEY.count, KEY.hint).think().screen).toContain(
    '30,240 secrets still fit. The master would try 01234.',
  );
  expect(app.press(KEY.tab, enter('01234')).think().screen).not.toContain('would try');
  expect(
    app
      .press(enter('01234', '', secret), KEY.review, KEY.right, KEY.right)
      .think()
      .press(KEY.why).screen,
  ).toContain('01234 could not be the secret: if it were, guess 1 (01234)');
  expect(app.press(KEY.verdict).screen).toMatch(/Skill.*Luck/s);
  expect(app.state.profile.toque.totals[5].assisted).toBe(1);
});

test('the coach is off again after a change of player', () => {
  const saves = { 'Ana.txt': saveText(), 'Bo.txt': saveText('Bo,0,0,0,0,1') };
  const app = openApp({ saves, game: 'voltorb' })
    .press(ADVICE_ON, backTo('Main menu'))
    .press(choose('Change player'), choose('Returning player'), choose('Bo'), choose('Giravoltorb'));
  expect(app.state).toMatchObject({ question: null, profile: { name: 'Bo', voltorb: { round: { assisted: false } } } });
});

test.each([
  ['typed with dashes', '6-1 3-2 5-0 5-1 5-2 2-3 6-1 5-1 4-1 7-0', 3],
  ['typed full width', '６１３２５０５１５２２３６１５１４１７０', 3],
  ['pasted on two lines', paste('6/1,3/2,5/0,5/1,5/2\n023 061 051 041 070\n'), 3],
  ['pasted with an option', paste('6/1,3/2,5/0,5/1,5/2 --cols 2/3,6/1,5/1,4/1,7/0'), 3],
  [
    'pasted as a command',
    paste('trigal solve --level 2 --cols=2/3,6/1,5/1,4/1,7/0 --rows "6/1 3/2 5/0 5/1 5/2" --json'),
    2,
  ],
])('clues %s reach the assistant as they are', (_, keys, level) => {
  const { clues } = atAssistant().press(CLUES).state.profile.assistant.voltorb;
  expect(atAssistant().press(KEY.levelUp, KEY.levelUp, keys).state.profile.assistant.voltorb).toMatchObject({
    clues,
    level,
  });
});

test('a paste that is not clues changes nothing, and none is ever a command', () => {
  const app = atAssistant().press(KEY.levelUp);
  expect(app.screen).toContain('The board is at level 2.');
  const { profile } = app.state;
  expect(app.press(paste(`61 only - n?${KEY.tab}${KEY.ctrlC}`)).screen).toContain('Nothing was pasted');
  expect(app.state.profile).toBe(profile);
  const toque = openApp({ saves: { 'Ana.txt': saveText() }, game: 'toque' }).press(
    paste(`?${KEY.tab}${KEY.ctrlD}${KEY.ctrlC}${KEY.ctrlU}g`),
  );
  expect(toque.state).toMatchObject({ helpPage: null, screen: { focus: 'prompt' }, line: { before: '?\tg' } });
  expect([app.world.quit.mock.calls, toque.world.quit.mock.calls]).toEqual([[], []]);
});
