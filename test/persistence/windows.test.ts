import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { CATALOGUES } from '../../common/messages/index.ts';
import { digestOfName } from '../../src/persistence/file-names.ts';
import { must, saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';

vi.mock('node:child_process');

const { platform } = process;
const LOCKED_AT = Date.UTC(2026, 0, 1);
const refusal = (code) => Object.assign(new Error(code), { code });

beforeEach(() => {
  Object.defineProperty(process, 'platform', { value: 'win32' });
  vi.resetModules();
  vi.mocked(execFileSync).mockReset();
  // As for a protected process.
  vi.spyOn(process, 'kill').mockImplementation(() => {
    throw refusal('EPERM');
  });
});

afterEach(() => {
  Object.defineProperty(process, 'platform', { value: platform });
  vi.restoreAllMocks();
});

function lockedFolder() {
  const folder = tempFolder({ 'Ana.txt': saveText() });
  fs.mkdirSync(folder.locks);
  fs.writeFileSync(path.join(folder.locks, `${digestOfName('Ana.txt')}.4-${LOCKED_AT}.lock`), '');
  return folder;
}

const players = async () => (await import('../../src/persistence/open-player.ts')).OpenPlayer;

test('a stale lock whose id has gone to a protected process locks nobody out', async () => {
  // Get-Process is refused the start time of such a process; CIM tells it.
  vi.mocked(execFileSync).mockImplementation((_, args) =>
    args.at(-1).includes('Get-CimInstance') ? '2026-01-02T08:00:00.1234567+01:00\r\n' : '',
  );
  expect((await players()).open(lockedFolder(), 'Ana.txt').ok).toBe(true);
});

test('when PowerShell times out the lock stands, it is asked once, and the message has the remedy', async () => {
  vi.mocked(execFileSync).mockImplementation(() => {
    throw refusal('ETIMEDOUT');
  });
  const folder = lockedFolder();
  const { error } = (await players()).open(folder, 'Ana.txt');
  expect(CATALOGUES.en.problem(error)).toContain(`if it isn’t Trigal, empty ${folder.locks}.`);
  expect(vi.mocked(execFileSync).mock.calls).toEqual([
    ['powershell', expect.any(Array), expect.objectContaining({ timeout: 4000 })],
  ]);
});

test('making a player beside an open one launches nothing', async () => {
  expect(must((await players()).create(lockedFolder(), 'Bo')).unsaved).toBeNull();
  expect(execFileSync).not.toHaveBeenCalled();
});

/** Windows gives the same error for a file that is held open and for one that may not be changed. */
function refuseRenames(times) {
  const rename = fs.renameSync;
  let left = times;
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (left-- > 0) throw refusal('EPERM');
    rename(from, to);
  });
}

const CHANGES = {
  saving: async (folder) => {
    const { player, profile } = must((await players()).open(folder, 'Ana.txt'));
    return player.save(profile);
  },
  deleting: async (folder) => (await import('../../src/persistence/trash.ts')).deletePlayer(folder, 'Ana.txt'),
};

describe.each(Object.keys(CHANGES))('%s', (change) => {
  const refused = change === 'saving' ? 'Ana.txt.json' : 'Ana.txt';

  test('waits for a scanner that holds the file for a moment', async () => {
    const folder = tempFolder({ 'Ana.txt': saveText() });
    refuseRenames(3);
    expect((await CHANGES[change](folder)).ok).toBe(true);
  });

  test('says that another program holds the file', async () => {
    const folder = tempFolder({ 'Ana.txt': saveText() });
    refuseRenames(Number.POSITIVE_INFINITY);
    const { error } = await CHANGES[change](folder);
    expect(CATALOGUES.en.problem(error)).toBe(`${refused}: another program has it open.`);
    expect(CATALOGUES.es.problem(error)).toBe(`${refused}: otro programa lo tiene abierto.`);
    expect(folder.read()).toBe(saveText());
  });

  test('says that permission is denied if the file may not be written', async () => {
    const folder = tempFolder({ 'Ana.txt': saveText() });
    refuseRenames(Number.POSITIVE_INFINITY);
    const open = fs.openSync;
    vi.spyOn(fs, 'openSync').mockImplementation((file, flags, mode) => {
      if (flags === 'r+') throw refusal('EPERM');
      return open(file, flags, mode);
    });
    expect(CATALOGUES.en.problem((await CHANGES[change](folder)).error)).toBe(`${refused}: permission denied.`);
  });
});

test('making a player waits for a scanner that holds the new file for a moment', async () => {
  const folder = tempFolder();
  vi.spyOn(fs, 'unlinkSync').mockImplementationOnce(() => {
    throw refusal('EBUSY');
  });
  expect(must((await players()).create(folder, 'Bo')).unsaved).toBeNull();
  expect(folder.names('saves')).toEqual(['Bo.txt']);
});
