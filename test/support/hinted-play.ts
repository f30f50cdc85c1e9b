import { playAll } from '../../engines/record.ts';
import { markingOfNudge, type Nudge, nextNudge } from '../../engines/voltorb/deduction/hint.ts';
import { playRound } from '../../engines/voltorb/play.ts';
import { endingOf, type Round } from '../../engines/voltorb/round.ts';
import { sightOf } from '../../engines/voltorb/sight.ts';
import { must } from './boards.ts';

/** Plays a round to its end by hints alone. Without `marking`, no hint's marks are kept for the next to build on. */
export function hintsAlong(start: Round, marking = true): { round: Round; nudge: Nudge }[] {
  const hints = [];
  for (let round = start; !endingOf(round); ) {
    const nudge = nextNudge(sightOf(round), round.marks);
    hints.push({ round, nudge });
    const marks = marking ? markingOfNudge(nudge, round.marks) : [];
    round = must(playAll(round, [...marks, { type: 'flip', tile: nudge.tile }], playRound));
  }
  return hints;
}
