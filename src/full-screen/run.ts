import chalk from 'chalk';
import { CATALOGUES } from '../../common/messages/index.ts';
import { DEFAULT_SETTINGS } from '../../common/settings.ts';
import { originOf, USUAL_SIZE } from '../../common/stage.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import type { Place } from '../../engines/players/waiting.ts';
import { APP } from '../app.ts';
import type { Context } from '../cli/context.ts';
import { warn } from '../cli/output.ts';
import { CoachThread } from '../coach-thread/coach-thread.ts';
import { initialState } from '../core/steps.ts';
import { hasRoom } from '../core/table.ts';
import { leave, runEffect, timers, type World } from '../effects.ts';
import { PersistenceAdapter } from '../persistence/adapter.ts';
import { clearLeftovers } from '../persistence/files.ts';
import { hasPlayers, lastPlayerIn } from '../persistence/save-files.ts';
import { readSettings } from '../persistence/settings.ts';
import { Store } from '../store.ts';
import { presentDays } from '../system.ts';
import { inGlyphs } from '../terminal/ascii.ts';
import { colourDepth, speaksUtf8, usualDrawing } from '../terminal/capabilities.ts';
import { InkView } from '../terminal/ink-view.ts';
import { listenToKeys } from '../terminal/keyboard.ts';
import { ScreenWriter } from '../terminal/screen-writer.ts';
import { Terminal } from '../terminal/terminal.ts';
import { Display } from './display.tsx';

const MINUTE_MS = 60_000;

interface Shortcut {
  /** The save to open without asking. */
  readonly file?: string;
  readonly game?: Place | 'assistant';
}

/**
 * Joins the store, the disk and the terminal, which then run until the player or a signal ends the process.
 * Returns a problem, with the terminal untouched, if the shortcut's player can't be opened.
 */
export function runFullScreen({ folder, random, language }: Context, { file, game }: Shortcut): PlayerProblem | null {
  clearLeftovers(folder);
  const disk = new PersistenceAdapter(folder);
  const opened = file === undefined ? null : disk.perform({ type: 'open', file });
  if (opened?.type === 'refused') return opened.problem;

  const stored = readSettings(folder);
  const settings = { ...DEFAULT_SETTINGS, drawing: usualDrawing(process.env), ...stored.settings, language };

  const writer = new ScreenWriter();
  const unicode = speaksUtf8(process.env);
  const shared = new Set<string>();
  const noticesRaised = new Set<StorageNotice>();
  const noticesShown = new Set<StorageNotice>();
  let paintPending = false;

  const world: World = {
    disk,
    coach: new CoachThread(),
    setTimer: timers(),
    share: (text) => {
      shared.add(text);
      terminal.copy(text);
    },
    suspend: () => terminal.suspend(),
    quit: () => terminal.end(),
  };

  const paint = (): void => {
    paintPending = false;
    const offset = originOf(store.state.terminal);
    // Mouse reporting stops the terminal from selecting text, so it is off on the share screen.
    terminal.reportMouse(store.state.settings.mouse && store.state.screen.kind !== 'share');
    const frame = display.frame();
    const [onShow] = store.state.notices;
    if (onShow && !store.state.unsaved && hasRoom(store.state)) noticesShown.add(onShow);
    terminal.write(writer.update(inGlyphs(frame, unicode, store.state.settings.drawing), offset, display.caret));
  };

  // Keys that arrive together are all played before one frame is drawn.
  const paintSoon = (): void => {
    for (const notice of store.state.notices) noticesRaised.add(notice);
    if (!paintPending) queueMicrotask(paint);
    paintPending = true;
  };

  const redraw = (): void => {
    writer.forget();
    store.dispatch({ type: 'resize', terminal: terminal.size });
  };

  const finish = (error?: unknown): number => {
    const untold = [...noticesRaised].filter((notice) => !noticesShown.has(notice));
    const status = leave(disk, store.state, untold);
    // Not every terminal lets a program set the clipboard, so the shared texts are also printed on quitting.
    if (shared.size > 0) terminal.leaveBehind([...shared].join('\n\n'));
    if (error === undefined) return status;
    warn(CATALOGUES[store.state.settings.language].cli.internalError(String(error)));
    return 1;
  };

  const terminal = new Terminal({ redraw, finish });
  const store = new Store(
    initialState(
      { app: APP, settings, random, ...presentDays(), terminal: USUAL_SIZE, notices: stored.notices },
      hasPlayers(folder),
      lastPlayerIn(folder, settings.lastPlayer),
    ),
    (effect, dispatch) => runEffect(world, effect, dispatch),
    paintSoon,
  );
  // The theme already fits its colours to the terminal. Chalk must not convert them, or drop bold and inverse.
  chalk.level = 3;
  const display = new Display(store, new InkView(), colourDepth(process.env), (error) => terminal.end(error));

  terminal.start();
  redraw();
  if (opened?.type === 'opened')
    store.dispatch({ type: 'storage', reply: { ...opened, notices: [...opened.notices, ...stored.notices] } });
  if (game) store.dispatch({ type: 'openGame', game });
  // A timer set for midnight would be late after the computer sleeps, so the date is read each minute and at each key.
  const readDate = (): void => {
    const days = presentDays();
    if (days.today !== store.state.today || days.latestDay !== store.state.latestDay)
      store.dispatch({ type: 'newDay', days });
    world.setTimer('date', MINUTE_MS - (Date.now() % MINUTE_MS), readDate);
  };
  readDate();
  listenToKeys(process.stdin, (key) => {
    readDate();
    if (key.name === 'ctrl-l') redraw();
    else display.press(key);
  });
  return null;
}
