import { expect, test } from 'vitest';
import { hintsOf } from '../../engines/voltorb/board.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, boardOf, saveText } from '../support/boards.ts';
import { KEY } from '../support/session.ts';

const atBoard = (board = BOARD) => openApp({ saves: { 'Ana.txt': saveText('Ana,0,1,0,0,1', board) }, game: 'voltorb' });
const atAssistant = (entry) => openApp({ saves: { 'Ana.txt': saveText() }, player: 'Ana.txt' }).press(`4${entry}`);
const HINTS = '61325051522361514170';

test('one key cycles off, odds and advice, and the round counts as assisted', () => {
  const app = atBoard();
  expect(app.state.question).toBeNull();
  expect(app.press('a').think().screen).toContain('73 boards fit');
  expect(app.screen).toContain('73% ');
  expect(app.press('a').think().screen).toMatch(
    /For the long run.*★ Flip E2.*Clears it +9\d\.\d%.*Keeps level +100%.*proven best/s,
  );
  expect(app.press('a').screen).not.toContain('%');
  expect(app.press('cy').state.profile.voltorb.stats.assisted).toBe(1);
  expect(app.press('ncy').state.profile.voltorb.stats.assisted).toBe(1);
});

test('the coach is asked nothing that the player can’t see, and nothing anew for a move or a mark', () => {
  const app = atBoard().press('aa');
  const { question } = app.state;
  expect(Object.keys(question.position).sort()).toEqual(['foreign', 'hints', 'known', 'level', 'streak']);
  expect(question.position.known.filter((value) => value !== null)).toEqual([]);
  expect(app.press('l2').state.question).toBe(question);
});

test('an answer about an earlier position is never drawn', () => {
  const app = atBoard().press('aa').think();
  const { question, answer } = app.state;
  app.press('l\r').store.dispatch({ type: 'answer', question, answer });
  expect(app.screen).not.toMatch(/%|★/);
  expect(app.screen).toContain('searching');
});

test('unproven figures and reasons are not worded as fact', () => {
  const app = atBoard().press('aa').think();
  const { question, answer } = app.state;
  const advice = { best: 0, value: 45, upper: 71, proven: false };
  app.store.dispatch({
    type: 'answer',
    question,
    answer: { outlook: { ok: true, value: { ...answer.outlook.value, advice } } },
  });
  expect(app.screen).toMatch(/Clears it +≈.*best found, unproven.*Perhaps A1/s);
});

test('the tile under the cursor shows its four chances and what it costs, and the goal is remembered', () => {
  const app = atBoard().press('aag').think();
  expect(app.screen).toMatch(/To clear it.*Clears it +94\.0%.*\(O\) +73% +1 +27%.*2 +0% +3 +0%.*Vs ★ +−6\d\.\d pt/s);
  expect(openApp({ folder: app.folder }).state.settings.goal).toBe('win');
});

test('for the goal coins it says when to cash out', () => {
  const hopeless = openApp({
    saves: { 'Ana.txt': saveText('Ana,0,1,0,0,1', '2OOOO-O2OOO-OO2OO-OOO2O-OOOO2', [0]) },
    game: 'voltorb',
  });
  expect(hopeless.press('aag').think().screen).toContain('★ Flip');
  expect(hopeless.press('g').think().screen).toMatch(/★ Cash out.*playing on is worth less/s);
});

test('a foreign board is flagged', () => {
  expect(atBoard('22112-O3111-1O1O1-1O111-OO112').press('a').think().screen).toContain(
    'The cartridge never deals this board',
  );
});

test('a review walks through the flips to a verdict, and goes back to the result', () => {
  const app = atBoard().press('kh\rjl\rr');
  expect(app.screen).toContain('going over your moves');
  expect(app.think().screen).toMatch(/Move 1 of 2.*E5 → 3/s);
  expect(app.press('r').screen).toMatch(/A1 → O.*was better: this cost \d/s);
  expect(app.press('rr').screen).toMatch(/Verdict.*Not just bad luck.*The worst was move 2, A1: it cost \d/s);
  expect(app.press(KEY.escape).screen).toContain('Boom!');
});

const notebookOf = (app) => app.state.profile.assistant.voltorb;
/** Answers each of the coach's flips with one key, as the board has it. */
function follow(app, board, until = () => false) {
  while (app.think().state.answer.outlook.ok && !until()) app.press(board.replaceAll('-', '')[app.state.screen.cursor]);
  return app;
}

test('the assistant takes hints and slips, pointing at a faulty hint and offering the level that fits', () => {
  const app = atAssistant(1)
    .press(`${HINTS.slice(0, -2)}20`)
    .think();
  expect([app.state.screen.hint, app.screen]).toEqual([9, expect.stringContaining('The hint of column E can’t be')]);
  expect(app.press('60').think().screen).toMatch(
    /The rows add up to 24, but the columns to 23.*One slip would explain it in: .*E/s,
  );
  while (app.state.screen.hint !== 9) app.press(KEY.right);
  expect(app.press('70++').think().screen).toContain('These hints fit only level 1.');
  expect(app.press('\r').think().screen).toMatch(/Level 1.*★ Flip E2.*Flip E2 on the cartridge/s);
  expect(app.press('2').think().screen).toContain('The face-up tiles of row 2 don’t fit');
  expect(openApp({ folder: app.folder, player: 'Ana.txt' }).state.profile.assistant).toEqual(
    app.state.profile.assistant,
  );
});

