import { plainly } from '../characters.ts';
import { fail, ok, type Result } from '../result.ts';
import { COLUMN_LETTERS, SIDE, type Value, valueOfSymbol } from './board.ts';

export type SpokenCommand =
  | { readonly verb: 'flip'; readonly tile: number }
  | { readonly verb: 'mark'; readonly tile: number; readonly marks: readonly Value[] }
  | { readonly verb: 'row' | 'column'; readonly line: number }
  | { readonly verb: 'board' | 'hint' | 'cash' | 'new' | 'help' | 'quit' };

export type Verb = SpokenCommand['verb'];

/** `verb` is the command whose arguments are wrong; `null` if there is no such command. */
export interface Misheard {
  readonly verb: Verb | null;
}

const WORDS: Readonly<Record<Verb, string>> = {
  flip: 'flip voltear voltea girar gira',
  mark: 'mark marcar marca',
  row: 'row fila',
  column: 'column col columna',
  board: 'board tablero',
  hint: 'hint pista',
  cash: 'cash cashout cobrar cobra',
  new: 'new nueva nuevo otra',
  help: 'help ayuda ?',
  quit: 'quit exit salir',
};
const VERBS = Object.keys(WORDS) as Verb[];

const columnNamed = (letter: string): number => COLUMN_LETTERS.indexOf(letter.toUpperCase());

/** `b3`, `b 3` or `3b`, and what follows it. */
function tileIn(text: string): [tile: number, rest: string] | null {
  const found = /^(?:([a-e]) ?([1-5])|([1-5]) ?([a-e]))\b ?(.*)$/.exec(text);
  return found && [(Number(found[2] ?? found[3]) - 1) * SIDE + columnNamed(found[1] ?? found[4]), found[5]];
}

function withArguments(verb: Verb, text: string): SpokenCommand | null {
  const [tile, rest] = tileIn(text) ?? [null, ''];
  switch (verb) {
    case 'flip':
      return tile !== null && rest === '' ? { verb, tile } : null;
    case 'mark': {
      const symbols = [...rest.replaceAll('voltorb', 'o').replaceAll(' ', '')];
      const marks = symbols.flatMap((symbol) => valueOfSymbol(symbol) ?? []);
      return tile !== null && marks.length > 0 && marks.length === symbols.length
        ? { verb, tile, marks: [...new Set(marks)] }
        : null;
    }
    case 'row':
      return /^[1-5]$/.test(text) ? { verb, line: Number(text) - 1 } : null;
    case 'column':
      return /^[a-e]$/.test(text) ? { verb, line: SIDE + columnNamed(text) } : null;
    default:
      return text === '' || (verb === 'cash' && text === 'out') ? { verb } : null;
  }
}

/** Reads one line of the line game, in either language. */
export function parseSpokenCommand(line: string): Result<SpokenCommand, Misheard> {
  const words = plainly(line)
    .split(/[\s,.]+/)
    .filter(Boolean);
  const verb = VERBS.find((each) => WORDS[each].split(' ').includes(words[0])) ?? null;
  const command = withArguments(verb ?? 'flip', words.slice(verb ? 1 : 0).join(' '));
  return command ? ok(command) : fail({ verb });
}
