import type { CoachMode } from '../../../engines/voltorb/coach/outlook.ts';
import type { State } from '../../core/state.ts';
import { remember } from '../../core/steps.ts';

declare module '../../core/extensions.ts' {
  interface Remembered {
    coach: CoachMode;
    /** Where the cursor was left on the career's round. */
    careerCursor: number;
  }
}

export function coachOf(state: State): CoachMode {
  return state.remembered.coach ?? 'off';
}

export function withCoach(state: State, coach: CoachMode): State {
  return remember(state, { coach });
}
