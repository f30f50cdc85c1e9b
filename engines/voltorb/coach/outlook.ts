import type { Result } from '../../result.ts';
import type { Advice } from './advice.ts';
import type { Odds } from './fitting.ts';
import type { PositionProblem } from './study.ts';

export const COACH_MODES = ['off', 'odds', 'advice'] as const;
export type CoachMode = (typeof COACH_MODES)[number];

/** What the coach has to say about a position so far. */
export type Outlook = Result<
  {
    readonly boards: number;
    readonly odds: Odds;
    readonly advice: Advice | null;
    /** How long the search has run; `null` once it has ended. */
    readonly searchingMs: number | null;
  },
  PositionProblem
>;
