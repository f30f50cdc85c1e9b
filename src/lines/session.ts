/** The store, as the line modes drive it: a typed line goes in, and what comes of it is read out. */

import { isDeepStrictEqual } from 'node:util';
import { withCommandsNamed } from '../../common/commands.ts';
import { type Message, type Saying, speak } from '../../common/messages/index.ts';
import type { Action } from '../core/actions.ts';
import type { Reply, State, Step } from '../core/state.ts';
import { textsOf } from '../core/steps.ts';
import { tableOf } from '../core/table.ts';
import { readMenu, spoken } from '../core/voice.ts';
import { runEffect, type World } from '../effects.ts';
import { Store } from '../store.ts';

/** A complaint is about what was typed or about the disk, so it goes to standard error. */
export type Utterance = string | { readonly complaint: string };

export class Session {
  hasQuit = false;

  private readonly store: Store;
  private readonly heard = new Set<string>();
  private readonly heardMessages = new WeakSet<Message>();
  private readonly warnings: Saying[] = [];
  private readonly waiters: (() => void)[] = [];
  private steps: readonly Step[] = [];
  /** As it was when last listened to. */
  private disk: Pick<State, 'unsaved' | 'notices'> = { unsaved: null, notices: [] };
  /** The player has asked to hear everything again. */
  private repeating = false;

  constructor(start: State, { disk, coach, setTimer }: Pick<World, 'disk' | 'coach' | 'setTimer'>) {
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
      (effect, dispatch) => runEffect(world, effect, dispatch),
      (steps) => {
        this.steps = steps;
        for (const { state } of steps) this.listenToDisk(state);
        for (const wake of this.waiters.splice(0)) wake();
      },
    );
    this.listenToDisk(start);
  }

  get state(): State {
    return this.store.state;
  }

  dispatch(action: Action): readonly Step[] {
    this.store.dispatch(action);
    return this.steps;
  }

  /** The first words, after opening the player and the game that the command line names. */
  begin(actions: readonly Action[]): AsyncGenerator<Utterance> {
    return this.tell(
      null,
      actions.flatMap((action) => this.dispatch(action)),
    );
  }

  /** `null` is a line too long to read. */
  answer(line: string | null): AsyncGenerator<Utterance> {
    return this.tell(this.state, this.dispatch({ type: 'input', input: { type: 'line', line } }));
  }

  /** What has gone wrong with saving, or right again, since this was last called. */
  takeWarnings(): Utterance[] {
    return this.warnings.splice(0).map((saying) => ({ complaint: speak(textsOf(this.state), saying) }));
  }

  /** Tells what came of the steps, and then each screen that they lead to. */
  private async *tell(before: State | null, steps: readonly Step[]): AsyncGenerator<Utterance> {
    const hasLeft = (from: State | null): boolean =>
      from?.screen.kind !== this.state.screen.kind || tableOf(from).place !== tableOf(this.state).place;
    this.repeating = steps[0]?.outcome === 'repeats';
    yield* this.takeWarnings();
    for (const [index, { state, outcome, reply }] of steps.entries()) {
      // On arrival the screen tells its own message. A step of the disk's with no outcome has only warnings to give.
      const isNews = outcome === 'refused' || (!hasLeft(before) && !this.repeating && (index === 0 || outcome));
      const lines = reply ?? (isNews ? [state.message] : []);
      for await (const line of this.utter(lines)) yield outcome === 'refused' ? { complaint: line } : line;
      if (state.message && (reply || (index > 0 && !outcome && state.message !== steps[index - 1].state.message)))
        this.heardMessages.add(state.message);
    }
    for (let from = before; !this.hasQuit && (this.repeating || hasLeft(from)); this.repeating = false) {
      const { state } = this;
      const table = tableOf(state);
      const announced = table.announce?.(from?.screen.kind) ?? readMenu(state, table);
      yield* this.utter(
        announced.includes(state.message) || this.repeating ? announced : [state.message, ...announced],
      );
      from = state;
    }
    if (this.state.confirming) yield textsOf(this.state).spoken.yesOrNo;
  }

  private async *utter(reply: Reply): AsyncGenerator<string> {
    for (const piece of reply) {
      if (!piece) continue;
      if (typeof piece === 'string') yield* this.forTheEar(piece).split('\n');
      else if (typeof piece === 'function') yield* this.utter(await this.once(piece));
      else if ('subject' in piece) {
        const isDue = this.repeating || !this.heard.has(piece.subject);
        this.heard.add(piece.subject);
        yield* this.utter(isDue ? piece.first : piece.later);
      } else if (this.repeating || !this.heardMessages.has(piece)) {
        this.heardMessages.add(piece);
        yield* this.utter([spoken(this.state, piece.saying)]);
      }
    }
  }

  private async once(ready: (state: State) => Reply | null): Promise<Reply> {
    for (;;) {
      const reply = ready(this.state);
      if (reply) return reply;
      await new Promise<void>((wake) => this.waiters.push(wake));
    }
  }

  /** A screen reader would say the dots that part a title, and skip the dash of a score. */
  private forTheEar(text: string): string {
    return withCommandsNamed(text, textsOf(this.state), null)
      .replace(/ · |… …/g, ', ')
      .replace(/(\d)–(\d)/g, '$1-$2')
      .replaceAll('\u00a0', ' ');
  }

  private listenToDisk({ unsaved, notices, profile }: State): void {
    if (unsaved && !this.disk.unsaved) this.warnings.push(['notSaving', unsaved]);
    if (!unsaved && this.disk.unsaved && profile) this.warnings.push(['savingAgain']);
    for (const notice of notices)
      if (!this.disk.notices.some((each) => isDeepStrictEqual(each, notice))) this.warnings.push(['notice', notice]);
    this.disk = { unsaved, notices };
  }
}
