import { expect, test } from 'vitest';
import { codeOf, parseGameCode } from '../../engines/sharing/game-codes.ts';
import { formatBoard } from '../../engines/voltorb/board.ts';
import { openApp } from '../support/app.tsx';
import { must, saveText } from '../support/boards.ts';
import { backTo, choose, enter, flip, KEY, paste, turnTo } from '../support/steps.ts';

const MISLEADING = 'HYMF-C672-ZU53';
const byCode = (code) => openApp({ saves: { 'Ana.txt': saveText() }, player: 'Ana.txt' }).press(paste(code), KEY.left);
const words = (app) => app.screen.replace(/\s+/g, ' ');

test('where counting misleads, the review gives both risks, and the history and Progress find no mistake either', () => {
  const board = formatBoard(must(parseGameCode(MISLEADING)).board);
  const app = openApp({ saves: { 'Ana.txt': saveText('Ana,0,1,0,0,1', board) }, game: 'voltorb' });
  app
    .press(KEY.safeLines, flip('A5', 'C5', 'B5', 'A1'))
    .think()
    .press(KEY.review)
    .think();
  expect(app.screen).toMatch(
    / You made no mistake\.\s+Counting the ways misled you: A1 had a risk of 42%, and D1 only 15%/,
  );
  expect(app.press(KEY.left).screen).toContain('A1 had a risk of 42%, and D1 only 15%');
  expect(app.press(KEY.escape, backTo('Main menu'), choose('History')).screen).toMatch(/Mistakes.*lost +0 +0\n/s);
  app.press(backTo('Main menu'), choose('Statistics'), turnTo('Progress'));
  expect(app.screen).toMatch(/Accuracy +100%.*Mistakes +0 in 4 decisions/s);
});

test('an ending promises no fault, and a starred tile that is not the safest has its reason', () => {
  const app = byCode('4VXU-29HY-YZBP').press(KEY.safeLines, flip('B1'));
  expect(app.screen).toContain('r reviews your moves');
  app.press(KEY.review).think().press(KEY.left);
  expect(app.state.answer.roundReview.moves.at(-1).reason).toMatchObject({ kind: 'tellsMore', tile: 1, safer: 24 });
  expect(app.screen).toMatch(/Flip B1: at 30\.1% it.*riskier than E5/s);
});

test('the figures beside a guess’s mistake show it', () => {
  const app = byCode(codeOf({ game: 'toque', secret: '45630' }));
  app.press(enter('01234', '12567', '23189', '75430', '05436', '74630', '45630'), KEY.review).think();
  expect(words(app)).toContain('2 mistakes in 6 guesses');
  for (const guess of ['05436', '74630']) {
    const [, own, better] = words(app.press(KEY.nextMistake)).match(
      `with your ${guess} ([\\d.]+) .*with \\d{5} ([\\d.]+)`,
    );
    expect(Number(own)).toBeGreaterThan(Number(better));
  }
});

test('where a review’s longer search counts otherwise than the history did, the history follows it', () => {
  const app = byCode(MISLEADING).press(KEY.safeLines, flip('A5', 'C5', 'B5', 'A1'));
  const analysis = { mistakes: 2, deserved: null, blunders: [] };
  app.store.dispatch({ type: 'answer', question: app.state.question, answer: { analysis } });
  expect(app.state.profile.history[0].analysis.mistakes).toBe(2);
  expect(app.press(KEY.review).think().state.profile.history[0].analysis.mistakes).toBe(0);
});
