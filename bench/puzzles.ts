/** The time to make a puzzle, and how the rating follows simulated players through the real stream. */

import { TECHNIQUES, type Technique } from '../engines/course/lessons.ts';
import { DAILY_GAMES } from '../engines/games.ts';
import { count, range } from '../engines/lists.ts';
import { gameOfLesson } from '../engines/puzzles/stream.ts';
import { ratingOf } from '../engines/puzzles/training.ts';
import { afterPuzzles, ofSkill } from '../test/support/puzzle-players.ts';
import { heading, mean, ms, percent, quantile, report } from './measuring.ts';

const PUZZLES = 30;
const PLAYERS = 20;
const SKILLS = [600, 900, 1200, 1500, 1800];

/** The share of the pairs of players of different skill that the ratings put in the right order. */
function orderedShare(groups: readonly (readonly number[])[]): number {
  let pairs = 0;
  let ordered = 0;
  for (const [index, weaker] of groups.entries()) {
    for (const stronger of groups.slice(index + 1).flat()) {
      pairs += weaker.length;
      ordered += count(weaker, (rating) => rating < stronger);
    }
  }
  return ordered / pairs;
}

export function benchPuzzles(): void {
  heading(`Puzzles: ${PLAYERS} simulated players of each skill answer ${PUZZLES}`);
  for (const game of DAILY_GAMES) {
    const times: number[] = [];
    const streams: Technique[][] = [];
    let last = performance.now();
    const ratingsOf = (solves: Parameters<typeof afterPuzzles>[3], firstSeed: number): number[] =>
      range(PLAYERS).map((player) => {
        const stream: Technique[] = [];
        streams.push(stream);
        const timing: typeof solves = (step, dice) => {
          stream.push(step.technique);
          times.push(performance.now() - last);
          last = performance.now();
          return solves(step, dice);
        };
        return ratingOf(afterPuzzles(game, PUZZLES, firstSeed + player, timing).training[game]);
      });
    const bySkill = SKILLS.map((skill) => ratingsOf(ofSkill(skill), skill));
    const error = mean(bySkill.flatMap((ratings, index) => ratings.map((rating) => Math.abs(rating - SKILLS[index]))));
    report(`${game}: skills ${SKILLS.join(', ')}`, `rated ${bySkill.map((each) => Math.round(mean(each))).join(', ')}`);
    report('  mean error', error.toFixed(0), ['100', error < 100]);
    report('  pairs in the right order', percent(orderedShare(bySkill)), ['95%', orderedShare(bySkill) >= 0.95]);
    // These players know nothing of difficulties. Each has learnt the first few lessons, and solves nine puzzles in ten
    // on those, and two in ten on the others.
    const lessons = TECHNIQUES.filter((each) => gameOfLesson(each) === game);
    const learnt = game === 'voltorb' ? [1, 4, 6, 8] : [1, 3, 4];
    const byLessons = learnt.map((known) =>
      ratingsOf(({ technique }, dice) => dice(10) < (lessons.indexOf(technique) < known ? 9 : 2), known),
    );
    report(
      `  knowing ${learnt.join(', ')} techniques`,
      `rated ${byLessons.map((each) => Math.round(mean(each))).join(', ')}; ${percent(orderedShare(byLessons))} in order`,
    );
    const all = streams.flat();
    const repeats = streams.flatMap((stream) => stream.filter((each, index) => each === stream[index - 1]));
    const shares = lessons.map((lesson) => `${lesson} ${percent(count(all, (each) => each === lesson) / all.length)}`);
    report('  techniques', shares.join(', '));
    report('  the same as the last, counting misses that return', percent(repeats.length / all.length));
    report(
      `  making ${times.length} puzzles`,
      `median ${ms(quantile(times, 0.5))}, 99th percentile ${ms(quantile(times, 0.99))}, worst ${ms(Math.max(...times))}`,
      ['500 ms at the 99th percentile', quantile(times, 0.99) < 500],
    );
  }
}
