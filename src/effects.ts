import { CATALOGUES } from '../common/messages/index.ts';
import type { StorageNotice } from '../engines/players/problems.ts';
import { warn } from './cli/output.ts';
import type { CoachThread } from './coach-thread/coach-thread.ts';
import type { Effect, Timer } from './core/actions.ts';
import { profileAt } from './core/clock.ts';
import type { State } from './core/state.ts';
import type { PersistenceAdapter } from './persistence/adapter.ts';
import type { Dispatch } from './store.ts';

/** Everything outside the state that an effect can act on. */
export interface World {
  readonly disk: Pick<PersistenceAdapter, 'perform'>;
  readonly coach: Pick<CoachThread, 'ask'>;
  /** Replaces the timer of that name; `null` only cancels it. */
  readonly setTimer: (timer: Timer, ms: number | null, fire: () => void) => void;
  readonly share: (text: string) => void;
  readonly suspend: () => void;
  readonly quit: () => void;
}

export function runEffect(world: World, effect: Effect, dispatch: Dispatch): void {
  switch (effect.type) {
    case 'storage': {
      const reply = world.disk.perform(effect.request);
      if (reply) dispatch({ type: 'storage', reply });
      break;
    }
    case 'timer':
      world.setTimer(effect.timer, effect.ms, () => dispatch({ type: 'timer', timer: effect.timer }));
      break;
    case 'ask':
      world.coach.ask(effect.question, (answer) => dispatch({ type: 'answer', question: effect.question, answer }));
      break;
    case 'share':
      world.share(effect.text);
      break;
    default:
      world[effect.type]();
  }
}

/** Timers by name, as `World.setTimer` wants them. They don't keep the process running. */
export function timers(): World['setTimer'] {
  const running = new Map<Timer, NodeJS.Timeout>();
  return (timer, ms, fire) => {
    clearTimeout(running.get(timer));
    if (ms !== null) running.set(timer, setTimeout(fire, ms).unref());
  };
}

/**
 * Every way out ends here. Saves the game's time and whatever failed to save before, closes the player, and prints what
 * they have not been told. Returns the exit status.
 */
export function leave(
  disk: World['disk'],
  state: State,
  untold: readonly StorageNotice[],
  now = performance.now(),
): number {
  const t = CATALOGUES[state.settings.language];
  const reply = disk.perform({ type: 'close', profile: profileAt(state, now) });
  const { notice = null, unsaved = null } = reply?.type === 'closed' ? reply : {};
  for (const text of new Set([...untold, ...(notice ? [notice] : [])].map(t.say.notice))) warn(text);
  if (unsaved) warn(t.cli.quitUnsaved(t.problem(unsaved)));
  return unsaved ? 1 : 0;
}
