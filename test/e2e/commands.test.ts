import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dailyChallenge } from '../../engines/sharing/game-codes.ts';
import { formatBoard } from '../../engines/voltorb/board.ts';
import { version } from '../../package.json';
import { saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { start, trigal } from '../support/program.ts';
import { cleanEnv, PROGRAM } from '../support/session.ts';
import { enter, KEY } from '../support/steps.ts';

const PROMPT = 'Ingresa una secuencia de 5 dígitos distintos (o escribe salir):\n';

describe('toque', () => {
  test('prints its lines, in Spanish whatever the locale, and touches no file', () => {
    const folder = tempFolder();
    const { status, stdout, stderr } = trigal(folder, 'toque --secret 91765', '12345\n11234\r\n91765\nignored\n');
    expect(stdout).toMatch(/^Bienvenido a Toque y Fama\.\n={26}\n/);
    expect(stdout.slice(stdout.indexOf(PROMPT))).toBe(
      `${PROMPT}tu ingresaste [1, 2, 3, 4, 5]\nresultado: 1 Toques 1 Famas\n\n${PROMPT}error!\n\n` +
        `${PROMPT}tu ingresaste [9, 1, 7, 6, 5]\nresultado: 0 Toques 5 Famas\n\nGanaste! Acertaste al intento 2! La secuencia era [9, 1, 7, 6, 5].\n`,
    );
    expect([status, stderr, folder.names('root')]).toEqual([0, expect.stringContaining('repetido'), []]);
  });

  test('bad input costs nothing, an over-long line included, and a secret may start with 0', () => {
    const { stdout, stderr } = trigal(
      tempFolder(),
      'toque --secret 01234',
      `11234\n1234\n123456\nhola\n\n-1234\n${' '.repeat(300_000)}01234\n 01234 `,
    );
    expect(stdout.match(/^error!$/gm)).toHaveLength(7);
    expect(stdout).toContain('al intento 1! La secuencia era [0, 1, 2, 3, 4].');
    expect(stderr).toContain('4 KiB');
  });

  test.each([enter('SaLiR'), KEY.ctrlD])('in a terminal, %j leaves with status 0', async (keys) => {
    const session = start(tempFolder(), ['toque', '--secret', '91765']);
    await session.see('escribe salir');
    await session.type(enter('67890'), '3 Toques 0 Famas');
    await session.press(keys);
    expect(await session.exited).toMatchObject({ exitCode: 0 });
  });
});

describe('rpsls', () => {
  const round = (move, reply, ending) => `Player chooses ${move}\nComputer chooses ${reply}\n${ending}!\n`;

  test('plays a round for each move, in English whatever the locale, the same from a stream', () => {
    const folder = tempFolder();
    const { stdout } = trigal(folder, '--seed 3 rpsls PIEDRA 1 tijera', '', { LANG: 'es_CL.UTF-8' });
    expect(stdout).toBe(
      [
        round('rock', 'lizard', 'Player wins'),
        round('Spock', 'paper', 'Computer wins'),
        round('scissors', 'rock', 'Computer wins'),
      ].join('\n'),
    );
    expect(trigal(folder, 'rpsls --seed 3', 'rock\nspock\n4').stdout).toBe(stdout);
    expect(trigal(folder, 'rpsls rock --lang es').stdout).toContain('El jugador elige piedra');
  });

  test('names an unknown move with the five valid ones, and plays the later lines', () => {
    const { status, stdout, stderr } = trigal(
      tempFolder(),
      'rpsls --seed 3 --opponent adaptive',
      `well\n${'x'.repeat(5000)}\npaper\n`,
    );
    expect(stderr).toContain('Unknown move "well". The moves are: rock, Spock, paper, lizard, scissors.');
    expect(stdout).toBe(round('paper', 'lizard', 'Computer wins'));
    expect(status).toBe(1);
  });
});

test('crack prints the secrets left and a guess, or where the log fails', () => {
  const folder = tempFolder();
  expect(trigal(folder, 'crack 12345=1/1 67890=3/0').stdout).toMatch(/^Secrets left: 1920\nNext guess: \d{5}\n$/);
  expect(trigal(folder, 'crack 12345=0/0 67890=0/0')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('at answer 2 (67890=0/0)'),
  });
  const lines = [
    '{"log": [["12345", 1, 1]]}',
    '{"log": [["12345", 1, 4]]}',
    '{"log": [[12345, 1, 1]]}',
    '{"log": [["12345", -1, 1]]}',
    'null',
    '{',
    '{"log": []}',
  ];
  const answers = trigal(folder, 'crack --batch', lines.join('\n'))
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(answers.map(({ remaining, error }) => remaining ?? typeof error)).toEqual([
    3600,
    'string',
    'string',
    'string',
    'string',
    'string',
    30_240,
  ]);
});

