import { expect, test } from 'vitest';
import { range } from '../../engines/lists.ts';
import { parseSave } from '../../engines/players/save-text.ts';
import { allSecrets, unpack } from '../../engines/toque/secrets.ts';
import { payoutOf, tileName } from '../../engines/voltorb/board.ts';
import { BOARD, must, saveText } from '../support/boards.ts';
import { reopened, tempFolder } from '../support/folders.ts';
import { AT_BOARD, start, trigal } from '../support/program.ts';
import { choose, enter, flip, hands, KEY, mark, paste } from '../support/steps.ts';

test('create a player, mark, flip, quit, resume, win, restart, and the coins are there', async () => {
  const folder = tempFolder();
  const first = start(folder, ['--seed', '5']);
  await first.see('new player or a returning one');
  await first.type([KEY.enter, enter('Ana'), KEY.enter], 'Level 1');
  const { board } = must(parseSave(folder.read())).table;
  const [opening, ...rest] = range(25)
    .filter((tile) => board[tile] > 1)
    .map(tileName);
  await first.type([mark('A5', '2323o3'), flip(opening)], /Actions +7/);
  const left = folder.read();
  expect(await first.quit()).toMatchObject({ exitCode: 0 });

  const second = start(folder);
  await second.see('returning');
  await second.type(choose('Returning player'), 'round waiting');
  await second.type(KEY.enter, 'Continue: level 1');
  await second.type(KEY.enter, /Actions +7/);
  expect(second.screen).toContain('O     3');
  expect(folder.read()).toBe(left);
  await second.type(flip(...rest), 'On to level 2');
  await second.quit();

  const coins = payoutOf(board);
  expect(folder.read()).toBe(saveText(`Ana,${coins},1,1,${coins},2`));
  const third = start(folder, AT_BOARD);
  await third.see(new RegExp(`Level 2[^]*Total +${coins}`));
});

test('Right, Right, Enter in one read flips C1, whatever reports come between', async () => {
  const folder = tempFolder({ 'Ana.txt': saveText('Ana,0,1,0,0,1', BOARD) });
  const session = start(folder, AT_BOARD);
  await session.see('Level 1');
  const reports = { focus: '\x1b[I', ctrlF1: '\x1b[1;5P', mouse: '\x1b[<0;3;2M', oldMouse: '\x1b[M 1c' };
  await session.type(KEY.right + Object.values(reports).join('') + KEY.right + KEY.enter, '×2!');
  expect(folder.read()).toBe(saveText('Ana,0,1,0,0,1', BOARD, [2]));
});

test('the language is a saved setting, which --lang overrules for one run', async () => {
  const folder = tempFolder();
  const first = start(folder);
  await first.see('Español');
  await first.type([KEY.down, KEY.down, KEY.enter], 'Jugador nuevo');
  await first.quit();
  await start(folder, ['--lang', 'en']).see('New player');
  await start(folder).see('Jugador nuevo');
  expect(trigal(folder, '--help').stdout).toContain('Comandos');
});

test('200 guesses pasted in one chunk all arrive, and Toque y Fama is won after a restart', async () => {
  const folder = tempFolder({ 'Ana.txt': saveText() });
  const args = ['--player', 'ana', '--game', 'toque', '--seed', '1'];
  const first = start(folder, args);
  await first.see('❯1 ');
  const guesses = [...allSecrets().slice(0, 200)].map(unpack);
  await first.type(enter(...guesses), / 201 /);
  await first.kill();
  const { hunts } = reopened(folder).profile.waiting[0].played;
  expect(hunts[0].guesses).toEqual(guesses);
  const second = start(folder, args);
  await second.see(/ 201 /);
  await second.type(paste(`${hunts[0].secret}\n`), `You win in 201 guesses! The secret was ${hunts[0].secret}.`);
});

test('a match of Rock, paper, scissors, lizard, Spock is played to its end', async () => {
  const folder = tempFolder({ 'Ana.txt': saveText() });
  const session = start(folder, ['--player', 'Ana', '--seed', '2']);
  await session.see('Main menu');
  await session.press(choose('Rock, paper, scissors…'), choose('Match'));
  await session.type(
    hands('Rock', 'Spock', 'Paper', 'Lizard', 'Scissors').repeat(6),
    'The computer wins the match, 3 to 1.',
  );
  expect(folder.companion().rpsls.matches).toEqual({ won: 0, lost: 1 });
});

test('long bursts of keys reach a menu and a prompt whole', async () => {
  const session = start(tempFolder());
  await session.see('returning');
  const roundTheMenu = 'j'.repeat(200);
  const name = `${'x'.repeat(280)}${KEY.backspace.repeat(277)}yz`;
  await session.type(enter(roundTheMenu, name), 'Hello, xxxyz!');
});
