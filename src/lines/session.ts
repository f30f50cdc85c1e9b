/** The store, as the line modes drive it: a typed line goes in, and what comes of it is read out. */

import { isDeepStrictEqual } from 'node:util';
import { withCommandsNamed } from '../../common/commands.ts';
import { type Saying, speak } from '../../common/messages/index.ts';
import type { Action } from '../core/actions.ts';
import type { Reply, State, Step } from '../core/state.ts';
import { textsOf } from '../core/steps.ts';
import { tableOf } from '../core/table.ts';
import { readMenu, spoken } from '../core/voice.ts';
import { runEffect, type World } from '../effects.ts';
import { Store } from '../store.ts';

/** A complaint is about what was typed or about the disk, so it goes to standard error. */
export type Utterance = string | { readonly complaint: string };

function isSameScreen(before: State, after: State): boolean {
  return before.screen.kind === after.screen.kind && tableOf(before).identity === tableOf(after).identity;
}

function announcementOf(state: State, from?: State): Reply {
  const table = tableOf(state);
  return table.announce?.(from?.screen.kind) ?? readMenu(state, table);
}

/** A screen reader would say the dots that part a title, and skip the dash of a score. */
function forTheEar(state: State, text: string): string {
  return withCommandsNamed(text, textsOf(state), null)
    .replace(/ · |… …/g, ', ')
    .replace(/(\d)–(\d)/g, '$1-$2')
    .replaceAll('\u00a0', ' ');
}

export class Session {
  hasQuit = false;

  private readonly store: Store;
  /** Of the long texts that are told once. */
  private readonly subjectsTold = new Set<string>();
  private readonly warnings: Saying[] = [];
  private readonly waiters: (() => void)[] = [];
  private steps: readonly Step[] = [];
  /** As it was when last listened to. */
  private disk: Pick<State, 'unsaved' | 'notices'> = { unsaved: null, notices: [] };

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
    return this.tell(actions.flatMap((action) => this.dispatch(action)));
  }

  /** `null` is a line too long to read. */
  answer(line: string | null): AsyncGenerator<Utterance> {
    const before = this.state;
    const steps = this.dispatch({ type: 'input', input: { type: 'line', line } });
    return steps[0].outcome === 'repeats' ? this.repeat() : this.tell(steps, before);
  }

  /** What has gone wrong with saving, or right again, since this was last called. */
  takeWarnings(): Utterance[] {
    return this.warnings.splice(0).map((saying) => ({ complaint: speak(textsOf(this.state), saying) }));
  }

  /** The steps' own replies, then the message unless a reply stood for it, then the screen if it is another. */
  private async *tell(steps: readonly Step[], before?: State): AsyncGenerator<Utterance> {
    yield* this.takeWarnings();
    for (const { state, outcome, reply } of steps) {
      if (outcome !== 'refused' && !reply) continue;
      for await (const line of this.utter(reply ?? [state.message]))
        yield outcome === 'refused' ? { complaint: line } : line;
      if (state.message === this.state.message) this.dispatch({ type: 'heard' });
    }
    if (this.hasQuit) return;
    const { state } = this;
    const announcement = before && isSameScreen(before, state) ? [] : announcementOf(state, before);
    const isAnnounced = announcement.some((piece) => isDeepStrictEqual(piece, state.message));
    yield* this.utter(isAnnounced ? announcement : [state.message, ...announcement]);
    this.dispatch({ type: 'heard' });
    if (state.confirming) yield textsOf(state).spoken.yesOrNo;
  }

  private async *repeat(): AsyncGenerator<Utterance> {
    yield* this.takeWarnings();
    yield* this.utter(announcementOf(this.state, this.state), 'again');
  }

  /** What has been heard is left out, unless it is wanted `again`. */
  private async *utter(reply: Reply, again?: 'again'): AsyncGenerator<string> {
    for (const piece of reply) {
      if (!piece) continue;
      if (typeof piece === 'string') yield* forTheEar(this.state, piece).split('\n');
      else if (typeof piece === 'function') yield* this.utter(await this.whenReady(piece), again);
      else if ('subject' in piece) {
        const isDue = again || !this.subjectsTold.has(piece.subject);
        this.subjectsTold.add(piece.subject);
        yield* this.utter(isDue ? piece.first : piece.later, again);
      } else if (again || !piece.isHeard) yield* this.utter([spoken(this.state, piece.saying)]);
    }
  }

  private async whenReady(ready: (state: State) => Reply | null): Promise<Reply> {
    for (;;) {
      const reply = ready(this.state);
      if (reply) return reply;
      await new Promise<void>((wake) => this.waiters.push(wake));
    }
  }

  private listenToDisk({ unsaved, notices, profile }: State): void {
    if (unsaved && !this.disk.unsaved) this.warnings.push(['notSaving', unsaved]);
    if (!unsaved && this.disk.unsaved && profile) this.warnings.push(['savingAgain']);
    for (const notice of notices)
      if (!this.disk.notices.some((each) => isDeepStrictEqual(each, notice))) this.warnings.push(['notice', notice]);
    this.disk = { unsaved, notices };
  }
}
