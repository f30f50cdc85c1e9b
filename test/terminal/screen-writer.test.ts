import xterm from '@xterm/headless';
import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inGlyphs } from '../../src/terminal/ascii.ts';
import { ScreenWriter } from '../../src/terminal/screen-writer.ts';

const chalk = new Chalk({ level: 3 });
const ORIGIN = { left: 0, top: 0 };

async function shown(bytes) {
  const terminal = new xterm.Terminal({ cols: 30, rows: 4, allowProposedApi: true });
  await new Promise((resolve) => terminal.write(bytes, resolve));
  return Array.from({ length: 120 }, (_, index) => {
    const cell = terminal.buffer.active.getLine(Math.floor(index / 30)).getCell(index % 30);
    return [
      cell.getChars() || ' ',
      cell.getFgColor(),
      cell.getBgColor(),
      cell.isBold(),
      cell.isDim(),
      cell.isInverse(),
    ].join();
  });
}

test('after any run of frames the terminal shows the last one', async () => {
  const styles = [
    chalk,
    chalk.bold,
    chalk.dim.red,
    chalk.inverse.bold,
    chalk.hex('#123456').bgAnsi256(40),
    chalk.bgRedBright,
  ];
  const span = fc
    .tuple(fc.constantFrom(...styles), fc.constantFrom('a', 'bc', '  ', '░═', '李', 'é'))
    .map(([style, text]) => style(text));
  const frame = fc.array(
    fc.array(span, { maxLength: 8 }).map((spans) => spans.join('')),
    { maxLength: 4 },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(frame, { minLength: 1, maxLength: 5 }), async (frames) => {
      const writer = new ScreenWriter();
      const bytes = frames.map((lines) => writer.update(lines.join('\n'), ORIGIN)).join('');
      expect(await shown(bytes)).toEqual(await shown(frames.at(-1).join('\r\n')));
    }),
  );
});

test('only what changed is written', () => {
  const writer = new ScreenWriter();
  writer.update('first\nsecond', ORIGIN);
  expect(writer.update('first\nsecond', ORIGIN)).toBe('');
  expect(writer.update('first\nsecund', ORIGIN)).toBe('\x1b[?2026h\x1b[2;4Hu\x1b[?2026l');
});

test('ASCII keeps every width', () => {
  expect(inGlyphs('╔═╗ ¡Récord! 李 Σ', false, 'unicode')).toBe('#=#  Record! ?? S');
  expect(inGlyphs('╔═╗ ¡Récord! 李 Σ ❯✓★○▀▄', true, 'ascii')).toBe('#=# ¡Récord! 李 S >v*o"=');
});

test('a bright colour is left by a reset, since the Linux console would keep it as bold', () => {
  const bytes = new ScreenWriter().update(chalk.redBright('a') + chalk.green('b'), ORIGIN);
  expect(bytes).toContain('a\x1b[0;32m');
});
