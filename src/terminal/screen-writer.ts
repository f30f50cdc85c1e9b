import type { Offset } from '../../common/stage.ts';
import { type Cell, cellsOf, isNarrow, PLAIN, type Style, transition } from './cells.ts';

/** Neighbouring cells of one style that must be written. */
interface Run {
  readonly row: number;
  readonly column: number;
  text: string;
}

const BLANK: Cell = { char: ' ', style: PLAIN };
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
const CLEAR = '\x1b[0m\x1b[2J';

function collectChanges(runs: Map<Style, Run[]>, row: number, before: Cell[], after: Cell[]): void {
  for (let column = 0; column < Math.max(before.length, after.length); column++) {
    const old = before[column] ?? BLANK;
    const { char, style } = after[column] ?? BLANK;
    if (old.char === char && old.style === style) continue;
    const ofStyle = runs.get(style) ?? [];
    runs.set(style, ofStyle);
    const last = ofStyle.at(-1);
    if (last?.row === row && last.column + last.text.length === column) last.text += char;
    else ofStyle.push({ row, column, text: char });
  }
}

/** Brings the terminal from the last frame to the next by writing only the cells that changed. */
export class ScreenWriter {
  /** `null` when what the terminal shows is not known. */
  private shown: string[] | null = null;
  private offset: Offset = { left: 0, top: 0 };
  private pen: Style = PLAIN;
  /** The last sequence that placed and showed the cursor, or hid it. */
  private cursor = HIDE_CURSOR;

  /** After a resize or a suspension the terminal may show anything. */
  forget(): void {
    this.shown = null;
  }

  /** The bytes that draw `frame` at `offset`, with the cursor at `caret` in it; none if it is already there. */
  update(frame: string, offset: Offset, caret: Offset | null = null): string {
    if (offset.left !== this.offset.left || offset.top !== this.offset.top) this.forget();
    this.offset = offset;
    const lines = frame.split('\n');
    const shown = this.shown ?? [];
    const runs = new Map<Style, Run[]>();
    let bytes = this.shown ? '' : CLEAR;
    for (let row = 0; row < Math.max(lines.length, shown.length); row++) {
      const before = shown[row] ?? '';
      const after = lines[row] ?? '';
      if (before === after) continue;
      // Terminals disagree on the width of emoji and of some scripts, so such a line is written whole.
      if (isNarrow(before + after)) collectChanges(runs, row, cellsOf(before), cellsOf(after));
      else bytes += this.wholeLine(row, cellsOf(after));
    }
    // Style by style, since a change of colour is five times as long as a move of the cursor.
    for (const [style, ofStyle] of runs) {
      bytes += this.restyle(style) + ofStyle.map(({ row, column, text }) => this.moveTo(row, column) + text).join('');
    }
    const cursor = caret ? this.moveTo(caret.top, caret.left) + SHOW_CURSOR : HIDE_CURSOR;
    if (cursor !== this.cursor || (caret && bytes !== '')) bytes += cursor;
    this.cursor = cursor;
    this.shown = lines;
    return bytes === '' ? '' : BEGIN_UPDATE + bytes + this.restyle(PLAIN) + END_UPDATE;
  }

  private moveTo(row: number, column: number): string {
    return `\x1b[${this.offset.top + row + 1};${this.offset.left + column + 1}H`;
  }

  private restyle(style: Style): string {
    const sequence = transition(this.pen, style);
    this.pen = style;
    return sequence;
  }

  private wholeLine(row: number, cells: Cell[]): string {
    return `${this.moveTo(row, 0)}${this.restyle(PLAIN)}\x1b[2K${cells.map(({ char, style }) => this.restyle(style) + char).join('')}`;
  }
}
