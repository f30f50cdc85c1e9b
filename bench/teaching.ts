import { boardExercise } from '../engines/course/board-exercises.ts';
import { BOARD_LESSONS } from '../engines/course/lessons.ts';
import { range } from '../engines/lists.ts';
import { playAll } from '../engines/record.ts';
import { deal } from '../engines/voltorb/deal.ts';
import { markingOf, nextNudge } from '../engines/voltorb/deduction/hint.ts';
import { LEVELS } from '../engines/voltorb/kinds.ts';
import { dealNoGuess, GRADES } from '../engines/voltorb/no-guess.ts';
import { playRound, startRound } from '../engines/voltorb/play.ts';
import { endingOf } from '../engines/voltorb/round.ts';
import { sightOf } from '../engines/voltorb/sight.ts';
import { must, seeded } from '../test/support/boards.ts';
import { heading, ms, quantile, report, timed } from './report.ts';

export function benchTeaching(): void {
  heading('Teaching: hints along 400 seeded rounds, no-guess boards, and drills');
  const hints = seeded(1, (dice) =>
    range(400).flatMap((index) => {
      const level = LEVELS[index % LEVELS.length];
      const times: number[] = [];
      let round = startRound({ board: deal(level, dice), level });
      while (!endingOf(round)) {
        const [nudge, time] = timed(() => nextNudge(sightOf(round), round.marks));
        times.push(time);
        round = must(
          'step' in nudge
            ? playAll(round, markingOf(nudge.step, round.marks), playRound)
            : playRound(round, { type: 'flip', tile: nudge.tile }),
        );
      }
      return times;
    }),
  );
  const slow = quantile(hints, 0.999);
  report(
    `${hints.length} hints`,
    `median ${ms(quantile(hints, 0.5))}, 99.9th percentile ${ms(slow)}, the very first ${ms(hints[0])}`,
    ['10 ms', slow < 10],
  );
  for (const grade of GRADES) {
    const times = seeded(2, (dice) =>
      LEVELS.flatMap((level) => range(40).map(() => timed(() => dealNoGuess(level, grade, dice))[1])),
    );
    report(`dealing 320 ${grade} boards`, `median ${ms(quantile(times, 0.5))}, worst ${ms(Math.max(...times))}`, [
      '200 ms',
      Math.max(...times) <= 200,
    ]);
  }
  for (const lesson of BOARD_LESSONS) {
    const times = seeded(3, (dice) => range(30).map(() => timed(() => boardExercise(lesson, dice))[1]));
    report(`30 exercises of ${lesson}`, `median ${ms(quantile(times, 0.5))}, worst ${ms(Math.max(...times))}`);
  }
}
