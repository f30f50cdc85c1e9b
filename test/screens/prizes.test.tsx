import { expect, test } from 'vitest';
import { invitationIn } from '../../engines/sharing/cards.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, saveText, WINNING_TILES } from '../support/boards.ts';
import { reopened } from '../support/folders.ts';
import { openLines } from '../support/lines.ts';
import { choose, enter, flip, KEY, turnTo } from '../support/steps.ts';

const withCoins = (coins, options) =>
  openApp({ saves: { 'Ana.txt': saveText(`Ana,${coins},1,0,0,1`, BOARD) }, player: 'Ana.txt', ...options });

test('a prize is tried by pointing at it, and kept only if it is bought', () => {
  const app = withCoins(1300).press(choose('Prizes'));
  expect(app.screen).toContain('\\|/ \\|/');
  expect(app.press(KEY.down, KEY.down).screen).toContain('Ana ★ Sower');
  expect(app.press(KEY.escape).screen).not.toContain('★ Sower');
  expect(app.press(choose('Prizes'), choose('Sower'), KEY.yes).screen).toContain('300 coins to spend');
  expect(app.press(choose('Midnight blue')).screen).toContain('need 200 coins more');
  app.press(choose('Ears of wheat'), KEY.yes).leave();
  expect(app.folder.read()).toMatch(/^Ana,1300,/);
  expect(openApp({ folder: app.folder, game: 'voltorb' }).screen).toMatch(/Ana ★ Sower.*\\\|\/ /s);
});

test.each([
  [100, /Next prize.*Ears of wheat ■+·+.*76 coins to go/s, '76 to a prize'],
  [190, /Get it with z/, 'Prize ready'],
])('with %i coins, the end of a round shows the way to the next prize', (coins, usual, small) => {
  const app = withCoins(coins, { game: 'voltorb' }).press(flip(...WINNING_TILES));
  expect(app.screen).toMatch(usual);
  expect(app.resize({ columns: 46, rows: 19 }).screen).toContain(small);
  expect(app.press('z').screen).toContain('to spend');
  expect(app.press(KEY.escape).state.screen.result.ending).toBe('won');
});

test('a flourish is shown at every win, also one that takes the player a level up', () => {
  const app = withCoins(2000, { animations: true }).press(choose('Prizes'), choose('Bunting'), KEY.yes);
  expect(app.screen).toContain('Bunting · IT’S YOURS!');
  app.press(KEY.escape, choose('Giravoltorb'), flip(...WINNING_TILES));
  expect(app.state.animation.next).toEqual(['reveal', 'cleared', 'newLevel']);
});

test('a feat earns a prize, which the ending offers, and which then costs no coins', () => {
  const app = withCoins(0, { game: 'toque' });
  app.press(enter(app.state.screen.game.hunts[0].secret));
  expect(app.screen).toContain('A prize is waiting for you: Riddles! Press z to claim it.');
  expect(app.press('z', KEY.enter).screen).toContain('Riddles is yours');
  expect(app.press(KEY.down, KEY.enter).screen).toContain('No coins can buy it. Find 5 secrets on par');
  expect(reopened(app.folder).profile.prizes).toEqual({ owned: ['riddles'], inUse: ['riddles'], spent: 0, pars: 1 });
});

test('a title is in the ranking and on the card, which still opens its game', () => {
  const app = withCoins(1000).press(choose('Prizes'), choose('Sower'), KEY.yes, KEY.escape);
  expect(app.press(choose('Statistics'), turnTo('Ranking')).screen).toMatch(/1 Ana ★ Sower +1,000/);
  app.press(KEY.escape, choose('Giravoltorb'), flip('A1'), KEY.share);
  const [[card]] = app.world.share.mock.calls;
  expect(card).toMatch(/\n★ Sower$/);
  expect(invitationIn(card).value.friend).toMatchObject({ won: false });
});

test('a listener is greeted by their title, and told their picture once after a win', async () => {
  const saves = { 'Ana.txt': saveText('Ana,3000,1,0,0,1', BOARD) };
  const talk = await openLines({ saves, player: 'Ana.txt' });
  await talk.say('prizes', 'Sower', 'yes', 'Bunting', 'yes', 'back');
  expect(await talk.say('1', WINNING_TILES.join(' '))).toContain('Bunting goes up across the square');
  expect(await talk.say('A1')).not.toContain('Bunting');
  await talk.say('quit', 'player', '2');
  expect(await talk.say('1')).toContain('Hello, Ana, Sower!');
});

test('Enter is named for what it does with the highlighted prize', () => {
  const app = withCoins(0, { game: 'toque' });
  app.press(enter(app.state.screen.game.hunts[0].secret), 'z');
  const screens = [[], KEY.enter, KEY.enter, KEY.down, KEY.home].map((key) => app.press(key).screen);
  const labels = screens.map((screen) => screen.match(/Enter (.*?)(?: ·| {2})/)[1]);
  expect(labels).toEqual(['claim', 'put away', 'use', 'how to earn it', 'buy']);
});

test('a list that scrolls points to what is out of view', () => {
  const app = withCoins(0).press(choose('Prizes'));
  const arrows = () => app.screen.match(/^ *[↑↓] /gm).map((each) => each.trim());
  expect(arrows()).toEqual(['↓']);
  app.press(KEY.down.repeat(11));
  expect(arrows()).toEqual(['↑', '↓']);
  app.press(KEY.end);
  expect(arrows()).toEqual(['↑']);
});