test('deal prints boards, the same for the same seed, and ends quietly on a closed pipe', () => {
  const folder = tempFolder();
  const { stdout } = trigal(folder, 'deal --level 8 --count 1500 --seed 1');
  expect(stdout).toMatch(/^(([O123]{5}-){4}[O123]{5}\n){1500}$/);
  const script = `set -o pipefail; "${process.execPath}" "${PROGRAM}" --seed 1 deal --level=8 --count 999999999 | head -2`;
  expect(spawnSync('bash', ['-c', script], { env: cleanEnv(folder.root), encoding: 'utf8' })).toMatchObject({
    status: 0,
    stderr: '',
    stdout: stdout.slice(0, 60),
  });
});

test('players are listed, exported, deleted and restored; import never overwrites', () => {
  const folder = tempFolder({ 'Ana.txt': saveText('Ana,1240,12,7,288,4') });
  const other = path.join(folder.root, 'other.txt');
  fs.writeFileSync(other, saveText('ANA,1,1,1,1,1'));
  expect(trigal(folder, ['players', 'import', other])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already a player'),
  });
  expect(JSON.parse(trigal(tempFolder(), ['--data-dir', folder.root, 'players', 'list', '--json']).stdout)).toEqual([
    {
      name: 'Ana',
      file: 'Ana.txt',
      damaged: false,
      coins: 1240,
      played: 12,
      won: 7,
      record: 288,
      highestLevel: 4,
      roundWaiting: false,
    },
  ]);
  expect(trigal(folder, 'players delete ana').status).toBe(0);
  expect([trigal(folder, 'players list').stdout, trigal(folder, 'players list --trash').stdout]).toEqual([
    '',
    expect.stringContaining('1,240 coins'),
  ]);
  expect(trigal(folder, 'players restore Ana.txt').status).toBe(0);
  expect(trigal(folder, 'players export Ana')).toEqual({
    status: 0,
    stdout: saveText('Ana,1240,12,7,288,4'),
    stderr: expect.stringContaining('leaves out'),
  });
});

