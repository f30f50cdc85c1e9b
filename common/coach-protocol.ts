import type { Analysis } from '../engines/history/analysis.ts';
import type { Puzzle, PuzzleOrder } from '../engines/puzzles/making.ts';
import type { Result } from '../engines/result.ts';
import type { Length, LogEntry } from '../engines/toque/digits.ts';
import type { Crack } from '../engines/toque/master.ts';
import type { GameReview } from '../engines/toque/review.ts';
import type { Contradiction } from '../engines/toque/secrets.ts';
import type { Goal } from '../engines/voltorb/coach/goals.ts';
import type { Outlook } from '../engines/voltorb/coach/outlook.ts';
import type { Position } from '../engines/voltorb/coach/position.ts';
import type { Replay, RoundReview } from '../engines/voltorb/coach/review.ts';

export interface OutlookQuestion {
  readonly kind: 'outlook';
  readonly position: Position;
  /** `null` asks for the odds alone, with no advice. */
  readonly goal: Goal | null;
  /** How long the search may spend trying to prove its advice. */
  readonly budgetMs: number;
}

/** What is sent to the coach's thread. Of a game in play, it holds only what the player can see. */
export type Question =
  | OutlookQuestion
  | { readonly kind: 'roundReview'; readonly replay: Replay; readonly goal: Goal }
  /** `number` is the game's number in the history. */
  | ({ readonly kind: 'analysis'; readonly number: number } & (
      | { readonly replay: Replay; readonly goal: Goal }
      | { readonly log: readonly LogEntry[] }
    ))
  | { readonly kind: 'puzzle'; readonly order: PuzzleOrder }
  | { readonly kind: 'crack'; readonly log: readonly LogEntry[]; readonly length: Length }
  | { readonly kind: 'gameReview'; readonly log: readonly LogEntry[] };

/** Holds the field named after the question's kind, or a progress report. Each answer replaces the last. */
export interface Answer {
  readonly outlook?: Outlook;
  readonly roundReview?: RoundReview;
  readonly analysis?: Analysis;
  readonly movesReviewed?: number;
  readonly puzzle?: Puzzle | null;
  readonly crack?: Result<Crack, Contradiction>;
  readonly gameReview?: GameReview;
}
