import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { range } from '../engines/lists.ts';
import { BOARD, saveText } from '../test/support/boards.ts';
import { withDataFolder } from '../test/support/data-folder.ts';
import { cleanEnv, PROGRAM, Session } from '../test/support/session.ts';
import { heading, ms, nextFrame, quantile, report, timed } from './measuring.ts';

const RUNS = 15;
/**
 * Each command's target, as a multiple of the time of `node -e 0`. Those that read saves or deal a day get more.
 * `voltorb` and `solve` have none: they load the reducer or the coach, which no one feels at a prompt.
 */
const LINE_COMMANDS = {
  '--version': 4,
  voltorb: null,
  toque: 4,
  'rpsls rock': 4,
  'deal --level 8': 4,
  'crack 12345=1/1': 4,
  'solve --level 1 --rows 6/1,3/2,5/0,5/1,5/2 --cols 2/3,6/1,5/1,4/1,7/0': null,
  // A Monday and a Sunday, whose board takes the longest to find.
  'daily --date 2026-12-21': 6,
  'daily --date 2026-12-27': 6,
  'players list': 6,
};

async function firstFrameMs(root: string, args: string[]): Promise<number> {
  const [session, spawning] = timed(() => new Session(root, args));
  const frame = await nextFrame(session);
  await session.quit();
  return spawning + frame.ms;
}

export function benchStartUp(): Promise<void> {
  heading(`Start-up: medians of ${RUNS} interleaved runs, with saved settings`);
  return withDataFolder({ 'Ana.txt': saveText('Ana,1240,12,7,288,4', BOARD) }, async (root) => {
    fs.writeFileSync(path.join(root, 'settings.json'), '{"version":1,"language":"es"}');
    const piped = (args: string[]) => async (): Promise<number> =>
      timed(() => spawnSync(process.execPath, args, { env: cleanEnv(root), input: '' }))[1];
    const subjects: [name: string, limit: number | null, run: () => Promise<number>][] = [
      ['node -e 0', 1, piped(['-e', '0'])],
      ['first frame', 7, () => firstFrameMs(root, [])],
      ['first frame, straight to the board', 9, () => firstFrameMs(root, ['--player', 'Ana', '--game', 'voltorb'])],
      ...Object.entries(LINE_COMMANDS).map(([line, limit]): (typeof subjects)[number] => [
        `trigal ${line.slice(0, 23)}`,
        limit,
        piped([PROGRAM, ...line.split(' ')]),
      ]),
    ];
    const samples = subjects.map((): number[] => []);
    for (const _ of range(RUNS)) for (const [index, [, , run]] of subjects.entries()) samples[index].push(await run());
    const [base, ...medians] = samples.map((times) => quantile(times, 0.5));
    report('node -e 0', ms(base));
    for (const [index, [name, limit]] of subjects.slice(1).entries()) {
      const figure = `${ms(medians[index])}, ${(medians[index] / base).toFixed(1)}×`;
      report(name, figure, limit === null ? undefined : [`${limit}×`, medians[index] <= limit * base]);
    }
  });
}
