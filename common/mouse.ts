import type { Day } from '../engines/daily/dates.ts';
import type { StatisticsTab } from './menus.ts';
import type { CommandId } from './messages/index.ts';
import type { Offset } from './stage.ts';

/** A report from the terminal, with its cell counted from 0. */
export interface MouseEvent extends Offset {
  readonly button: 'left' | 'right' | 'wheelUp' | 'wheelDown';
  readonly released: boolean;
}

/** A place that a screen's cursor can be put on. */
export interface Point {
  readonly tile?: number;
  /** A row or column of the board, by its clue. */
  readonly line?: number;
  /** A row of the notepad, of a log of guesses, or of the assistant's session. */
  readonly row?: number;
  /** With a `row`, a square of the notepad. */
  readonly digit?: number;
  readonly tab?: StatisticsTab;
  readonly day?: Day;
}

/** What a click does: it moves to a point or a menu's entry, and then runs a command if the screen has it. */
export interface Target {
  readonly point?: Point;
  readonly entry?: number;
  readonly command?: CommandId;
  /** Which mark, digit, hand or direction, by the name of its key. */
  readonly argument?: string;
  /** The command is that of the screen behind the help, which the click closes. */
  readonly closesHelp?: true;
  /** For the right button. */
  readonly right?: Pick<Target, 'command' | 'argument'>;
}
