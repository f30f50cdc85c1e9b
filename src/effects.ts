import type { CoachThread } from './coach-thread/coach-thread.ts';
import type { Effect, Timer } from './core/actions.ts';
import type { PersistenceAdapter } from './persistence/adapter.ts';
import type { Dispatch } from './store.ts';

/** Everything outside the state that an effect can act on. */
export interface World {
  readonly disk: Pick<PersistenceAdapter, 'perform'>;
  readonly coach: Pick<CoachThread, 'ask'>;
  /** Replaces the timer of that name; `null` only cancels it. */
  readonly setTimer: (timer: Timer | 'date', ms: number | null, fire: () => void) => void;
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
  const running = new Map<string, NodeJS.Timeout>();
  return (timer, ms, fire) => {
    clearTimeout(running.get(timer));
    if (ms === null) return;
    const timeout = setTimeout(fire, ms);
    // A page's timers are plain numbers.
    timeout.unref?.();
    running.set(timer, timeout);
  };
}
