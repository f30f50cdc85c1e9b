import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { TODAY } from './boards.ts';
import { cleanEnv, PROGRAM, Session, type SessionOptions } from './session.ts';

export const AT_BOARD = ['--player', 'Ana', '--game', 'voltorb'];

/**
 * The environment in which the built program can't tell a slow machine from a fast one. With the `clock` stopped it
 * is always `TODAY`, and no search runs out of time. With the `timers`, nothing stops waiting. The `coach` never answers.
 */
export function stopped(...parts: ('clock' | 'timers' | 'coach')[]) {
  const preload = fileURLToPath(new URL('stopped.cjs', import.meta.url));
  return {
    NODE_OPTIONS: `--require ${JSON.stringify(preload)}`,
    TEST_STOPPED: parts.join(),
    // Before tomorrow has begun anywhere.
    TEST_NOW: `${TODAY}T06:00`,
    TZ: 'UTC',
  };
}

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
    timeout: 240_000,
  });
  return { status, stdout, stderr };
}
