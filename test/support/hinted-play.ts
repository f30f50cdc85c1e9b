import { positionOf } from '../../engines/voltorb/coach/position.ts';
import { type Hint, marksAfterHint, nextHint } from '../../engines/voltorb/deduction/hint.ts';
import { playRound } from '../../engines/voltorb/play.ts';
import { endingOf, type Round } from '../../engines/voltorb/round.ts';
import { must } from './boards.ts';

/** Plays a round to its end by hints alone. Without `marking`, no hint's marks are kept for the next to build on. */
export function hintsAlong(start: Round, marking = true): { round: Round; hint: Hint }[] {
  const hints = [];
  for (let round = start; !endingOf(round); ) {
    const hint = nextHint(positionOf(round), round.marks);
    hints.push({ round, hint });
    const marks = marking ? marksAfterHint(hint, round.marks) : round.marks;
    round = must(playRound({ ...round, marks }, { type: 'flip', tile: hint.tile }));
  }
  return hints;
}
