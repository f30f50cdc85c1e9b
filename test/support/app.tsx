import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { onTestFinished, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../common/settings.ts';
import { seedRandom } from '../../engines/random.ts';
import { Memo } from '../../engines/voltorb/coach/memo.ts';
import { answer } from '../../src/coach-thread/answer.ts';
import { Display } from '../../src/full-screen/display.tsx';
import { runEffect } from '../../src/full-screen/effects.ts';
import { PersistenceAdapter } from '../../src/persistence/adapter.ts';
import { hasPlayers } from '../../src/persistence/save-files.ts';
import { openSettings } from '../../src/persistence/settings.ts';
import { initialState } from '../../src/state/state.ts';
import { Store } from '../../src/store.ts';
import { KeyDecoder } from '../../src/terminal/key-decoder.ts';
import { tempFolder } from './folders.ts';

/** The whole full-screen program in ink-testing-library, on real files. Timers fire only when the test says. */
export function openApp({
  saves = {},
  folder = tempFolder(saves),
  language = 'en',
  game = null,
  player = game ? 'Ana.txt' : null,
  seed = 1,
  animations = false,
  today = '2026-12-25',
  depth = '256',
  terminal = { columns: 80, rows: 24 },
} = {}) {
  const disk = new PersistenceAdapter(folder);
  const timers = new Map();
  const open = { question: null };
  const world = {
    disk,
    coach: { ask: (question, reply) => Object.assign(open, { question, reply }) },
    setTimer: (timer, ms, fire) => (ms === null ? timers.delete(timer) : timers.set(timer, fire)),
    share: vi.fn(),
    suspend: vi.fn(),
    quit: vi.fn(),
  };
  const settings = { ...DEFAULT_SETTINGS, ...openSettings(folder).settings, language, animations };
  const store = new Store(
    initialState({ settings, terminal, today, random: seedRandom(BigInt(seed)), notice: null }, hasPlayers(folder)),
    (effect, dispatch) => runEffect(world, effect, dispatch),
    () => {},
  );
  if (player) store.dispatch({ type: 'storage', reply: disk.perform({ type: 'open', file: player }) });
  if (game) store.dispatch({ type: 'openGame', game });

  const ink = render(null);
  onTestFinished(ink.unmount);
  const view = {
    draw(element) {
      ink.rerender(element);
      return ink.lastFrame();
    },
    press: (text) => ink.stdin.write(text),
  };
  const crashes = [];
  const display = new Display(store, view, depth, (error) => crashes.push(error));
  let now = 0;
  const decoder = new KeyDecoder();

  const app = {
    folder,
    store,
    timers,
    world,
    get state() {
      return store.state;
    },
    /** With its colours, if chalk's level is set. */
    get frame() {
      const frame = display.frame();
      if (crashes.length > 0) throw crashes[0];
      return frame;
    },
    get screen() {
      return stripVTControlCharacters(app.frame);
    },
    press(bytes) {
      for (const key of [...decoder.push(Buffer.from(bytes)), ...decoder.giveUp()]) display.press(key, now);
      return app;
    },
    /** Moves on the clock that tells double clicks. */
    wait(ms) {
      now += ms;
      return app;
    },
    /** Answers the open question here and now, as the coach's thread would. */
    think() {
      const { question, reply } = open;
      if (question) answer(question, { memo: new Memo(14), reply, isCancelled: () => false });
      return app;
    },
    fire(timer) {
      const fire = timers.get(timer);
      timers.delete(timer);
      fire();
      return app;
    },
  };
  return app;
}
