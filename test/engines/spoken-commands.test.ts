import { expect, test } from 'vitest';
import { parseSpokenCommand } from '../../engines/voltorb/spoken-command.ts';
import { must } from '../support/boards.ts';

const B3 = 11;

test.each([
  [{ verb: 'flip', tile: B3 }, ['B3', 'b 3', '3b', '3, B.', 'Ｂ３', 'flip B3', 'voltea b3', 'girar  3 b']],
  [{ verb: 'flip', tile: 0 }, ['a1']],
  [{ verb: 'flip', tile: 24 }, ['e5']],
  [{ verb: 'mark', tile: B3, marks: [0, 1] }, ['mark B3 O 1', 'marca b3 01', 'marcar 3b voltorb, 1, 1']],
  [{ verb: 'row', line: 2 }, ['row 3', 'fila 3']],
  [{ verb: 'column', line: 6 }, ['column B', 'col b', 'columna b']],
  [{ verb: 'board' }, ['board', 'tablero', '. board']],
  [{ verb: 'hint' }, ['hint', 'pista']],
  [{ verb: 'cash' }, ['cash', 'cash out', 'cashout', 'cobrar']],
  [{ verb: 'new' }, ['new', 'nueva', 'otra']],
  [{ verb: 'help' }, ['help', 'ayuda', '?']],
  [{ verb: 'quit' }, ['quit', 'exit', 'SALIR']],
])('%j is said as %j', (command, lines) => {
  expect(lines.map((line) => must(parseSpokenCommand(line)))).toEqual(lines.map(() => command));
});

test.each([
  [null, ['', 'dance', 'f3', 'b6', 'b33', 'xb3', 'b3 x']],
  ['flip', ['flip', 'flip z9', 'flip b3 now']],
  ['mark', ['mark', 'mark b3', 'mark b3 4', 'mark b3 1 x', 'mark b31', 'mark o']],
  ['row', ['row', 'row 6', 'row 12', 'row b']],
  ['column', ['column', 'column f', 'column ab', 'column 2']],
  ['cash', ['cash in']],
  ['quit', ['quit out']],
])('a line that is not understood names its command, %s: %j', (verb, lines) => {
  expect(lines.map((line) => parseSpokenCommand(line).error)).toEqual(lines.map(() => ({ verb })));
});
