import { CATALOGUES } from '../../common/messages/index.ts';
import { DEFAULT_SETTINGS } from '../../common/settings.ts';
import { USUAL_SIZE } from '../../common/stage.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import type { Place } from '../../engines/players/waiting.ts';
import { APP } from '../app.ts';
import type { Context } from '../cli/context.ts';
import { warn } from '../cli/output.ts';
import { CoachThread } from '../coach-thread/coach-thread.ts';
import { initialState } from '../core/steps.ts';
import { hasRoom } from '../core/table.ts';
import { presentDays } from '../days.ts';
import { timers } from '../effects.ts';
import { FullScreen, type Host } from '../full-screen/full-screen.ts';
import { leave } from '../leaving.ts';
import { PersistenceAdapter } from '../persistence/adapter.ts';
import { clearLeftovers } from '../persistence/files.ts';
import { hasPlayers, lastPlayerIn } from '../persistence/save-files.ts';
import { readSettings } from '../persistence/settings.ts';
import { colourDepth, speaksUtf8, usualDrawing } from './capabilities.ts';
import { listenToKeys } from './keyboard.ts';
import { Terminal } from './terminal.ts';

interface Shortcut {
  /** The save to open without asking. */
  readonly file?: string;
  readonly game?: Place | 'assistant';
}

/**
 * Runs the full screen on the real terminal and the data folder, until the player or a signal ends the process.
 * Returns a problem, with the terminal untouched, if the shortcut's player can't be opened.
 */
export function runFullScreen({ folder, random, language }: Context, { file, game }: Shortcut): PlayerProblem | null {
  clearLeftovers(folder);
  const disk = new PersistenceAdapter(folder);
  const opened = file === undefined ? null : disk.perform({ type: 'open', file });
  if (opened?.type === 'refused') return opened.problem;

  const stored = readSettings(folder);
  const settings = { ...DEFAULT_SETTINGS, drawing: usualDrawing(process.env), ...stored.settings, language };

  const shared = new Set<string>();
  const noticesRaised = new Set<StorageNotice>();
  const noticesShown = new Set<StorageNotice>();

  const host: Host = {
    disk,
    coach: new CoachThread(),
    setTimer: timers(),
    depth: colourDepth(process.env),
    speaksUtf8: speaksUtf8(process.env),
    size: () => terminal.size,
    show(bytes, state) {
      // Mouse reporting stops the terminal from selecting text, so it is off on the share screen.
      terminal.reportMouse(state.settings.mouse && state.screen.kind !== 'share');
      const [onShow] = state.notices;
      if (onShow && !state.unsaved && hasRoom(state)) noticesShown.add(onShow);
      terminal.write(bytes);
    },
    onChange({ notices }) {
      for (const notice of notices) noticesRaised.add(notice);
    },
    share(text) {
      shared.add(text);
      terminal.copy(text);
    },
    suspend: () => terminal.suspend(),
    quit: () => terminal.end(),
    onCrash: (error) => terminal.end(error),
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

  const terminal = new Terminal({ redraw: () => screen.redraw(), finish });
  const start = initialState(
    { app: APP, settings, random, ...presentDays(), terminal: USUAL_SIZE, notices: stored.notices },
    hasPlayers(folder),
    lastPlayerIn(folder, settings.lastPlayer),
  );
  const screen = new FullScreen(start, host);
  const { store } = screen;

  terminal.start();
  screen.redraw();
  if (opened?.type === 'opened')
    store.dispatch({ type: 'storage', reply: { ...opened, notices: [...opened.notices, ...stored.notices] } });
  if (game) store.dispatch({ type: 'openGame', game });
  listenToKeys(process.stdin, (key) => screen.press(key));
  return null;
}
