import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { BOARD, saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { AT_BOARD, start, stopped, trigal } from '../support/program.ts';
import { PROGRAM } from '../support/session.ts';
import { backTo, CASH_OUT, choose, enter, flip, KEY } from '../support/steps.ts';

const FRESH = saveText('Ana,0,1,0,0,1', BOARD);
const AFTER_B1 = saveText('Ana,0,1,0,0,1', BOARD, [1]);
const CLICK_ON_B1 = '\x1b[<0;18;4M\x1b[<0;18;4m';
const TRIGAL = `"${process.execPath}" "${PROGRAM}" ${AT_BOARD.join(' ')}`;
const pidIn = (folder) => Number(/\.(\d+)-/.exec(folder.names('locks')[0])[1]);

/** The program between two looks at the terminal's settings, in a shell that outlives it. */
async function playInShell(env = {}) {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  const script = `echo earlier output; before=$(stty -g); ${TRIGAL}; echo "status $?"; [ "$before" = "$(stty -g)" ] && echo same settings; echo done; read -r _`;
  const session = start(folder, [], { command: ['bash', '-c', script], env });
  await session.see('Level 1');
  await session.type(CLICK_ON_B1, '×2!');
  expect(session.terminal.modes.mouseTrackingMode).toBe('vt200');
  return { folder, session };
}

async function expectGivenBack({ folder, session }, status) {
  await session.see('done');
  expect(session.terminal.buffer.active.type).toBe('normal');
  expect(session.screen).toMatch(new RegExp(`^earlier output\n[^]*status ${status}\nsame settings`));
  expect(session.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(session.output.lastIndexOf('\x1b[?25l'));
  expect(session.terminal.modes).toMatchObject({
    bracketedPasteMode: false,
    wraparoundMode: true,
    mouseTrackingMode: 'none',
  });
  expect(session.output).not.toContain('\x1b[3J');
  expect([folder.read(), folder.names('locks')]).toEqual([AFTER_B1, []]);
}

test.each([
  ['the menu', [backTo('Main menu'), choose('Quit')]],
  ['Ctrl-C', KEY.ctrlC],
])('leaving by %s gives the terminal back', async (_, steps) => {
  const playing = await playInShell();
  await playing.session.press(steps);
  await expectGivenBack(playing, 0);
});

test.each(['SIGTERM', 'SIGHUP', 'SIGINT'])('%s gives the terminal back', async (signal) => {
  const playing = await playInShell();
  process.kill(pidIn(playing.folder), signal);
  await expectGivenBack(playing, 128 + os.constants.signals[signal]);
});

test.each([
  ['outside React', 'throw new Error("planted")'],
  ['while drawing', 'String.prototype.padStart = () => { throw new Error("planted"); }; process.stdout.emit("resize")'],
])('an internal error %s is printed after the screen is restored', async (_, fault) => {
  const preload = path.join(tempFolder().root, 'fault.cjs');
  fs.writeFileSync(preload, `process.on('SIGUSR2', () => { ${fault} });`);
  const playing = await playInShell({ NODE_OPTIONS: `--require ${preload}` });
  process.kill(pidIn(playing.folder), 'SIGUSR2');
  await expectGivenBack(playing, 1);
  expect(playing.session.screen).toContain('internal error: Error: planted');
});

test('what is shared goes to the clipboard, and is printed again on quitting', async () => {
  const session = start(tempFolder({ 'Ana.txt': FRESH }), AT_BOARD);
  await session.see('Level 1');
  await session.type([flip('B1'), CASH_OUT, KEY.share], 'TRIGAL  Share');
  const copied = Buffer.from(/\]52;c;([\w+/=]+)/.exec(session.output)[1], 'base64').toString();
  expect(copied).toMatch(
    /^Trigal · Giravoltorb · [\w-]{14}\nLevel 1: stopped · no help\n\? \$\n\? guessed {2}\$ stopped\n0 hints · 1 risky flip$/,
  );
  await session.quit();
  await session.see((screen) => screen.trim() === copied);
});

test('a closed window ends the program, saved and unlocked', async () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  const session = start(folder, AT_BOARD);
  await session.see('Level 1');
  await session.type(flip('B1'), '×2!');
  session.pty.destroy();
  expect(await session.exited).toMatchObject({ signal: os.constants.signals.SIGHUP });
  expect([folder.read(), folder.names('locks')]).toEqual([AFTER_B1, []]);
});

test('Ctrl-Z gives the terminal to the shell, keeps the player locked, and fg takes it back', async () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  const session = start(folder, [], { command: ['bash', '--norc', '-i'], env: { PS1: 'shell> ', LANG: '' } });
  await session.see('shell>');
  await session.type(enter(TRIGAL), 'Level 1');
  await session.type(KEY.ctrlZ, 'Stopped');
  expect(session.terminal.buffer.active.type).toBe('normal');
  expect(execFileSync('ps', ['-o', 'state=', '-p', String(pidIn(folder))], { encoding: 'utf8' })).toContain('T');
  expect(trigal(folder, 'players delete Ana')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('another terminal'),
  });
  session.resize(120, 40);
  await session.type(enter('fg'), '░'.repeat(11));
  await session.type(flip('B1'), '×2!');
  expect(folder.read()).toBe(AFTER_B1);
});

