import type { Result } from '../../result.ts';
import type { Advice } from './advice.ts';
import type { Forecast } from './endings.ts';
import type { Odds } from './fitting.ts';
import type { PositionProblem } from './study.ts';

export const COACH_MODES = ['off', 'odds', 'advice'] as const;
export type CoachMode = (typeof COACH_MODES)[number];

/** What the coach has to say about a position so far. */
export interface Findings {
  readonly boards: number;
  readonly odds: Odds;
  readonly advice: Advice | null;
  /** How the round goes if the advice is followed to its end. */
  readonly forecast: Forecast | null;
  /** By tile: the best that can be done after flipping it. */
  readonly afterFlips: readonly (Advice | null)[];
  /** How long the search for the best move has run; `null` once it has ended. */
  readonly searchingMs: number | null;
}

export type Outlook = Result<Findings, PositionProblem>;
