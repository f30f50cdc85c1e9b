import { expect, test } from 'vitest';
import { parseGameCode } from '../../engines/sharing/game-codes.ts';
import { openApp } from '../support/app.tsx';
import { must, saveText } from '../support/boards.ts';
import { reopened } from '../support/folders.ts';
import { choose, duel, enter, KEY } from '../support/steps.ts';

const atMenu = () => openApp({ saves: { 'Ana.txt': saveText() }, player: 'Ana.txt' });
const toque = (entry) => atMenu().press(choose('Toque y Fama'), choose(entry));

test('a player who loses a duel is not shown the secret, may still find it, and is counted once', () => {
  const app = atMenu().press(duel('Master'), enter('01234', '12345'));
  const { secret } = app.state.screen.game.hunts[0];
  expect(app.screen).toMatch(/your secret: 01234.*The computer wins in 1 guess/s);
  expect(app.screen).not.toContain(secret);
  expect(app.press('c', enter('67890', secret)).screen).toContain('Found in 3 guesses, 2 more than the winner.');
  const { history, toque: career } = reopened(app.folder).profile;
  expect([history.length, history[0].played.hunts[0].attempts, career.totals[5].duels.master]).toEqual([
    1,
    3,
    { won: 0, lost: 1 },
  ]);
});

test('the loser may see the secret instead', () => {
  const app = atMenu().press(duel('Master'), enter('01234', '12345'), 'v');
  expect(app.screen).toContain(`The secret was ${app.state.screen.game.hunts[0].secret}`);
});

test('a guest has a name, which is remembered, and is told of a search that needed no more guesses', () => {
  const app = toque('Duel: two people');
  expect(app.press(KEY.tab, enter('ana')).screen).toContain('already in use');
  expect(app.press(KEY.ctrlU, enter('Luis', '01234')).screen).toContain('Luis next');
  expect(app.press(enter('56789', '56789'), 'c').screen).not.toContain('01234');
  expect(app.press(enter('01234')).screen).toContain('Found in 1 guess too!');
  expect(app.press(KEY.review, KEY.tab).think().screen).toMatch(/Luis ─+ secret: 01234/);
  expect(app.press(KEY.escape, KEY.next, enter('01234')).screen).toContain('Luis next');
  expect(app.press(KEY.escape, choose('History')).screen).toMatch(/Toque y Fama · duel +Won in 1 · Luis/);
  expect(reopened(app.folder).profile.history[0].played.guest).toBe('Luis');
});

test('a secret for a friend gives a code that opens it', () => {
  const app = atMenu().press(choose('Puzzles'), choose('Secret for a friend'));
  expect(app.press(enter('1123')).screen).toContain('The 1 is repeated');
  const [[text]] = app.press(KEY.ctrlU, enter('0123')).world.share.mock.calls;
  expect(must(parseGameCode(/\w{3}-\w{3}/.exec(text)[0])).secret).toBe('0123');
  expect(app.screen).toContain('Can you find my 4 digits?');
  expect(app.press(KEY.escape).screen).toMatch(/❯ 8 Secret for a friend/);
});

test('a guess that was made before takes a second Enter', () => {
  const app = toque('Solo').press(enter('12345', '67890', '12345'));
  expect(app.screen).toMatch(/❯3 .*You tried 12345 as guess 1/s);
  expect(app.press(KEY.enter).screen).toContain('❯4 ');
  expect(app.press(enter('67890', '13579')).state.screen.game.hunts[0].guesses.slice(3)).toEqual(['13579']);
});

test('a stray g is withdrawn by the next key, so the s of "salir" ends nothing', () => {
  const app = toque('Solo').press(KEY.notepad, KEY.giveUp);
  expect(app.screen).toContain('End this game');
  expect(app.press(KEY.tab, 's').state.profile.history).toEqual([]);
});

test('a press crosses out and a second ticks, in every row, and a placed digit leaves its row and its column', () => {
  const app = toque('Solo');
  expect(app.press(KEY.notepad, '7').screen).toMatch(/once ✗ · twice ✓.*in\? .* 7✗/s);
  expect(app.press(KEY.down).screen).toContain('it is not 1st');
  expect(app.press('33').screen).toMatch(/in\? +0 +1 +2 +3✓.*1st +· +· +· +3✓ +·.*2nd +0 +1 +2 +· +4/s);
});

test.each([
  [120, 35],
  [160, 45],
])('at %i×%i the rival’s tiles are as wide as the player’s', (columns, rows) => {
  const app = atMenu().press(duel('Master'), enter('91765', '01234')).resize({ columns, rows });
  const [own, rivals] = app.screen.match(/0\D+1\D+2\D+3\D+4/g);
  expect(rivals).toHaveLength(own.length);
});
