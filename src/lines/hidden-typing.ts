/**
 * Typing that doesn't show, for the secrets of two people at one keyboard. Node's readline could hide it only by
 * editing every line itself, with escape sequences that a screen reader speaks.
 */

import type { State } from '../core/state.ts';
import { tableOf } from '../core/table.ts';

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const CTRL_U = '\x15';

/** Node can turn a terminal's echo off only together with its line editing. */
export function setEcho(state: State): void {
  const isSecret = tableOf(state).prompt?.takes === 'secret';
  if (process.stdin.isTTY && process.stdin.isRaw !== isSecret) process.stdin.setRawMode(isSecret);
}

/** The standard input. While typing is hidden, this does the terminal's work of Enter, erasing and Ctrl-C. */
export async function* typedInput(): AsyncGenerator<Buffer> {
  let line = '';
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if (!process.stdin.isRaw) {
      yield chunk;
      continue;
    }
    for (const key of chunk.toString()) {
      if (key === CTRL_C || key === CTRL_D) return;
      if (key === '\r' || key === '\n') {
        yield Buffer.from(`${line}\n`);
        line = '';
      } else if (key === CTRL_U) line = '';
      else line = key === '\x7f' || key === '\b' ? line.slice(0, -1) : line + key;
    }
  }
}
