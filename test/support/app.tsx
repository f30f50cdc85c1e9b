import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { onTestFinished } from 'vitest';
import { seedRandom } from '../../engines/random.ts';
import { Memo } from '../../engines/voltorb/coach/memo.ts';
import { answer } from '../../src/coach-thread/answer.ts';
import { App } from '../../src/full-screen/App.tsx';
import { PersistenceAdapter } from '../../src/persistence/adapter.ts';
import { keyForWidget } from '../../src/state/input.ts';
import { initialState } from '../../src/state/state.ts';
import { Store } from '../../src/store.ts';
import { KeyDecoder } from '../../src/terminal/key-decoder.ts';
import { tempFolder } from './folders.ts';
import { KEY } from './session.ts';

/** The whole full-screen program in ink-testing-library, on real files. Timers fire only when the test says. */
export function openApp({
  saves = {},
  folder = tempFolder(saves),
  language = 'en',
  game = null,
  player = game ? 'Ana.txt' : null,
  seed = 1,
  animations = false,
  depth = '256',
  terminal = { columns: 80, rows: 24 },
} = {}) {
  const disk = new PersistenceAdapter(folder);
  const timers = new Set();
  const effects = [];
  const settings = { language, theme: 'dark', animations };
  const store = new Store(
    initialState({ settings, terminal, random: seedRandom(BigInt(seed)), notice: null }),
    (effect, dispatch) => {
      effects.push(effect);
      const reply = effect.type === 'storage' && disk.perform(effect.request);
      if (reply) dispatch({ type: 'storage', reply });
      if (effect.type === 'timer') timers[effect.ms === null ? 'delete' : 'add'](effect.timer);
    },
    () => {},
  );
  if (player) store.dispatch({ type: 'storage', reply: disk.perform({ type: 'open', file: player }) });
  if (game) store.dispatch({ type: 'openGame', game });

  const element = () => <App state={store.state} dispatch={store.dispatch} depth={depth} />;
  const ink = render(element());
  onTestFinished(ink.unmount);
  const decoder = new KeyDecoder();

  const app = {
    folder,
    store,
    timers,
    effects,
    get state() {
      return store.state;
    },
    get screen() {
      ink.rerender(element());
      return stripVTControlCharacters(ink.lastFrame());
    },
    press(bytes) {
      for (const key of [...decoder.push(Buffer.from(bytes)), ...decoder.giveUp()]) {
        const forWidget = keyForWidget(store.state, key);
        if (!forWidget) store.dispatch({ type: 'input', input: { type: 'key', key } });
        else {
          ink.rerender(element());
          ink.stdin.write({ ...KEY, enter: '\r' }[forWidget.name] ?? forWidget.text);
          if (key.name === 'enter') store.dispatch({ type: 'input', input: { type: 'enterTaken' } });
        }
      }
      return app;
    },
    /** Answers the open question here and now, as the coach's thread would. */
    think() {
      const { question } = store.state;
      const reply = (found) => store.dispatch({ type: 'answer', question, answer: found });
      if (question) answer(question, { memo: new Memo(14), reply, isCancelled: () => false });
      return app;
    },
    fire(timer) {
      timers.delete(timer);
      store.dispatch({ type: 'timer', timer });
      return app;
    },
  };
  return app;
}
