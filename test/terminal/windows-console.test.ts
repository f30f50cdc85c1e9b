import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Terminal } from '../../src/terminal/terminal.ts';

// Ctrl-Break, a closed window, and Ctrl-C where it is not a key.
test.each(['SIGBREAK', 'SIGHUP', 'SIGINT'])('on Windows, %s gives the console back and ends the program', (signal) => {
  const finish = vi.fn(() => 0);
  const write = vi.fn();
  const setRawMode = vi.fn();
  const kill = vi.fn();
  const windows = Object.assign(new EventEmitter(), {
    platform: 'win32',
    pid: 7,
    kill,
    stdin: Object.assign(new EventEmitter(), { setRawMode }),
    stdout: Object.assign(new EventEmitter(), { write }),
  });
  onTestFinished(() => vi.unstubAllGlobals());
  vi.stubGlobal('process', windows);
  new Terminal({ redraw: () => {}, finish }).start();
  windows.emit(signal);
  vi.unstubAllGlobals();
  expect(write).toHaveBeenLastCalledWith(expect.stringContaining('\x1b[?25h\x1b[?1049l'));
  expect(setRawMode).toHaveBeenLastCalledWith(false);
  expect(finish).toHaveBeenCalledOnce();
  expect(kill.mock.calls).toEqual([[7, 'SIGTERM']]);
});
