import { GRADES } from '../engines/game.ts';
import { count, range } from '../engines/lists.ts';
import type { Dice } from '../engines/random.ts';
import { LENGTHS } from '../engines/toque/digits.ts';
import { factsIn, type Known, learn, nothingKnown } from '../engines/toque/facts.ts';
import { evidenceOf, nextReason } from '../engines/toque/reasons.ts';
import type { Board } from '../engines/voltorb/board.ts';
import { positionOf } from '../engines/voltorb/coach/position.ts';
import { deal } from '../engines/voltorb/deal.ts';
import { nextHint } from '../engines/voltorb/deduction/hint.ts';
import { LEVELS } from '../engines/voltorb/kinds.ts';
import { dealNoGuess } from '../engines/voltorb/no-guess.ts';
import { startRound } from '../engines/voltorb/play.ts';
import type { Round } from '../engines/voltorb/round.ts';
import { pagesOfHint } from '../src/features/voltorb/hint.ts';
import { seeded } from '../test/support/boards.ts';
import { hintsAlong } from '../test/support/hinted-play.ts';
import { logsAlongPlay } from '../test/support/logs.ts';
import { heading, mean, ms, percent, quantile, report, timed } from './measuring.ts';

const GAMES = 200;

/** The facts that a digit is in, out, or in a place. */
const mainFacts = (known: Known): number =>
  count(factsIn(known), ({ place, note }) => place === undefined || note === 'in');

function benchReasons(): void {
  heading(`Teaching: Toque y Fama's reasons after each guess of ${GAMES} seeded games of each length`);
  for (const length of LENGTHS) {
    const facts = { provable: 0, counted: 0, named: 0 };
    const times: number[] = [];
    const chains: number[] = [];
    for (const log of logsAlongPlay(length, GAMES)) {
      let known = nothingKnown(length);
      // Facts found after a listing are not credited to the named rules, since they may depend on it.
      let supposed = false;
      let listed = false;
      for (;;) {
        const [reason, time] = timed(() => nextReason(evidenceOf(log), known));
        times.push(time);
        if (!reason) break;
        if (reason.rule === 'suppose') chains.push(reason.chain.length);
        supposed ||= reason.rule === 'suppose';
        listed ||= reason.rule === 'listing';
        const next = learn(known, reason.facts);
        const gained = mainFacts(next) - mainFacts(known);
        facts.provable += gained;
        if (!listed) facts.named += gained;
        if (!listed && !supposed) facts.counted += gained;
        known = next;
      }
    }
    const named = facts.named / facts.provable;
    report(
      `${length} digits: ${facts.provable} provable facts`,
      `${percent(facts.counted / facts.provable)} by counts, ${percent(named)} with suppositions`,
      ['97%', named >= 0.97],
    );
    report(
      `  counts in each of ${chains.length} suppositions`,
      `median ${quantile(chains, 0.5)}, 90th percentile ${quantile(chains, 0.9)}, most ${quantile(chains, 1)}`,
    );
    const slow = quantile(times, 0.999);
    report(
      `  ${times.length} steps`,
      `median ${ms(quantile(times, 0.5))}, 99.9th percentile ${ms(slow)}, worst ${ms(quantile(times, 1))}`,
      ['100 ms', slow < 100],
    );
  }
}

function reportPresses(what: string, rounds: readonly Round[], most: number): void {
  const hints = rounds
    .flatMap((round) => [true, false].flatMap((marking) => hintsAlong(round, marking)))
    .map(({ hint }) => hint);
  const presses = hints.map((hint) => pagesOfHint(hint).length);
  const summed = count(hints, ({ strides }) => strides[0]?.kind === 'summary');
  const worst = Math.max(...presses);
  report(
    `presses of ${presses.length} hints, ${what}`,
    `mean ${mean(presses).toFixed(1)}, worst ${worst}; ${summed} open with a summary`,
    [`${most} presses`, worst <= most],
  );
}

export function benchTeaching(): void {
  heading('Teaching: hints along seeded rounds, and no-guess boards');
  const roundsOf = (length: number, dealAt: (level: number, dice: Dice) => Board): Round[] =>
    seeded(1, (dice) =>
      range(length).map((index) => {
        const level = LEVELS[index % LEVELS.length];
        return startRound({ board: dealAt(level, dice), level });
      }),
    );
  const dealt = roundsOf(400, deal);
  reportPresses('400 rounds', dealt, 8);
  for (const grade of GRADES) {
    const rounds = roundsOf(80, (level, dice) => dealNoGuess(level, grade, dice));
    reportPresses(`80 ${grade} boards`, rounds, grade === 'easy' ? 3 : 8);
  }
  const hintTimes = dealt
    .flatMap((round) => hintsAlong(round))
    .map(({ round }) => timed(() => nextHint(positionOf(round), round.marks))[1]);
  const slow = quantile(hintTimes, 0.999);
  report(`${hintTimes.length} hints`, `median ${ms(quantile(hintTimes, 0.5))}, 99.9th percentile ${ms(slow)}`, [
    '10 ms',
    slow < 10,
  ]);
  for (const grade of GRADES) {
    const times = seeded(2, (dice) =>
      LEVELS.flatMap((level) => range(40).map(() => timed(() => dealNoGuess(level, grade, dice))[1])),
    );
    report(`dealing 320 ${grade} boards`, `median ${ms(quantile(times, 0.5))}, worst ${ms(Math.max(...times))}`, [
      '200 ms',
      Math.max(...times) <= 200,
    ]);
  }
  benchReasons();
}
