import { expect, test } from 'vitest';
import { codeOf, dailyChallenge } from '../../engines/sharing/game-codes.ts';
import { TILES, tileName } from '../../engines/voltorb/board.ts';
import { openApp } from '../support/app.tsx';
import { saveText, TODAY } from '../support/boards.ts';
import { openLines } from '../support/lines.ts';
import { backTo, choose, enter, flip, KEY, paste } from '../support/steps.ts';

const SECRET = dailyChallenge('toque', TODAY);
const { board } = dailyChallenge('voltorb', TODAY);
const DAILY_SECRET = choose('Toque y Fama');

function solved() {
  const app = openApp({ saves: { 'Ana.txt': saveText() }, player: 'Ana.txt' });
  return app.press(choose('Daily games'), DAILY_SECRET, enter('01234', SECRET.secret), KEY.escape);
}

test('a solved secret opens on its ending, with its card, and nothing begins to wait', () => {
  const app = solved();
  const { profile } = app.state;
  expect(app.press(DAILY_SECRET).screen).toMatch(/Your guesses +2.*p play again/s);
  expect(app.press(KEY.share).screen).toContain(`Trigal · Toque y Fama · ${TODAY}`);
  expect(app.press(KEY.escape, KEY.escape, backTo('Main menu')).screen).not.toContain('Continue');
  expect(app.state.profile).toBe(profile);
});

test('playing it again is a choice made there, which counts for nothing, and its code resumes that', () => {
  const app = solved().press(DAILY_SECRET, 'p', enter('56789'));
  expect(app.screen).toContain('By code');
  expect(app.press(KEY.escape).screen).toContain('Daily games');
  app.press(backTo('Main menu'), choose('Puzzles'), choose('Type a code'), enter(codeOf(SECRET), SECRET.secret));
  expect(app.state.profile.history.map(({ played }) => played.hunts[0].guesses[0])).toEqual(['01234', '56789']);
  expect(app.state.profile.spreads.toque.slice(0, 3)).toEqual([0, 1, 0]);
});

test('a friend’s card for that day stands beside the ending', () => {
  const card = `Trigal · Toque y Fama · ${TODAY}\nWon in 7 guesses · no help\n0:50 · 0 hints · par 5`;
  const app = solved().press(backTo('Main menu'), choose('Puzzles'), choose('Type a code'), paste(card));
  expect(app.screen).toMatch(/Guesses +2 +7/);
});

test('a lost board opens on its ending though other games have ended since, and is the one reviewed', () => {
  const voltorb = tileName(TILES.find((tile) => board[tile] === 0));
  const app = openApp({ saves: { 'Ana.txt': saveText() }, player: 'Ana.txt' });
  app.press(choose('Daily games'), choose('Giravoltorb'), flip(voltorb), KEY.next, enter(SECRET.secret), KEY.escape);
  expect(app.press(choose('Giravoltorb')).screen).toMatch(/Risky flips +1/);
  expect(app.press(KEY.review).state.screen.kind).toBe('voltorbReview');
});

test('once it has left the history, its result alone is told, and playing again is asked', async () => {
  const app = solved();
  app.store.state = { ...app.state, profile: { ...app.state.profile, history: [] } };
  expect(app.press(DAILY_SECRET).screen).toContain('That day’s Toque y Fama: solved. Play it again');
  expect(app.press(KEY.no).state.profile.waiting).toEqual([]);
  expect(app.press(DAILY_SECRET, KEY.yes).screen).toContain('By code');
});

test('by ear, its ending is told with the ways on', async () => {
  const talk = await openLines({ saves: { 'Ana.txt': saveText() }, player: 'Ana.txt' });
  await talk.say('daily', '2', SECRET.secret, 'back');
  expect(await talk.say('2')).toMatch(/1 guess.*Type next, review, share, play, prizes or back/s);
  expect(await talk.say('play')).toContain('Your guess 1');
});

test('the statistics count it among the secrets solved', () => {
  const { screen } = solved().press(backTo('Main menu'), choose('Statistics'), KEY.right);
  expect(screen).toMatch(/Solved +1 .*\n +Daily games solved +1 of 1 +2 +■+ +1\n/);
});
