import { spawnSync } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { cleanEnv, PROGRAM, Session, type SessionOptions } from './session.ts';

export const AT_BOARD = ['--player', 'Ana', '--game', 'voltorb'];

/** Starts the built program in a pseudo-terminal, for as long as the test lasts. */
export function start(folder: { root: string }, args: string[] = [], options?: SessionOptions) {
  const session = new Session(folder.root, args, options);
  onTestFinished(async () => {
    await session.kill();
  });
  return session;
}

/** Runs the built program through pipes. */
export function trigal(folder: { root: string }, args: string | string[], input: string | Buffer = '', env = {}) {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...words], {
    input,
    env: cleanEnv(folder.root, env),
    encoding: 'utf8',
    // A program that hangs would otherwise hang the whole run.
    timeout: 50_000,
  });
  return { status, stdout, stderr };
}
