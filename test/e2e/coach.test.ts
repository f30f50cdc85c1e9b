import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import path from 'node:path';
import readline from 'node:readline';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { isOfGrade } from '../../engines/voltorb/no-guess.ts';
import { boardOf, saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { openingOf } from '../support/plain-search.ts';
import { AT_BOARD, start, trigal } from '../support/program.ts';
import { cleanEnv, PROGRAM } from '../support/session.ts';
import { ADVICE_ON, CASH_OUT, flip, KEY, mark } from '../support/steps.ts';

const EXAMPLE = { level: 1, rows: '6/1,3/2,5/0,5/1,5/2', cols: '2/3,6/1,5/1,4/1,7/0' };
/** A budget of 0 is no limit, so a slow machine gives the same answer. */
const SOLVE = `solve --budget 0 --level 1 --rows ${EXAMPLE.rows} --cols ${EXAMPLE.cols}`;
/** 14,147 boards fit these hints, which is many seconds of search. */
const HARD = {
  board: '23O21-1O2OO-131O2-2OO2O-O13O2',
  level: 8,
  rows: '8/1,3/3,7/1,4/3,6/2',
  cols: '6/1,7/2,6/2,4/3,5/2',
};

test('solve prints JSON, or a grid', () => {
  const folder = tempFolder();
  const solved = JSON.parse(trigal(folder, `${SOLVE} --json`).stdout);
  expect(Object.keys(solved)).toEqual(['boards', 'odds', 'best', 'value', 'upper', 'proven', 'ms']);
  expect(solved).toMatchObject({ boards: 73, best: 'E2', value: expect.closeTo(0.939624, 6), proven: true });
  expect(trigal(folder, `${SOLVE} --known ....1-....1-11111-....1-....3 --goal coins`).stdout).toMatch(
    /\*0% \+.*\[3\].*Coins on average: 24\.0, proven/s,
  );
  expect(trigal(folder, SOLVE.replace('7/0', '6/0'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('add up to 24'),
  });
  expect(trigal(folder, SOLVE.replace(',7/0', ''))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('five clues'),
  });
});

test('solve --batch answers each line as it comes', async () => {
  const child = spawn(process.execPath, [PROGRAM, 'solve', '--batch'], { env: cleanEnv(tempFolder().root) });
  onTestFinished(() => void child.kill());
  const lines = readline.createInterface({ input: child.stdout });
  const ask = async (request) => {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    return JSON.parse((await once(lines, 'line'))[0]);
  };
  expect(await ask({ ...EXAMPLE, level: 9 })).toEqual({ error: expect.stringContaining('from 1 to 8') });
  expect(await ask({ level: 1 })).toEqual({ error: 'rows is missing.' });
  expect(await ask({ ...EXAMPLE, budget: 0 })).toMatchObject({ boards: 73, proven: true });
  const cutShort = await ask({ ...HARD, board: undefined, budget: 1 });
  expect(cutShort.proven).toBe(false);
  expect(cutShort.upper).toBeGreaterThan(cutShort.value);
});

test('the coach’s thread answers on screen, and keys go on while it searches', async () => {
  const session = start(tempFolder({ 'Ana.txt': saveText('Ana,0,1,0,0,1', HARD.board) }), AT_BOARD);
  await session.see('Level 8');
  await session.type(ADVICE_ON, /★ Flip.*searching/s);
  await session.type(mark('A1', '2'), 'A1 is now marked 2');
  await session.type(flip('A1', 'B1', 'D1', 'E1', 'E3', 'C3', 'B3', 'A3'), 'proven best');
  await session.type([CASH_OUT, KEY.review], 'Verdict');
  expect(await session.quit()).toMatchObject({ exitCode: 0 });
});

test('the coach’s thread drops a search that is cancelled', async () => {
  const latest = new Int32Array(new SharedArrayBuffer(4)).fill(1);
  const worker = new Worker(path.join(path.dirname(PROGRAM), 'coach-worker.js'), { workerData: latest });
  onTestFinished(() => worker.terminate());
  worker.postMessage({
    id: 1,
    question: { kind: 'outlook', position: openingOf(boardOf(HARD.board), 8), goal: 'coins', budgetMs: Infinity },
  });
  // It takes the next question only when it has dropped this one.
  worker.postMessage({ id: 2, question: { kind: 'crack', log: [] } });
  const reports = [];
  for await (const [{ id, answer }] of on(worker, 'message')) {
    Atomics.store(latest, 0, 2);
    if (id === 2) break;
    reports.push(answer.outlook.value);
  }
  // Left alone, it would go on to a proof.
  expect(reports.length).toBeGreaterThan(0);
  expect(reports.filter(({ advice }) => advice?.proven)).toEqual([]);
});

test('a batch line’s keys count in any case', () => {
  const line = JSON.stringify({ ...EXAMPLE, Known: '....1-....1-11111-....1-....3', GOAL: 'Coins' });
  const { status, stdout, stderr } = trigal(tempFolder(), 'solve --batch --budget 0', `${line}\n${line}\n`);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((each) => JSON.parse(each).value),
  ).toEqual([expect.closeTo(24, 6), expect.closeTo(24, 6)]);
  expect([status, stderr]).toEqual([0, '']);
});

