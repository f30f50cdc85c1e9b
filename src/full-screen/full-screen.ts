/** The full screen, on whichever terminal, disk and coach it is given. */

import chalk from 'chalk';
import type { Key } from '../../common/keys.ts';
import { originOf, type Size } from '../../common/stage.ts';
import type { ColourDepth } from '../../components/theme.ts';
import type { State } from '../core/state.ts';
import { presentDays } from '../days.ts';
import { runEffect, type World } from '../effects.ts';
import { Store } from '../store.ts';
import { inGlyphs } from '../terminal/ascii.ts';
import { InkView } from '../terminal/ink-view.ts';
import { ScreenWriter } from '../terminal/screen-writer.ts';
import { Display } from './display.tsx';

const MINUTE_MS = 60_000;

/** What the full screen runs on: a real terminal and its data folder, or a page. */
export interface Host extends World {
  readonly depth: ColourDepth;
  readonly speaksUtf8: boolean;
  size(): Size;
  /** Writes the bytes that turn the last frame into this state's. */
  show(bytes: string, state: State): void;
  /** Told of each new state, whether or not it comes to be drawn. */
  onChange?(state: State): void;
  onCrash(error: unknown): void;
}

export class FullScreen {
  readonly store: Store;
  readonly display: Display;

  private readonly writer = new ScreenWriter();
  private isPaintDue = false;

  constructor(
    start: State,
    private readonly host: Host,
  ) {
    this.store = new Store(
      start,
      (effect, dispatch) => runEffect(host, effect, dispatch),
      () => this.paintSoon(),
    );
    // The theme already fits its colours to the terminal. Chalk must not convert them, or drop bold and inverse.
    chalk.level = 3;
    this.display = new Display(this.store, new InkView(), host.depth, host.onCrash);
  }

  /** At the start, and whenever what is on screen can't be trusted. */
  redraw(): void {
    this.writer.forget();
    this.store.dispatch({ type: 'resize', terminal: this.host.size() });
    this.readDate();
  }

  press(key: Key): void {
    this.readDate();
    if (key.name === 'ctrl-l') this.redraw();
    else this.display.press(key);
  }

  /** A timer set for midnight would be late after the computer sleeps, so the date is read each minute and at each key. */
  private readDate(): void {
    const { state, dispatch } = this.store;
    const days = presentDays();
    if (days.today !== state.today || days.latestDay !== state.latestDay) dispatch({ type: 'newDay', days });
    this.host.setTimer('date', MINUTE_MS - (Date.now() % MINUTE_MS), () => this.readDate());
  }

  /** Keys that arrive together are all played before one frame is drawn. */
  private paintSoon(): void {
    this.host.onChange?.(this.store.state);
    if (!this.isPaintDue) queueMicrotask(() => this.paint());
    this.isPaintDue = true;
  }

  private paint(): void {
    this.isPaintDue = false;
    const drawn = this.display.frame();
    const { state } = this.store;
    const frame = inGlyphs(drawn, this.host.speaksUtf8, state.settings.drawing);
    this.host.show(this.writer.update(frame, originOf(state.terminal), this.display.caret), state);
  }
}
