import { stripVTControlCharacters } from 'node:util';
import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { onTestFinished, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../common/settings.ts';
import { inCareer } from '../../engines/players/waiting.ts';
import { seedRandom } from '../../engines/random.ts';
import { Memo } from '../../engines/voltorb/coach/memo.ts';
import { APP } from '../../src/app.ts';
import { answer } from '../../src/coach-thread/answer.ts';
import { initialState } from '../../src/core/steps.ts';
import { tableOf } from '../../src/core/table.ts';
import { runEffect } from '../../src/effects.ts';
import { Display } from '../../src/full-screen/display.tsx';
import { leave } from '../../src/leaving.ts';
import { PersistenceAdapter } from '../../src/persistence/adapter.ts';
import { hasPlayers, lastPlayerIn } from '../../src/persistence/save-files.ts';
import { readSettings } from '../../src/persistence/settings.ts';
import { Store } from '../../src/store.ts';
import { KeyDecoder } from '../../src/terminal/key-decoder.ts';
import { TODAY } from './boards.ts';
import { tempFolder } from './folders.ts';
import { inOrder } from './steps.ts';
import './remember-segments.ts';

/** The whole full-screen program in ink-testing-library, on real files. Timers fire only when the test says. */
export function openApp({
  saves = {},
  folder = tempFolder(saves),
  language = 'en',
  game = null,
  player = game ? 'Ana.txt' : null,
  seed = 1,
  animations = false,
  today = TODAY,
  latestDay = today,
  depth = '256',
  isRelayed = false,
  isSlowToDeal = false,
  guest = null,
  terminal = { columns: 80, rows: 24 },
} = {}) {
  const disk = new PersistenceAdapter(folder);
  const timers = new Map();
  let now = 0;
  const open = { question: null };
  const world = {
    disk,
    coach: { ask: (question, reply) => Object.assign(open, { question, reply }) },
    setTimer: (timer, ms, fire) => (ms === null ? timers.delete(timer) : timers.set(timer, fire)),
    share: vi.fn(),
    suspend: vi.fn(),
    quit: vi.fn(),
  };
  const settings = { ...DEFAULT_SETTINGS, ...readSettings(folder).settings, language, animations };
  const start = initialState(
    { app: APP, settings, terminal, today, latestDay, random: seedRandom(BigInt(seed)), notices: [] },
    hasPlayers(folder),
    lastPlayerIn(folder, settings.lastPlayer),
  );
  const store = new Store(
    { ...start, guest },
    (effect, dispatch) => runEffect(world, effect, dispatch),
    () => {},
    () => now,
  );
  if (player) store.dispatch({ type: 'storage', reply: disk.perform({ type: 'open', file: player }) });
  if (game)
    store.dispatch({
      type: 'openGame',
      game: game === 'assistant' || typeof game !== 'string' ? game : inCareer(game),
    });

  const ink = render(null);
  onTestFinished(() => {
    ink.unmount();
    // Both libraries would keep these for as long as the process, which other tests go on to use.
    ink.cleanup();
    ink.frames.length = 0;
  });
  // Laying out and painting is most of a key's cost, so the screen is hidden between the moments when it is looked at.
  const drawn = { element: null, visible: false };
  const draw = (element, visible) => {
    Object.assign(drawn, { element, visible });
    ink.rerender(
      <Box flexDirection="column" display={visible ? 'flex' : 'none'}>
        {element}
      </Box>,
    );
  };
  let looking = false;
  const view = {
    draw: (element) => draw(element, looking),
    press: (text) => {
      if (drawn.visible) draw(drawn.element, false);
      ink.stdin.write(text);
    },
  };
  const look = () => {
    looking = true;
    display.frame();
    looking = false;
    if (!drawn.visible) draw(drawn.element, true);
    return ink.lastFrame();
  };
  const crashes = [];
  const display = new Display(store, view, depth, (error) => crashes.push(error));
  const decoder = new KeyDecoder(isRelayed);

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
      const frame = look();
      if (crashes.length > 0) throw crashes[0];
      return frame;
    },
    get screen() {
      return stripVTControlCharacters(app.frame);
    },
    /** Takes the steps of steps.ts, with a pause after each. */
    press(...steps) {
      for (const step of inOrder(steps)) {
        const bytes = typeof step === 'string' ? step : step.keysOn(app.screen);
        if (bytes === undefined) throw new Error(`Never saw ${step.name} on:\n${app.screen}`);
        for (const key of [...decoder.push(Buffer.from(bytes)), ...decoder.giveUp()]) {
          if (key.mouse) look();
          display.press(key, now);
        }
        while (open.question?.kind === 'puzzle' && !isSlowToDeal) app.think();
        // The program draws after keys, and only then has all of their text.
        if (tableOf(store.state).prompt) look();
      }
      return app;
    },
    resize(size) {
      store.dispatch({ type: 'resize', terminal: size });
      return app;
    },
    /** Moves on the clock that tells double clicks and times a game. */
    wait(ms) {
      now += ms;
      return app;
    },
    /** Answers the open question here and now, as the coach's thread would on a machine that is never too slow. */
    think() {
      const { question, reply } = open;
      const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
      try {
        if (question) answer(question, { memo: new Memo(16), reply, isCancelled: () => false });
      } finally {
        clock.mockRestore();
      }
      return app;
    },
    /** Ends as the program does on any way out. Gives the exit status. */
    leave: () => leave(disk, store.state, [], now),
    fire(timer) {
      const fire = timers.get(timer);
      timers.delete(timer);
      fire();
      return app;
    },
  };
  return app;
}
