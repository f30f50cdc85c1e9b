/** The page: a second host for the full screen, with a browser for its terminal and its disk. */

import type { Key } from '../../common/keys.ts';
import { CATALOGUES } from '../../common/messages/index.ts';
import { DEFAULT_SETTINGS, LANGUAGES, type Settings } from '../../common/settings.ts';
import { type Offset, originOf, USUAL_SIZE } from '../../common/stage.ts';
import { isOneOf } from '../../engines/lists.ts';
import { seedRandom } from '../../engines/random.ts';
import { APP } from '../app.ts';
import type { State } from '../core/state.ts';
import { initialState, textsOf } from '../core/steps.ts';
import { tableOf } from '../core/table.ts';
import { presentDays } from '../days.ts';
import { timers } from '../effects.ts';
import { fragmentOf } from '../features/room/room.ts';
import { FullScreen, type Host } from '../full-screen/full-screen.ts';
import { BrowserDisk, chosenSettings } from './browser-disk.ts';
import { listenToKeyboard, pasteOf } from './keyboard.ts';
import { PageCoach } from './page-coach.ts';
import { PageTerminal, type Paper } from './page-terminal.ts';
import { listenToTaps } from './taps.ts';
import { TextField } from './text-field.ts';

/** A tap this many rows from the prompt is on it. */
const NEAR_PROMPT = 1;

const prefersLight = matchMedia('(prefers-color-scheme: light)');
const usualPaper = (): Paper => (prefersLight.matches ? 'light' : 'dark');

function usualSettings(): Settings {
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2));
  return {
    ...DEFAULT_SETTINGS,
    language: spoken.find((each) => isOneOf(LANGUAGES, each)) ?? DEFAULT_SETTINGS.language,
    theme: usualPaper(),
    animations: !matchMedia('(prefers-reduced-motion: reduce)').matches,
  };
}

// page.html has both.
const screenElement = document.getElementById('screen') as HTMLElement;
const field = new TextField(document.getElementById('field') as HTMLTextAreaElement, (text) => press(pasteOf(text)));
const terminal = new PageTerminal(screenElement);
const disk = new BrowserDisk();

/** `null` until the first frame, so that a mistyped address stays to be mended. */
let lastFragment: string | null = null;

/** So that a reload goes on where the guest is now. */
function followInAddress(state: State): void {
  const fragment = fragmentOf(state) ?? lastFragment ?? '';
  if (lastFragment !== null && fragment !== lastFragment) history.replaceState(null, '', `#${fragment}`);
  lastFragment = fragment;
}

const host: Host = {
  disk,
  coach: new PageCoach(),
  setTimer: timers(),
  depth: 'true',
  speaksUtf8: true,
  size: () => terminal.size,
  show(bytes, state) {
    const { theme, language } = state.settings;
    followInAddress(state);
    terminal.setPaper(theme === 'light' || theme === 'dark' ? theme : usualPaper());
    // Setting it restyles the whole page, even to the same value.
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
    terminal.write(bytes);
  },
  async share(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A page that is served without HTTPS has no clipboard.
      field.offerToCopy(text);
    }
  },
  // No key of the page's asks for these.
  suspend() {},
  quit() {},
  onCrash(error) {
    document.body.textContent = textsOf(store.state).cli.internalError(String(error));
  },
};

const settings = { ...usualSettings(), ...chosenSettings() };
const [seed] = crypto.getRandomValues(new BigUint64Array(1));
const start = initialState({
  app: APP,
  settings,
  random: seedRandom(seed),
  ...presentDays(),
  terminal: USUAL_SIZE,
  notices: [],
});
const address = location.protocol.startsWith('http') ? location.origin + location.pathname : null;
const screen = new FullScreen({ ...start, guest: { address } }, host);
const { store } = screen;

function press(key: Key): void {
  // A tab that is behind another starts again from what that one stored.
  if (disk.isStale) location.reload();
  else screen.press(key);
}

/** Any tap closes the text field if it is open. Otherwise a tap on a prompt for text opens it. */
function takesTap({ top }: Offset): boolean {
  if (field.isOpen) {
    field.close();
    return true;
  }
  const { prompt, question = '' } = tableOf(store.state);
  const { caret } = screen.display;
  if (!caret || (prompt?.takes !== 'code' && prompt?.takes !== 'name')) return false;
  const isOnPrompt = Math.abs(originOf(store.state.terminal).top + caret.top - top) <= NEAR_PROMPT;
  if (isOnPrompt) field.askFor(question);
  return isOnPrompt;
}

/** Unlike `decodeURIComponent`, this reads any text. */
function decodedLeniently(text: string): string {
  return new URLSearchParams(`=${text}`).get('') ?? '';
}

function fit(): void {
  terminal.fit();
  screen.redraw();
}

fit();
store.dispatch({ type: 'storage', reply: disk.open(CATALOGUES[settings.language].guest.name) });
store.dispatch({ type: 'openFragment', fragment: decodedLeniently(location.hash.slice(1)) });

listenToKeyboard(press);
listenToTaps(screenElement, { cellAt: (event) => terminal.cellAt(event), press, takesTap });
window.addEventListener('resize', fit);
window.addEventListener('hashchange', () => location.reload());
window.addEventListener('focus', () => press({ name: 'focusIn', text: '' }));
window.addEventListener('error', ({ error }) => error && host.onCrash(error));
prefersLight.addEventListener('change', () => {
  if (!chosenSettings().theme) store.dispatch({ type: 'usualTheme', theme: usualPaper() });
});
