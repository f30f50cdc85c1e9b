/** What the hints earn alone. Each policy plays the same boards, and its chain of levels and streaks is solved exactly. */

import { count, range, sum } from '../engines/lists.ts';
import { LINES, linesOf, TILES } from '../engines/voltorb/board.ts';
import { resultOf } from '../engines/voltorb/career.ts';
import { type Position, positionOf } from '../engines/voltorb/coach/position.ts';
import { LONGEST_STREAK_THAT_DIFFERS } from '../engines/voltorb/coach/worths.ts';
import { dealKind } from '../engines/voltorb/deal.ts';
import { EXPLODES, isSettled, PAYS } from '../engines/voltorb/deduction/candidates.ts';
import { nextHint } from '../engines/voltorb/deduction/hint.ts';
import { remainderOf } from '../engines/voltorb/deduction/rules.ts';
import { deduceAll } from '../engines/voltorb/deduction/steps.ts';
import { kindsOf, LEVELS } from '../engines/voltorb/kinds.ts';
import { opensTopLevel, STREAK_FLIPS } from '../engines/voltorb/levels.ts';
import { startRound } from '../engines/voltorb/play.ts';
import { endingOf, type Round } from '../engines/voltorb/round.ts';
import { mergeChains, STREAKS, solveChain } from '../scripts/long-run.ts';
import { flip, must, seeded } from '../test/support/boards.ts';
import { heading, report } from './measuring.ts';

const BOARDS = 6000;

/** A rule to compare with: the tile that may pay whose row and column have the least share of Voltorbs. */
function leastCrowded(position: Position): number {
  const { knowledge } = deduceAll(position);
  const crowding = (tile: number): number =>
    sum(
      linesOf(tile).map((line) => {
        const candidates = LINES[line].map((each) => knowledge[each]);
        const open = count(candidates, (each) => !isSettled(each) && (each & EXPLODES) !== 0);
        return remainderOf(position.clues[line], candidates).voltorbs / Math.max(1, open);
      }),
    );
  const live = TILES.filter((tile) => position.known[tile] === null && knowledge[tile] & PAYS);
  return live.sort((a, b) => crowding(a) - crowding(b))[0];
}

interface Outcome {
  readonly end: Round;
  /** The round at its first guess with enough flips for the streak. */
  readonly stop?: Round;
}

/** What to flip once the lines prove no useful tile safe: the `leastCrowded` tile, or the hint's. */
type Policy = 'leastCrowded' | 'hint';

/** Both policies play the same safe tiles, so a round is shared until they first differ. */
function play(start: Round, policies: readonly Policy[], stop?: Round): Outcome[] {
  let round = start;
  let firstStop = stop;
  while (!endingOf(round)) {
    const position = positionOf(round);
    const { tile, guesses, limit } = nextHint(position);
    if (guesses.length > 0 && round.flips.length >= STREAK_FLIPS) firstStop ??= { ...round, cashedOut: true };
    const isStuck = limit !== null || guesses.length > 0;
    const tiles = policies.map((policy) => (isStuck && policy === 'leastCrowded' ? leastCrowded(position) : tile));
    if (new Set(tiles).size > 1)
      return policies.flatMap((policy, index) => play(must(flip(round, tiles[index])), [policy], firstStop));
    round = must(flip(round, tiles[0]));
  }
  return policies.map(() => ({ end: round, stop: firstStop }));
}

function coinsPerRound(byLevel: readonly (readonly Outcome[])[], cashesOut: boolean): number {
  const chain = LEVELS.flatMap((level) =>
    STREAKS.map((streak) =>
      byLevel[level - 1].map(({ end, stop }) => {
        const round = cashesOut && stop && opensTopLevel(level, STREAK_FLIPS, streak) ? stop : end;
        const { banked, next } = resultOf(round, endingOf(round) ?? 'lost', streak);
        const to = (next.level - 1) * STREAKS.length + Math.min(next.streak, LONGEST_STREAK_THAT_DIFFERS);
        return { to, coins: banked, chance: 1 / BOARDS };
      }),
    ),
  );
  return solveChain(mergeChains([chain])).coinsPerRound;
}

export function benchGuessing(): void {
  heading(`Hints alone: coins a round, over the same ${BOARDS} seeded boards a level`);
  const outcomes = seeded(1, (dice) =>
    LEVELS.map((level) =>
      range(BOARDS).map((index) => {
        const kinds = kindsOf(level);
        const board = dealKind(kinds[index % kinds.length], dice);
        return play(startRound({ board, level }), ['leastCrowded', 'hint']);
      }),
    ),
  );
  const byCrowding = outcomes.map((ofLevel) => ofLevel.map(([first]) => first));
  const byHints = outcomes.map((ofLevel) => ofLevel.map(([, second]) => second));
  const base = coinsPerRound(byCrowding, false);
  const hints = coinsPerRound(byHints, false);
  const cashing = coinsPerRound(byHints, true);
  report('guessing at the least share of Voltorbs', base.toFixed(1));
  report('the hints’ tiles', `${hints.toFixed(1)}, ${(hints / base).toFixed(3)} times that`, [
    '1.10 times',
    hints >= 1.1 * base,
  ]);
  report('the same, cashing out when that opens level 8', cashing.toFixed(1), ['more than never', cashing > hints]);
}
