import { expect, test, vi } from 'vitest';
import { entriesOf } from '../../engines/toque/digits.ts';
import { resultOfGame } from '../../engines/toque/game.ts';
import { crack } from '../../engines/toque/master.ts';
import { openApp } from '../support/app.tsx';
import { must, saveText } from '../support/boards.ts';
import { backTo, choose, duel, enter, GIVE_UP, hands, KEY, paste, turnTo } from '../support/steps.ts';

const saves = { 'Ana.txt': saveText() };
const atMenu = () => openApp({ saves, player: 'Ana.txt' });
const toque = (mode) => [choose('Toque y Fama'), choose(mode)];
const gameOf = (app, mode = 'solo') => app.state.profile.waiting.find(({ played }) => played.mode === mode)?.played;

test('solo starts with the rules and a live prompt, and mistakes cost nothing', () => {
  const app = openApp({ saves, game: 'toque' });
  expect(app.screen).toContain('2 Toques and 1 Fama');
  for (const wrong of ['11234', '1234', '123456', 'hola', '', '-1234'])
    expect(app.press(enter(wrong)).screen).toMatch(/error! \w+/);
  const { secret } = gameOf(app).hunts[0];
  const swapped = secret[1] + secret[0] + secret.slice(2);
  expect(app.press(enter(` ${swapped} `)).screen).toMatch(/1( +\d){5} +○ ○ ● ● ●/);
  expect(app.press(enter(secret)).screen).toContain(`You win in 2 guesses! The secret was ${secret}.`);
  expect(app.state.profile.toque.totals[5]).toMatchObject({ histogram: { 1: 1 } });
});

test.each([enter('SALIR'), KEY.ctrlD, KEY.escape])(
  '%j goes to the menu and keeps the game with its notepad',
  (keys) => {
    const app = openApp({ saves, game: 'toque' }).press(enter('12345'), KEY.notepad, '112', KEY.tab);
    const game = gameOf(app);
    expect(game.hunts[0].notes.slice(0, 3)).toEqual(['unknown', 'in', 'out']);
    expect(app.press(keys).screen).toContain('Continue: 1 game');
    expect(gameOf(openApp({ folder: app.folder, game: 'toque' }))).toEqual(game);
  },
);

test('giving up asks first and shows the secret', () => {
  const app = openApp({ saves, game: 'toque' });
  const { secret } = gameOf(app).hunts[0];
  expect(app.press(KEY.notepad, KEY.giveUp).screen).not.toContain(secret);
  expect(app.press(KEY.yes).screen).toContain(`The secret was ${secret}.`);
});

test('a long log scrolls', () => {
  const app = openApp({ saves, game: 'toque' }).press(enter('12345'), enter('12345', '').repeat(29));
  expect(app.screen).toMatch(/^ +30 +1 +2/m);
  expect(app.press(KEY.up.repeat(40)).screen).toMatch(/^ +1 +1 +2 +3 +4 +5/m);
  expect(app.screen).not.toMatch(/^ +30 +1 +2/m);
});

test('the master guesses from its own log alone, wins, and starts the next duel', () => {
  const app = atMenu().press(duel('Master'), enter('01234'));
  expect(app.screen).toContain('You start.');
  expect(app.press(enter('98765')).screen).toContain('The computer wins in 1 guess.');
  app.press(KEY.next, enter('91765'));
  expect(app.screen).toContain('The computer has started.');
  while (!resultOfGame(app.state.screen.game)) app.press(enter('98765'));
  const { guesses } = app.state.screen.game.hunts[1];
  expect(guesses).toEqual(guesses.map((_, turn) => must(crack(entriesOf('91765', guesses.slice(0, turn)))).guess));
  expect(app.state.profile.toque.totals[5].duels.master).toEqual({ won: 0, lost: 2 });
});

test('two people type their secrets hidden and take turns', () => {
  const app = atMenu().press(toque('Duel: two people'), '91765');
  expect(app.screen).toMatch(/(•\s+){5}/);
  expect(app.press(KEY.enter, enter('77123')).screen).toContain('error! A secret is five different digits.');
  app.press(enter('08642', '12345'));
  expect(app.screen).not.toMatch(/91765|08642/);
  expect(app.screen).toMatch(/^ Guest ─.*\n.*❯1 /m);
  expect(app.press(enter('91765')).screen).toContain('The guest wins in 1 guess!');
});

test.each(['en', 'es'])('in %s, a long name and the secret share the header of a finished duel', (language) => {
  const app = openApp({ saves: { 'Ana.txt': saveText(`${'W'.repeat(24)},0,0,0,0,1`) }, player: 'Ana.txt', language });
  expect(app.press(toque('Duel: two people'), enter('91765', '08642', '08642'), 'v').screen).toMatch(
    /W+… ─+ \D+ 08642 +\S.* 91765$/m,
  );
});

test('a hand is played by its key or by the arrows, and the score is resumed', () => {
  const app = openApp({ saves, game: 'rpsls' }).press(hands('Lizard'), KEY.right, KEY.enter);
  const [{ played: match }] = app.state.profile.waiting;
  expect(match).toMatchObject({ opponent: 'random', target: 0, history: [{ player: 3 }, { player: 4 }] });
  expect(match.history.map(({ computer }) => computer)).toEqual([1, 4]);
  expect(app.screen).toContain('A tie. Both played scissors.');
  expect(openApp({ folder: app.folder, game: 'rpsls' }).state.screen.match).toEqual(match);
  expect(app.press(KEY.startOver, KEY.yes).state.profile).toMatchObject({
    waiting: [],
    rpsls: { matches: { won: 0, lost: 0 } },
  });
});