test('a batch line with an unknown key gets an error, and every answer repeats its line’s id', () => {
  const lines = [{ knwon: '....1-....1-11111-....1-....3', id: [7] }, { id: null }, {}];
  const input = lines.map((line) => `${JSON.stringify({ ...EXAMPLE, ...line })}\n`).join('');
  const { status, stdout } = trigal(tempFolder(), 'solve --batch', input);
  const [wrong, named, bare] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, wrong]).toEqual([1, { id: [7], error: expect.stringContaining('"knwon" is unknown') }]);
  expect([named.id, named.best, 'id' in bare]).toEqual([null, bare.best, false]);
  expect(trigal(tempFolder(), 'solve --batch', '{"id": 12345678901234567891}').stdout).toMatch(
    /^{"id":12345678901234567891,"error"/,
  );
});

test('solve points to --level any, where all fitting boards weigh the same', () => {
  const solve = (more) => trigal(tempFolder(), `solve --rows 41,41,41,41,51 --cols 41,41,41,41,51 --json ${more}`);
  expect(solve('--level 1').stderr).toContain('set --level to any');
  // The 2 is at E5, and the Voltorbs are any arrangement of one to a line that spares it: 5! - 4!.
  expect(JSON.parse(solve('--level any').stdout)).toMatchObject({ boards: 96, best: 'E5', value: 1 });
  expect(solve('--level any --goal keep')).toMatchObject({ status: 2, stderr: expect.stringContaining('win, coins') });
});

test('solve takes the goals that look past this board, and a streak', () => {
  const solve = (more) =>
    JSON.parse(
      trigal(
        tempFolder(),
        `solve --budget 0 --level 3 --rows 023,042,071,061,061 --cols 043,042,042,070,061 --json ${more}`,
      ).stdout,
    );
  expect(solve('--goal keep')).toMatchObject({ value: expect.closeTo(1, 12), proven: true });
  expect(solve('--goal career --streak 4').value).toBeGreaterThan(solve('--goal career').value);
  expect(trigal(tempFolder(), `${SOLVE} --streak 6`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('from 0 to 5'),
  });
});

test('solve --explain gives its steps in words, in JSON and in a batch', () => {
  const folder = tempFolder();
  const { steps } = JSON.parse(trigal(folder, `${SOLVE} --explain --json`).stdout);
  expect(steps[0]).toEqual({
    rule: 'no-voltorbs',
    line: '3',
    leaves: { A3: '123', B3: '123', C3: '123', D3: '123', E3: '123' },
  });
  expect(steps).toContainEqual({
    rule: 'dead-line',
    line: '2',
    leaves: { A2: 'O1', B2: 'O1', C2: 'O1', D2: 'O1', E2: '1' },
  });
  const lines = [true, false].map((explain) => JSON.stringify({ ...EXAMPLE, explain })).join('\n');
  expect(
    trigal(folder, 'solve --batch --budget 0', lines)
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line).steps),
  ).toEqual([steps, undefined]);
  expect(trigal(folder, `${SOLVE} --explain`).stdout).toContain('1. Row 3 has no Voltorbs');
});

test('deal --no-guess prints boards of the grade asked for', () => {
  const { stdout } = trigal(tempFolder(), 'deal --level 8 --no-guess --grade hard --count 3 --seed 1');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((board) => isOfGrade(boardOf(board), 'hard')),
  ).toEqual([true, true, true]);
});
