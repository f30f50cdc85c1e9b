import { describe, expect, test } from 'vitest';
import { BOARD, saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { AT_BOARD, start, trigal } from '../support/program.ts';
import { CASH_OUT, flip, KEY } from '../support/steps.ts';

describe.each(['ACCESSIBLE', 'INK_SCREEN_READER'])('%s', (variable) => {
  // With no terminal the full screen is refused, and the plain lines end quietly with their input.
  const statusWith = (value) => trigal(tempFolder(), [], '', { [variable]: value }).status;

  test.each(['1', 'true', 'Yes'])('=%s asks for plain lines', (value) => expect(statusWith(value)).toBe(0));
  test.each(['', '0', 'FALSE', 'no', 'off'])('=%s does not', (value) => expect(statusWith(value)).toBe(1));
});

test('the share screen leaves the mouse to the terminal, so that its text can be selected', async () => {
  const session = start(tempFolder({ 'Ana.txt': saveText('Ana,0,1,0,0,1', BOARD) }), AT_BOARD);
  const takesMouse = () => session.output.lastIndexOf('\x1b[?1000h') > session.output.lastIndexOf('\x1b[?1000l');
  await session.see('Level 1');
  await session.type([flip('B1'), CASH_OUT, KEY.share], 'Trigal · Giravoltorb');
  expect(takesMouse()).toBe(false);
  await session.see('was asked to');
  expect(session.screen).toMatch(/^ +Level 1: stopped · no help *$/m);
  await session.type(KEY.enter, 'share');
  expect(takesMouse()).toBe(true);
});
