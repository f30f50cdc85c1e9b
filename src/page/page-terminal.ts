/** xterm.js, filling the window with letters as large as they can be. */

import { Terminal } from '@xterm/xterm';
import { fitsIn, LEAST_SIZE, type Offset, type Size, STAGE_SIZES } from '../../common/stage.ts';

/** In pixels. A larger stage is taken only if its letters are at least this large. */
const READABLE_FONT = 14;
const FONT_STEP = 0.25;
const FONTS = 'Blocks, "DejaVu Sans Mono", Menlo, Consolas, monospace';
const PAPERS = {
  dark: { background: '#18181c', foreground: '#dcdcdc', cursor: '#dcdcdc' },
  light: { background: '#ffffff', foreground: '#1e1e1e', cursor: '#1e1e1e' },
};
export type Paper = keyof typeof PAPERS;

/**
 * xterm.js makes anew every row from the first that changed to the last, and laying those out again is a third of a
 * tap's time. So a row keeps what it has if the new content is the same.
 */
function keepIfUnchanged(row: Element): void {
  row.replaceChildren = (...spans: Node[]): void => {
    const shown = row.childNodes;
    const isSame = spans.length === shown.length && spans.every((span, index) => span.isEqualNode(shown[index]));
    if (!isSame) Element.prototype.replaceChildren.apply(row, spans);
  };
}

export class PageTerminal {
  private readonly xterm = new Terminal({
    fontFamily: FONTS,
    fontSize: READABLE_FONT,
    cursorInactiveStyle: 'bar',
  });
  private paper: Paper | null = null;

  constructor(private readonly element: HTMLElement) {
    this.xterm.open(element);
    // As on a real terminal: the alternate screen, whose rows keep their place in a resize; no cursor; no wrapping.
    this.xterm.write('\x1b[?1049h\x1b[?25l\x1b[?7l');
  }

  get size(): Size {
    return { columns: this.xterm.cols, rows: this.xterm.rows };
  }

  write(bytes: string): void {
    // xterm.js reads at once only what follows the user's input. Otherwise it waits, and may miss a frame.
    this.xterm.input('');
    this.xterm.write(bytes);
  }

  setPaper(paper: Paper): void {
    if (paper === this.paper) return;
    this.paper = paper;
    this.xterm.options.theme = PAPERS[paper];
    document.documentElement.style.colorScheme = paper;
    document.body.style.background = PAPERS[paper].background;
  }

  /** Picks the largest stage that stays readable, and then the largest letters that leave room for it. */
  fit(): void {
    const readable = this.roomWith(READABLE_FONT);
    const stage = STAGE_SIZES.findLast((each) => fitsIn(readable, each)) ?? LEAST_SIZE;
    const growth = Math.min((readable.columns + 1) / stage.columns, (readable.rows + 1) / stage.rows);
    // A cell is rounded to whole pixels, so the size that the proportion gives may be too large.
    let font = Math.floor((READABLE_FONT * growth) / FONT_STEP) * FONT_STEP;
    while (font > 1 && !fitsIn(this.roomWith(font), stage)) font -= FONT_STEP;
    const { columns, rows } = this.roomWith(font);
    this.xterm.resize(columns, rows);
    this.element.querySelectorAll('.xterm-rows > div').forEach(keepIfUnchanged);
  }

  cellAt({ clientX, clientY }: MouseEvent): Offset {
    const { left, top, width, height } = this.drawnArea();
    return {
      left: Math.floor(((clientX - left) / width) * this.xterm.cols),
      top: Math.floor(((clientY - top) / height) * this.xterm.rows),
    };
  }

  private drawnArea(): DOMRect {
    return (this.element.querySelector('.xterm-screen') ?? this.element).getBoundingClientRect();
  }

  /** Sets the size of the letters, and tells how many fit. */
  private roomWith(fontSize: number): Size {
    this.xterm.options.fontSize = fontSize;
    const { width, height } = this.drawnArea();
    return {
      columns: Math.floor((this.element.clientWidth * this.xterm.cols) / width),
      rows: Math.floor((this.element.clientHeight * this.xterm.rows) / height),
    };
  }
}
