/** The store, as the line modes drive it: each typed command becomes the keys and clicks that the full screen would get. */

import {
  CATALOGUES,
  type CommandName,
  type Message,
  type Messages,
  type Saying,
  speak,
  speakInLines,
} from '../../common/messages/index.ts';
import type { Point } from '../../common/mouse.ts';
import { isOneOf } from '../../engines/lists.ts';
import { runEffect, type World } from '../effects.ts';
import type { Action, Input } from '../state/actions.ts';
import { controlsOf } from '../state/routes.ts';
import type { Screen } from '../state/screens.ts';
import type { State } from '../state/state.ts';
import { Store } from '../store.ts';
import { type Command, command, type Reply } from './voice.ts';

/** These messages refuse what was typed, so they go to standard error. */
const COMPLAINTS: readonly Saying[0][] = [
  'problem',
  'badDigits',
  'badHiddenSecret',
  'badGameCode',
  'noGameInText',
  'badAnswer',
  'badAmount',
  'pasteIsNotHints',
  'settingsNotSaved',
];

/** These are told as warnings, when the disk's state changes. */
const OF_THE_DISK: readonly Saying[0][] = ['savingAgain', 'notice'];

export class Session {
  hasQuit = false;
  /** The player has asked to hear everything again. */
  repeating = false;
  /** Takes every line while a message of several lines is being pasted. */
  reader: ((line: string) => Reply) | null = null;

  private readonly store: Store;
  private readonly seen = new WeakSet<Message>();
  private readonly heard = new Set<string>();
  private readonly warnings: Saying[] = [];
  /** As it was when last listened to. */
  private disk: Pick<State, 'unsaved' | 'notices'> = { unsaved: null, notices: [] };
  private untold: Message | null = null;
  private readonly waiters: (() => void)[] = [];

  /** `onlyBoard` is for `trigal voltorb`, which has no menus. */
  constructor(
    start: State,
    { disk, coach, setTimer }: Pick<World, 'disk' | 'coach' | 'setTimer'>,
    readonly onlyBoard = false,
  ) {
    const world: World = {
      disk,
      coach,
      // Animations run to their end at once.
      setTimer: (timer, ms, fire) => (timer === 'animation' ? ms !== null && fire() : setTimer(timer, ms, fire)),
      share: () => {},
      suspend: () => {},
      quit: () => {
        this.hasQuit = true;
      },
    };
    this.store = new Store(
      start,
      (effect, dispatch) => {
        // The disk's reply may replace the move's message.
        this.listen();
        runEffect(world, effect, dispatch);
      },
      () => {
        this.listen();
        for (const wake of this.waiters.splice(0)) wake();
      },
    );
    this.listen();
  }

  get state(): State {
    return this.store.state;
  }

  get t(): Messages {
    return CATALOGUES[this.state.settings.language];
  }

  /** The screen as it is now, after a command that stays on it. */
  on<Kind extends Screen['kind']>(...kinds: Kind[]): Extract<Screen, { kind: Kind }> {
    const { screen } = this.state;
    if (!isOneOf(kinds, screen.kind)) throw new Error(`The ${screen.kind} screen is not ${kinds}.`);
    // The check above narrows the kind, which TypeScript doesn't carry over to the screen.
    return screen as Extract<Screen, { kind: Kind }>;
  }

  dispatch(action: Action): this {
    this.store.dispatch(action);
    return this;
  }

  input(input: Input): this {
    return this.dispatch({ type: 'input', input });
  }

  hasKey(key: string): boolean {
    return controlsOf(this.state).bindings.some(({ keys }) => keys.includes(key));
  }

  /** As a click, which first puts the cursor on the point, and which no key map or held Enter comes between. */
  press(key: string | undefined, point?: Point): this {
    return this.input({ type: 'click', target: { key, point }, right: false });
  }

  /** A command that presses a key, and then gives `reply` or else the message that comes of it. */
  pressing(name: CommandName, key: string, reply = (): Reply => this.done()): Command {
    const run = (): Reply => {
      this.press(key);
      return reply();
    };
    return command(name, run, key);
  }

  pointAt(point: Point): this {
    return this.press(undefined, point);
  }

  highlight(index: number): this {
    return this.input({ type: 'highlight', index });
  }

  select(index: number): this {
    return this.input({ type: 'select', index });
  }

  submit(text: string): this {
    return this.input({ type: 'type', before: text }).input({ type: 'submit' });
  }

  paste(text: string): this {
    return this.input({ type: 'key', key: { name: 'paste', text } });
  }

  /** Answers the question that a key has raised. A typed command is no slip of a finger, so few need asking. */
  confirm(): this {
    return this.state.confirming ? this.press('y') : this;
  }

  quit(): Reply {
    this.input({ type: 'key', key: { name: 'ctrl-c', text: '' } });
    return this.done();
  }

  /** Waits for the coach to bring the state about. */
  async once(isReady: (state: State) => unknown, reply: () => Reply): Promise<Reply> {
    while (!isReady(this.state)) await new Promise<void>((wake) => this.waiters.push(wake));
    return reply();
  }

  say(saying: Saying | null | undefined): string {
    return saying ? speakInLines(this.t, saying) : '';
  }

  /** The message that has come since this was last called, if it still stands. Each is given once. */
  takeMessage(): Message | null {
    const message = this.untold;
    this.untold = null;
    return message;
  }

  /** `takeMessage` in words. */
  news(message = this.takeMessage()): Reply {
    if (!message) return [];
    const text = this.say(message.saying);
    if (this.state.confirming) return [`${text} ${this.t.spoken.yesOrNo}`];
    return [COMPLAINTS.includes(message.saying[0]) ? { complaint: text } : text];
  }

  /** The reply of a command with no words of its own. The dialogue then tells the message, or the next screen does. */
  done(): Reply {
    return [];
  }

  /** Whether a long text is due: it is told once, and again only when asked for. */
  isDue(subject: string): boolean {
    const isNew = !this.heard.has(subject);
    this.heard.add(subject);
    return isNew || this.repeating;
  }

  /** What has gone wrong with saving, or right again, since this was last called. */
  takeWarnings(): Reply {
    return this.warnings.splice(0).map((saying) => ({ complaint: speak(this.t, saying) }));
  }

  /** Called after every action: one command can press many keys, and each may clear the message of the one before. */
  private listen(): void {
    const { unsaved, notices, profile } = this.state;
    if (unsaved && !this.disk.unsaved) this.warnings.push(['notSaving', unsaved]);
    if (!unsaved && this.disk.unsaved && profile) this.warnings.push(['savingAgain']);
    for (const notice of notices)
      if (this.disk.notices.every((told) => JSON.stringify(told) !== JSON.stringify(notice)))
        this.warnings.push(['notice', notice]);
    this.disk = { unsaved, notices };

    const { message } = this.state;
    if (message === this.untold || (message && OF_THE_DISK.includes(message.saying[0]))) return;
    this.untold = message && !this.seen.has(message) ? message : null;
    if (message) this.seen.add(message);
  }
}
