import type { Decision } from '../course/board-task.ts';
import { positionOf } from '../voltorb/coach/position.ts';
import { study } from '../voltorb/coach/study.ts';
import { startRound } from '../voltorb/play.ts';
import type { Finished } from './history.ts';

/** The round as it stood before a blunder, to choose again. `null` if no blunder was made there. */
export function exerciseAt(
  { played, streak, analysis }: Extract<Finished, { game: 'voltorb' }>,
  step: number,
): Decision | null {
  const blunder = analysis?.blunders.find((each) => each.step === step);
  const later = played.flips.slice(step);
  const round = startRound({
    board: played.board,
    level: played.level,
    faceUp: played.faceUp.map((isUp, tile) => isUp && !later.includes(tile)),
  });
  const studied = study(positionOf(round, streak));
  if (!blunder || blunder.best === null || !studied.ok) return null;
  return {
    round,
    streak,
    task: { kind: 'choose', odds: studied.value.odds, best: blunder.best, passing: blunder.passing },
  };
}