test('the assistant’s cursor follows the advice once, and never moves under the player’s hand', () => {
  const app = atAssistant(1).press(HINTS).think();
  expect(app.state.screen.cursor).toBe(9);
  expect(app.press('h').think().state.screen.cursor).toBe(8);
  expect(app.press('l1k').think().state.screen.cursor).toBe(4);
});

test('a session carries coins, level and streak from board to board, one key a flip', () => {
  const app = follow(atAssistant(1).press('s1.200\r').press(KEY.escape).press(HINTS), BOARD);
  expect(app.screen).toMatch(/Total +1,224.*Board cleared: 24 coins!.*On to level 2/s);
  expect(notebookOf(app.press('n'))).toMatchObject({ coins: 1224, level: 2, streak: 1, payouts: [24], turned: [] });
});

test('a cash-out that completes the streak leads to level 8', () => {
  const board = '2222O-2221O-31OOO-1OOO1-OO111';
  const hints = hintsOf(boardOf(board))
    .map(({ sum, voltorbs }) => `${sum}/${voltorbs} `)
    .join('');
  const app = openApp({ saves: { 'Ana.txt': saveText() }, game: 'assistant' }).press(
    `s${KEY.down}5\r${KEY.down}4\r\r${hints}`,
  );
  expect(app.press('2l2l2l2j1h2h2h2c').screen).toMatch(/You cashed out 128 coins.*On to level 8/s);
  expect(notebookOf(app.press('n'))).toMatchObject({ coins: 128, level: 8, streak: 5 });
});

test('with a target, the assistant counts the rounds, and says to cash out once it is in hand', () => {
  const app = atAssistant(1).press(`s2095\r${KEY.up}${KEY.right}`);
  expect(app.screen).toMatch(/‹ 2,100 ›.*5 to go: about 2 rounds/s);
  expect(app.press('60000\r').screen).toContain('Type a whole number from 0 to 50,000.');
  follow(app.press(`\r${HINTS}`), BOARD, () => app.screen.includes('★ Cash out'));
  expect(app.screen).toContain('Cash out: that makes 2,101, which reaches your target.');
});

test('at level 3 it keeps the level with safe tiles before it takes a risk', () => {
  const app = atAssistant(1).press('++023 042 071 061 061 043 042 042 070 061');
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
  const app = atAssistant(2).think();
  expect(app.screen).toContain('Toques and Famas for 01234');
  expect(app.press('00\r56789 0/0\r').think().screen).toContain('up to number 2');
  expect(app.press('11\r').screen).toContain('up to number 2');
  expect(app.press(`${KEY.up}23\r`).think().screen).toContain('10 secrets still fit.');
  expect(app.press(`${KEY.up}${KEY.delete}`).think().screen).toContain('120 secrets still fit.');
  expect(app.press('98765 05\r').think().screen).toContain('Solved: the secret is 98765.');
});

test('solo has a count, a hint and a review', () => {
  const app = openApp({ saves: { 'Ana.txt': saveText() }, game: 'toque' });
  const { secret } = app.state.profile.toque.games.solo.hunts[0];
  expect(app.press('\tch').think().screen).toContain('30,240 secrets still fit. The master would try 01234.');
  expect(app.press('01234\r').think().screen).not.toContain('would try');
  expect(app.press(`01234\r${secret}\rrr`).think().screen).toContain(
    '01234 could not be the secret: if it were, guess 1 (01234)',
  );
  expect(app.press('v').screen).toMatch(/Skill.*Luck/s);
  expect(app.state.profile.toque.assisted).toBe(1);
});

test('the coach is off again after a change of player', () => {
  const saves = { 'Ana.txt': saveText(), 'Bo.txt': saveText('Bo,0,0,0,0,1') };
  const app = openApp({ saves, game: 'voltorb' }).press('aa').press(KEY.escape).press('7221');
  expect(app.state).toMatchObject({ question: null, profile: { name: 'Bo', voltorb: { round: { assisted: false } } } });
});

const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

test.each([
  ['typed with dashes', '6-1 3-2 5-0 5-1 5-2 2-3 6-1 5-1 4-1 7-0', 3],
  ['typed full width', '６１３２５０５１５２２３６１５１４１７０', 3],
  ['pasted on two lines', pasted('6/1,3/2,5/0,5/1,5/2\n023 061 051 041 070\n'), 3],
  ['pasted with an option', pasted('6/1,3/2,5/0,5/1,5/2 --cols 2/3,6/1,5/1,4/1,7/0'), 3],
  [
    'pasted as a command',
    pasted('trigal solve --level 2 --cols=2/3,6/1,5/1,4/1,7/0 --rows "6/1 3/2 5/0 5/1 5/2" --json'),
    2,
  ],
])('hints %s reach the assistant as they are', (_, keys, level) => {
  const { hints } = atAssistant(1).press(HINTS).state.profile.assistant.voltorb;
  expect(atAssistant(1).press(`++${keys}`).state.profile.assistant.voltorb).toMatchObject({ hints, level });
});

test('a paste that is not hints changes nothing, and none is ever a command', () => {
  const app = atAssistant(1).press('+');
  expect(app.screen).toContain('The board is at level 2.');
  const { profile } = app.state;
  expect(app.press(pasted('61 only - n?\t\x03')).screen).toContain('Nothing was pasted');
  expect(app.state.profile).toBe(profile);
  const toque = openApp({ saves: { 'Ana.txt': saveText() }, game: 'toque' }).press(pasted('?\t\x04\x03\x15g'));
  expect(toque.state).toMatchObject({ helpPage: null, screen: { focus: 'prompt' }, line: { before: '?\tg' } });
  expect([app.world.quit.mock.calls, toque.world.quit.mock.calls]).toEqual([[], []]);
});
