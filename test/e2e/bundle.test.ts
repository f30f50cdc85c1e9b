import xterm from '@xterm/headless';
import chalk from 'chalk';
import { beforeAll, expect, test } from 'vitest';
import { range } from '../../engines/lists.ts';
import { saveSettings } from '../../src/persistence/settings.ts';
import { savesOfTour, TOUR, visit } from '../screens/tour.ts';
import { must } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { start, stopped } from '../support/program.ts';
import { linesOf } from '../support/session.ts';

beforeAll(() => {
  const { level } = chalk;
  chalk.level = 3;
  return () => {
    chalk.level = level;
  };
});

/** Each row as runs of text, each after its style. A blank shows only its background. */
function styledRows(terminal) {
  return linesOf(terminal).map((line) => {
    let pen = '';
    const cells = range(terminal.cols).map((column) => {
      const cell = line.getCell(column);
      const char = cell.getChars() || ' ';
      const ink =
        char === ' ' && !cell.isInverse() ? [] : [cell.getFgColor(), cell.isBold(), cell.isDim(), cell.isInverse()];
      const style = `<${[cell.getBgColor(), ...ink]}>`;
      const changed = style !== pen;
      pen = style;
      return changed ? style + char : char;
    });
    // A file in the trash has the time in its name.
    return cells.join('').replace(/\d{8}T\d{9}Z/, 'TIME');
  });
}

// The bundle swaps parts of Ink for faster ones, and writes only the cells that change.
test.each(Object.keys(TOUR))('the built program shows %s as plain Ink does, colours included', async (name) => {
  const options = { name: 'Ana 李é' };
  const { player, steps, unanswered } = TOUR[name];
  const plain = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const { frame } = visit(TOUR[name], options);
  await new Promise((resolve) => plain.write(frame.replaceAll('\n', '\r\n'), resolve));
  const expected = styledRows(plain);
  const folder = tempFolder(savesOfTour(options));
  must(saveSettings(folder, { animations: false }));
  const session = start(folder, ['--seed', '1', ...(player ? ['--player', options.name] : [])], {
    env: unanswered ? stopped('clock', 'coach') : stopped('clock'),
  });
  await session.see('TRIGAL');
  await session.press(steps);
  // On a timeout, the comparison below shows what differs.
  await session.see(() => styledRows(session.terminal).join() === expected.join()).catch(() => {});
  expect(styledRows(session.terminal)).toEqual(expected);
});
