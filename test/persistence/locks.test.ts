import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lockPlayer } from '../../src/persistence/locks.ts';
import { SELF } from '../../src/persistence/processes.ts';
import { tempFolder } from '../support/folders.ts';

vi.mock('../../src/persistence/processes.ts', async (original) => ({ ...(await original()), isAlive: () => true }));

test('a rival that claims between the look and the claim is seen, and keeps the lock', () => {
  const folder = tempFolder();
  fs.mkdirSync(folder.locks);
  const open = fs.openSync;
  const spy = vi.spyOn(fs, 'openSync').mockImplementationOnce((claim, flags) => {
    fs.closeSync(open(claim.replace(SELF, '77-1'), flags));
    return open(claim, flags);
  });
  onTestFinished(() => spy.mockRestore());
  expect(lockPlayer(folder, 'Ana.txt').error).toMatchObject({ kind: 'inUse', pid: 77 });
  expect(folder.names('locks')).toEqual([expect.stringContaining('.77-1.')]);
});