test('resizing leaves one clean board, and too small a window takes no keys but quit', async () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  const session = start(folder, AT_BOARD, { columns: 120, rows: 30 });
  await session.see('Level 1');
  const board = session.screen;
  session.resize(467, 145);
  await session.see((screen) => screen.split('TRIGAL').length === 2 && /^ {160,}TRIGAL/m.test(screen));
  session.resize(45, 30);
  await session.see('Trigal needs 46×19.');
  session.resize(120, 30);
  await session.see((screen) => screen === board);
  session.resize(80, 18);
  await session.see('80×18');
  await session.press(KEY.right, KEY.enter);
  expect(await session.quit()).toMatchObject({ exitCode: 0 });
  expect(folder.read()).toBe(FRESH);
});

test('a held key and a split sequence land on the right tile', async () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  // Otherwise it would stop waiting for the rest of the sequence after a second.
  const session = start(folder, AT_BOARD, { env: stopped('timers') });
  await session.see('Level 1');
  const markAndUnmark = '33';
  await session.type(KEY.right.repeat(1000) + markAndUnmark + KEY.right.slice(0, -1), 'A1 is no longer');
  // With the timers stopped the tile never finishes turning, but its flip is saved.
  await session.type(KEY.right.slice(-1) + KEY.enter, '║ ░░░░░ ║');
  expect(folder.read()).toBe(AFTER_B1);
});

async function firstFrame(env) {
  const session = start(tempFolder({ 'Ana.txt': FRESH }), AT_BOARD, { env });
  await session.see('Esc');
  return session.output;
}

test('CI=true changes nothing', async () => {
  expect(await firstFrame({ CI: 'true' })).toBe(await firstFrame({}));
});

test.each([
  [{ COLORTERM: 'truecolor' }, /48;2;/, /48;5;/],
  [{}, /48;5;/, /48;2;/],
  [{ TERM: 'xterm' }, /[[;]42[;m]/, /[34]8;[25];/],
  ...['alacritty', 'foot', 'wezterm', 'tmux'].map((TERM) => [{ TERM }, /48;5;|[[;]42[;m]/, /48;2;/]),
  [{ LANG: 'es_CU' }, /╔.*menú|menú.*╔/s, /#===/],
  [{ TERM: 'linux', LANG: 'es_CL.UTF-8' }, /menú/, /[^\p{ASCII}áéíóúñ]/u],
  [{ NO_COLOR: '1' }, /╔/, /[[;](3[0-8]|4[0-8]|9\d|10\d)(;\d+)*m/],
  [{ LANG: 'es_ES.ISO-8859-1' }, /#=======#/, /\P{ASCII}/u],
])('the terminal %j gets what it can show', async (env, used, unused) => {
  const output = await firstFrame(env);
  expect(output).toMatch(used);
  expect(output).not.toMatch(unused);
});

test('without a terminal, or on a dumb one, it points to the line modes', async () => {
  const folder = tempFolder();
  expect(trigal(folder, '')).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('trigal toque') });
  const dumb = start(folder, [], { env: { TERM: 'dumb' } });
  expect(await dumb.exited).toMatchObject({ exitCode: 1 });
  await dumb.see(() => dumb.output.includes('trigal toque'));
  expect(dumb.output).not.toContain('\x1b');
});

test('escape sequences in a file’s name or text never reach the terminal', async () => {
  const evil = '\x1b]0;owned\x07\x9b31m';
  const folder = tempFolder({
    [`${evil}.txt`]: saveText(),
    'b.txt': `${evil},0,0,0,0,1\nFalse`,
    'c.txt': `C,${evil},0,0,0,1\nFalse`,
  });
  const session = start(folder);
  await session.see('returning');
  await session.type(choose('Returning player'), 'File:');
  await session.type(choose('b'), 'control character');
  await session.type(choose('c'), 'field "coins"');
  const printed = [
    'players list',
    'players list --json',
    'players export c',
    'players delete Ana',
    'players restore Ana',
  ].map((args) => trigal(folder, args));
  for (const text of [session.output, ...printed.map(({ stdout, stderr }) => stdout + stderr)]) {
    expect(['\x1b]', '\x07', '\x9b'].filter((part) => text.includes(part))).toEqual([]);
  }
});

test('the terminal’s cursor stands at a prompt’s caret, and is hidden where there is none', async () => {
  const session = start(tempFolder(), [], { columns: 100, rows: 30 });
  const isShown = () => session.output.lastIndexOf('\x1b[?25h') > session.output.lastIndexOf('\x1b[?25l');
  const restOfLine = () => {
    const { active } = session.terminal.buffer;
    return active.getLine(active.cursorY).translateToString(true, active.cursorX);
  };
  await session.see('returning');
  expect(isShown()).toBe(false);
  await session.type(
    [choose('New player'), '李Ana'],
    () => session.screen.includes('Ana') && /^ +│/.test(restOfLine()),
  );
  await session.type(KEY.left.repeat(3), () => restOfLine().startsWith('Ana'));
  expect(isShown()).toBe(true);
  await session.type(KEY.enter, 'Hello');
  expect(isShown()).toBe(false);
});

test('a terminal with no alternate screen is left without the board', async () => {
  const session = start(tempFolder({ 'Ana.txt': FRESH }), AT_BOARD);
  session.terminal.parser.registerCsiHandler({ prefix: '?', final: 'h' }, ([mode]) => mode === 1049);
  await session.see('Level 1');
  await session.quit();
  await session.see((screen) => screen.trim() === '');
});