test('a match ends at its target, and further hands do nothing', () => {
  const app = atMenu().press(
    choose('Rock, paper, scissors…'),
    choose('Opponent'),
    choose('Wins in a match'),
    choose('Match'),
    hands('Rock').repeat(40),
  );
  expect(app.screen).toMatch(/The computer wins the match, 5 to \d\./);
  expect(app.state.profile).toMatchObject({
    waiting: [],
    rpsls: { matches: { won: 0, lost: 1 }, hands: { 0: { lost: 5 } } },
  });
});

test('the chosen opponent is remembered after its match, and the history and the statistics name it', () => {
  const RPSLS = choose('Rock, paper, scissors…');
  const app = atMenu().press(
    RPSLS,
    choose('Opponent'),
    choose('Wins in a match'),
    choose('Wins in a match'),
    choose('Match'),
    hands('Rock', 'Paper', 'Scissors').repeat(12),
  );
  expect(app.screen).toContain('you kept to a cycle of 3 hands');
  expect(openApp({ folder: app.folder, game: 'rpsls' }).state.screen.match.opponent).toBe('random');
  const again = openApp({ folder: app.folder, player: 'Ana.txt' });
  expect(again.press(RPSLS).screen).toContain('Adaptive');
  expect(again.press(backTo('Main menu'), choose('History')).screen).toMatch(/Lost \d–10 · Adaptive/);
  expect(again.press(backTo('Main menu'), choose('Statistics'), turnTo('Rock…')).screen).toMatch(/Adaptive +0–1 /);
});

test('free play names a habit after a dozen rounds, and not before', () => {
  const app = openApp({ saves, game: 'rpsls' });
  expect(app.press(hands('Rock').repeat(11)).screen).toContain('Too few rounds');
  expect(app.press(hands('Rock')).screen).toContain('you played rock 12 times in 12');
});

test('giving up a duel is a loss', () => {
  expect(atMenu().press(duel('Easy'), enter('01234'), GIVE_UP).state.profile.toque.totals[5].duels.easy).toEqual({
    won: 0,
    lost: 1,
  });
});

test('merely opening games leaves none to continue, and the same side to start', () => {
  const app = atMenu();
  for (const way of [toque('Solo'), duel('Easy'), duel('Normal'), duel('Master'), toque('Duel: two people')])
    app.press(way, backTo('Main menu'));
  expect(app.screen).not.toContain('Continue');
  expect(app.folder.companion().waiting.map(({ setup }) => setup.mode)).toEqual(['solo']);
  expect(app.press(duel('Master'), enter('01234')).screen).toContain('You start.');
});

test('a game whose first guesses are gone is neither counted nor reviewed as if it were whole', () => {
  const app = openApp({ saves, game: 'toque' });
  const { screen } = app.state;
  const hunts = [{ ...screen.game.hunts[0], guesses: new Array(500).fill('12345'), attempts: 600 }];
  app.store.state = { ...app.state, screen: { ...screen, game: { ...screen.game, hunts } } };
  expect(app.press(KEY.notepad, KEY.count).think().screen).toMatch(/At most [\d,]+ secrets/);
  expect(app.press(KEY.giveUp, KEY.yes, KEY.review).screen).toContain('Only the last 500 guesses are kept');
});

test('a paste is one step, with a guess for each line, and one past the limit is refused whole', () => {
  const app = openApp({ saves, game: 'toque' });
  const dispatch = vi.spyOn(app.world.disk, 'perform');
  expect(app.press(paste('12345\r\n67890\n135')).screen).toMatch(/❯3 +1 +3 +5 /);
  expect(dispatch).toHaveBeenCalledOnce();
  expect(app.press(paste('13579\n'.repeat(3000))).screen).toMatch(/❯3 .*over 16,384 characters/s);
});

test('the length is chosen on the game’s menu, remembered, and kept apart in the statistics and the assistant', () => {
  const app = atMenu().press(
    choose('Toque y Fama'),
    choose('Digits'),
    choose('Digits'),
    choose('Solo'),
    enter('12345'),
  );
  expect(app.screen).toMatch(/Find four different digits.*Type 4 digits, not 5/s);
  app.press(enter(gameOf(app).hunts[0].secret));
  const again = openApp({ folder: app.folder, player: 'Ana.txt' });
  expect(again.press(choose('Toque y Fama')).screen).toMatch(/Digits +‹ 4 ›/);
  expect(again.press(KEY.escape, choose('Statistics'), KEY.right).screen).toMatch(/4 digits.*Solved +1/s);
  expect(again.press(KEY.down).screen).toMatch(/5 digits.*Solved +0/s);
  expect(again.press(KEY.escape, choose('Assistant'), choose('Toque y Fama')).think().screen).toContain(
    '5,040 secrets',
  );
  expect(again.press(enter('123 11')).think().screen).toContain('42 secrets');
});