test.each([
  ['dance', 2, 'Unknown command "dance"'],
  ['--colour', 2, 'Unknown option --colour'],
  ['deal', 2, '--level is missing'],
  ['deal --level 9', 2, 'from 1 to 8'],
  ['deal --level 1 --count 1.5', 2, '--count is "1.5"'],
  ['deal --level 1 --seed x', 2, '--seed is "x"'],
  ['deal --level --lang en', 2, 'Unexpected argument'],
  ['--lang fr', 2, 'es, en'],
  ['--lang es deal', 2, 'Falta --level'],
  ['toque --secret 11234', 2, 'repeated'],
  ['--game voltorb', 2, 'needs --player'],
  ['solve --batch --budget x', 2, '--budget is "x"'],
  ['solve --batch --goal x', 2, '--goal is "x"'],
  ['players', 2, 'list|show'],
  ['players export', 2, 'NAME is missing'],
  ['--player Nobody', 1, 'no player called "Nobody"'],
  ['players restore Nobody', 1, 'in the trash'],
  ['players show nowhere.txt', 1, 'nowhere.txt: no such file'],
])('"trigal %s" exits with %i', (args, status, message) => {
  expect(trigal(tempFolder(), args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
});

test('help and version go to standard output, in the locale’s language', () => {
  const folder = tempFolder();
  expect(trigal(folder, '--version').stdout).toBe(`${version}\n`);
  expect(trigal(folder, '--help deal').stdout).toContain('--count N');
  expect(trigal(folder, '--help', '', { LANG: 'es_MX.UTF-8' }).stdout).toContain('Opciones');
});

test('the line commands run without the part of the bundle that holds React', () => {
  const { root } = tempFolder();
  const hasReact = (file) =>
    file.endsWith('js') && fs.readFileSync(file, 'utf8').includes('react.transitional.element');
  fs.cpSync(path.dirname(PROGRAM), root, { recursive: true, filter: (file) => !hasReact(file) });
  expect(fs.readdirSync(path.dirname(PROGRAM)).some((name) => !fs.existsSync(path.join(root, name)))).toBe(true);
  for (const args of [
    ['--plain'],
    ['voltorb'],
    ['toque'],
    ['rpsls', 'rock'],
    ['deal', '--level', '1'],
    ['players', 'list'],
    ['crack'],
  ]) {
    expect(
      spawnSync(process.execPath, [path.join(root, 'trigal.js'), ...args], { env: cleanEnv(root), input: '' }).status,
    ).toBe(0);
  }
});

test('a hand is any beginning that fits only one, and the others are named', () => {
  const { stdout, stderr } = trigal(tempFolder(), 'ＲＰＳＬＳ r sp TIJ ｐａ ３ s p --LANG EN');
  expect(stdout.match(/(?<=Player chooses )\w+/g)).toEqual(['rock', 'Spock', 'scissors', 'paper', 'lizard']);
  expect(stderr).toMatch(/"s" could be Spock or scissors.*\n"p" could be rock or paper/);
});

test('a stream of bad lines waits for whoever reads the complaints', async () => {
  const child = spawn(process.execPath, [PROGRAM, 'rpsls'], { env: cleanEnv(tempFolder().root) });
  onTestFinished(() => void child.kill());
  // The complaints are far more than a pipe holds, and the round comes after them.
  child.stdin.end(`${'xx\n'.repeat(20_000)}rock\n`);
  let complained = 0;
  const played = once(child.stdout, 'data').then(() => complained);
  for await (const chunk of child.stderr) {
    complained += chunk.length;
    // A slow reader shows up a program that doesn't wait. One that waits passes at any speed.
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  expect(await played).toBeGreaterThan(complained / 2);
});

test('a day’s codes give its board and its secret, and a mistyped one is bad data', () => {
  const folder = tempFolder();
  const { voltorb, toque } = JSON.parse(trigal(folder, 'daily --date 2026-12-25 --json').stdout);
  expect(trigal(folder, `deal --code ${voltorb.toLowerCase()}`).stdout).toBe(
    `${formatBoard(dailyChallenge('voltorb', '2026-12-25').board)}\n`,
  );
  expect(trigal(folder, `toque --code ${toque}`, dailyChallenge('toque', '2026-12-25').secret).stdout).toContain(
    'Ganaste!',
  );
  expect(trigal(folder, `deal --code ${voltorb.slice(1)}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('mistyped'),
  });
  expect(trigal(folder, `deal --code ${toque}`)).toMatchObject({
    status: 1,
    stderr: 'That is a code for Toque y Fama.\n',
  });
  expect(trigal(folder, 'daily --date 2026-02-30').status).toBe(2);
});

test('toque and crack take --digits, and name it where digits of another length are given', () => {
  const folder = tempFolder();
  expect(trigal(folder, 'toque --digits 4 --secret 9176', '12345\n9176\n').stdout).toMatch(
    /Ingresa una secuencia de 4 dígitos distintos \(o escribe salir\):\nerror!.*0 Toques 4 Famas\n\nGanaste! Acertaste al intento 1!/s,
  );
  expect(trigal(folder, 'toque --secret 9176')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--digits'),
  });
  expect(trigal(folder, 'crack 1234=1/1')).toMatchObject({ status: 1, stderr: expect.stringContaining('--digits') });
  const lines = ['{"log":[["1234",1,1]]}', '{"log":[],"digits":3}', '{"log":[],"digits":6}'];
  const answers = trigal(folder, 'crack --batch --digits 4', lines.join('\n')).stdout.trim().split('\n');
  expect(answers.map((line) => JSON.parse(line))).toMatchObject([
    { remaining: 720 },
    { remaining: 720 },
    { error: expect.stringContaining('3, 4, 5') },
  ]);
});

test.each([
  [{ LANGUAGE: 'es' }, 'Opciones'],
  [{ LANGUAGE: 'ca:es_ES:en' }, 'Opciones'],
  [{ LANGUAGE: 'fr', LANG: 'es_CL.UTF-8' }, 'Opciones'],
  [{ LANGUAGE: 'es', LC_ALL: 'C' }, 'Options'],
])('with %j the help has %s', (env, word) => {
  expect(trigal(tempFolder(), '--help', '', env).stdout).toContain(word);
});

test.each([
  [['--data-dir=~/games'], {}, 'games'],
  [[], { TRIGAL_DATA_DIR: '', XDG_DATA_HOME: 'data' }, '.local/share/trigal'],
])('with %j and %j the data goes in a private folder under the home', (args, env, place) => {
  const home = tempFolder().root;
  const elsewhere = tempFolder().root;
  const options = { cwd: elsewhere, env: cleanEnv(home, env) };
  fs.writeFileSync(path.join(elsewhere, 'Ana.txt'), 'Ana,0,0,0,0,1\nFalse\n');
  expect(spawnSync(process.execPath, [PROGRAM, ...args, 'players', 'import', 'Ana.txt'], options).status).toBe(0);
  expect([fs.statSync(path.join(home, place)).mode & 0o777, fs.readdirSync(elsewhere)]).toEqual([0o700, ['Ana.txt']]);
});

test('toque --strict refuses a guess that an answer rules out, names the answer, and charges no attempt', () => {
  const { stdout, stderr } = trigal(tempFolder(), 'toque --strict --secret 91765', '12345\n67890\n91765\n');
  expect(stdout).toMatch(/1 Toques 1 Famas.*\nerror!\n.*al intento 2!/s);
  expect(stderr).toContain('el intento 1, 12345, daría 0 Toques y 0 Famas, pero dio 1 Toque y 1 Fama');
});

test('rpsls --rival plays by the seed, past a match’s end, and rival 8 is the adaptive opponent', () => {
  const play = (options) => trigal(tempFolder(), `rpsls --seed 3 ${options}`, 'rock\n'.repeat(60));
  expect(play('--rival 8').stdout).toBe(play('--opponent adaptive').stdout);
  expect(play('--rival 1').stdout.match(/Computer chooses/g)).toHaveLength(60);
  expect([play('--rival 9').status, play('--rival 1 --opponent random').status]).toEqual([2, 2]);
});
