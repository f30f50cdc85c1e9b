import { spawn } from 'node:child_process';
import readline from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { codeOf, dailyChallenge } from '../../engines/sharing/game-codes.ts';
import { BOARD, boardOf, saveText, TODAY } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { AT_BOARD, start, stopped, trigal } from '../support/program.ts';
import { cleanEnv, PROGRAM } from '../support/session.ts';

const withAna = () => tempFolder({ 'Ana.txt': saveText('Ana,0,0,0,0,1', BOARD) });

test('a player’s round is played in words, saved, and waits; a bad command costs nothing', () => {
  const folder = withAna();
  const first = trigal(folder, 'voltorb --player Ana', 'B1\nfrob\nmarcar A1 O 1\nrow 1\n');
  expect(first.stdout.split('\n').slice(12)).toEqual([
    '2 on B1. 2 coins.',
    'A1 marked Voltorb or 1.',
    'Row 1: sum 6, 1 Voltorb. A1 marked Voltorb or 1. B1 is 2. C1, D1 and E1 hidden. Row 1 needs 4 from 3 numbers.',
    '',
  ]);
  expect(first).toMatchObject({ status: 0, stderr: expect.stringContaining('"frob"') });
  expect(trigal(folder, 'voltorb --player Ana', 'cash\nsalir\nnew\n').stdout).toContain('Cashed out 2 coins.');
  expect(folder.read()).toBe('Ana,2,1,0,2,1\nFalse\n');
});

test('hints alone clear a no-guess board, in plain text', async () => {
  const args = [PROGRAM, 'voltorb', '--code', codeOf(dailyChallenge('voltorb', '2026-12-21'))];
  const child = spawn(process.execPath, args, { env: cleanEnv(tempFolder().root) });
  onTestFinished(() => void child.kill());
  child.stdin.write('hint\n');
  let isAnswering = false;
  for await (const line of readline.createInterface({ input: child.stdout })) {
    expect(line).not.toMatch(/must guess|Voltorb on|[^ -~’]/);
    if (line.includes('cleared')) return;
    if (isAnswering && !line.includes('with help'))
      child.stdin.write(`${/(\w\d) is safe\.$/.exec(line)?.[1] ?? 'hint'}\n`);
    isAnswering ||= line.endsWith('or help.');
  }
  expect.unreachable('The program ended before the board was cleared.');
});

test('a board by its code leaves the career alone', () => {
  const folder = withAna();
  const before = folder.read();
  const code = codeOf({ game: 'voltorb', board: boardOf(BOARD).with(24, 2), level: 1 });
  expect(trigal(folder, `voltorb --player Ana --code ${code}`, 'A1\n').stdout).toContain('Voltorb on A1!\n');
  expect(folder.read()).toBe(before);
});

test('a player who is open on the full screen is refused', async () => {
  const folder = withAna();
  await start(folder, AT_BOARD).see('Level 1');
  expect(trigal(folder, 'voltorb --player Ana', 'B1\n')).toMatchObject({ status: 1, stdout: '' });
});

test.each([
  ['--plain', {}],
  ['', { ACCESSIBLE: '1' }],
  ['', { INK_SCREEN_READER: 'true' }],
])('%s %j leads by numbers to every line game', (args, env) => {
  const folder = tempFolder();
  const { secret } = dailyChallenge('toque', TODAY);
  const input = Object.values({
    noSuchChoice: ['7'],
    newPlayer: ['1', 'Inés'],
    giravoltorb: ['1', 'quit'],
    toque: ['2', '1', '12345', 'salir'],
    rpsls: ['3', '2', 'rock', 'quit'],
    dailyToque: ['4', '2', secret, 'quit'],
    toqueAgain: ['2', '1', 'quit'],
    leave: ['12'],
  }).flat();
  const { status, stdout, stderr } = trigal(folder, `${args} --seed 1`, input.join('\n'), {
    ...env,
    ...stopped('clock'),
  });
  expect([status, stderr]).toEqual([0, '"7" is not a choice. Type a number from 1 to 5.\n']);
  for (const text of ['1. New player', 'Column E: sum', 'Score: you', 'You win in 1 guess!'])
    expect(stdout).toContain(text);
  expect(stdout.match(/1 2 3 4 5: /g)).toHaveLength(2);
});

test('a daily board says what is at stake', () => {
  const { stdout } = trigal(withAna(), '--plain --player Ana', '4\n1\nhelp\ncash\n');
  expect(stdout).toMatch(/first try counts.*cash: Gives this board up.*Given up/s);
});

test('no question is asked once the input has ended', () => {
  expect(trigal(withAna(), '--plain --player Ana', '1\n').stdout.match(/Main menu/g)).toHaveLength(1);
});

test('a review and the coach’s advice are waited for, and the program then ends', () => {
  const { status, stdout } = trigal(withAna(), 'voltorb --player Ana', 'coach\nA1\nreview\nmistake\nback\n');
  expect(stdout).toMatch(
    /\nFlip \w\d.*Voltorb on A1!.*There were better moves.*Move 1 of 1\. You flipped A1.*The game is over/s,
  );
  expect(status).toBe(0);
});

test('--game assistant opens the assistant in lines', () => {
  expect(trigal(withAna(), '--plain --player Ana --game assistant', '061\n').stdout).toContain(
    'Row 1: sum 6, 1 Voltorb.\nClue of row 2:',
  );
});

test('on a terminal, two people’s secrets are typed unseen, and their guesses are not', async () => {
  const session = start(withAna(), ['--plain', '--player', 'Ana']);
  await session.see('Main menu');
  await session.type('duel\r3\r', 'Ana, type a secret');
  await session.type('91766\x7f5\r', 'Guest, type a secret');
  await session.type('135\x1508642\r', 'Ana, guess 1:');
  await session.type('08642\r', 'Ana wins in 1 guess');
  expect(session.screen).not.toContain('9176');
  expect(session.screen).toMatch(/guess 1:\s+08642\s+Ana tried/);
});
