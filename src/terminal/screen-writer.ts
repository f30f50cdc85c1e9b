import { type Cell, cellsOf, looksTheSame, PLAIN, type Style, transition } from './cells.ts';
import { isNarrow } from './narrow.ts';

export interface Offset {
  readonly left: number;
  readonly top: number;
}

const BLANK: Cell = { char: ' ', style: PLAIN };
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const CLEAR = '\x1b[0m\x1b[2J';

/** Brings the terminal from the last frame to the next by writing only the cells that changed. */
export class ScreenWriter {
  /** `null` when what the terminal shows is not known. */
  private shown: string[] | null = null;
  private offset: Offset = { left: 0, top: 0 };
  private pen: Style = PLAIN;

  /** After a resize or a suspension the terminal may show anything. */
  forget(): void {
    this.shown = null;
  }

  /** The bytes that draw `frame` at `offset`; none if it is already there. */
  update(frame: string, offset: Offset): string {
    if (offset.left !== this.offset.left || offset.top !== this.offset.top) this.forget();
    this.offset = offset;
    const lines = frame.split('\n');
    const shown = this.shown ?? [];
    let bytes = this.shown ? '' : CLEAR;
    for (let row = 0; row < Math.max(lines.length, shown.length); row++) {
      const [before, after] = [shown[row] ?? '', lines[row] ?? ''];
      if (before !== after) bytes += this.updateLine(row, cellsOf(before), cellsOf(after));
    }
    this.shown = lines;
    return bytes === '' ? '' : BEGIN_UPDATE + bytes + this.restyle(PLAIN) + END_UPDATE;
  }

  private restyle(style: Style): string {
    const sequence = transition(this.pen, style);
    this.pen = style;
    return sequence;
  }

  private updateLine(row: number, before: Cell[], after: Cell[]): string {
    const moveTo = (column: number): string => `\x1b[${this.offset.top + row + 1};${this.offset.left + column + 1}H`;
    const paint = (cell: Cell): string => this.restyle(cell.style) + cell.char;

    // Terminals disagree on the width of emoji and of some scripts, so such a line is written whole.
    if (![before, after].every((cells) => isNarrow(cells.map(({ char }) => char).join('')))) {
      return `${moveTo(0)}${this.restyle(PLAIN)}\x1b[2K${after.map(paint).join('')}`;
    }
    let bytes = '';
    let cursor = -1;
    for (let column = 0; column < Math.max(before.length, after.length); column++) {
      const cell = after[column] ?? BLANK;
      if (looksTheSame(cell, before[column] ?? BLANK)) continue;
      if (cursor !== column) bytes += cursor < 0 ? moveTo(column) : `\x1b[${column - cursor}C`;
      bytes += paint(cell);
      cursor = column + 1;
    }
    return bytes;
  }
}
