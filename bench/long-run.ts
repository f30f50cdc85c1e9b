import { range, sum } from '../engines/lists.ts';
import { TILES } from '../engines/voltorb/board.ts';
import { enterRound, NEW_CAREER } from '../engines/voltorb/career.ts';
import { Adviser } from '../engines/voltorb/coach/advice.ts';
import { endingsOf, type Strategy } from '../engines/voltorb/coach/endings.ts';
import { stakesOf } from '../engines/voltorb/coach/goals.ts';
import { Memo } from '../engines/voltorb/coach/memo.ts';
import { positionOf } from '../engines/voltorb/coach/position.ts';
import { Search } from '../engines/voltorb/coach/search.ts';
import { study } from '../engines/voltorb/coach/study.ts';
import { deal } from '../engines/voltorb/deal.ts';
import { playRound, startRound } from '../engines/voltorb/play.ts';
import { endingOf } from '../engines/voltorb/round.ts';
import {
  type Chain,
  coachAs,
  effortOf,
  mergeChains,
  type Player,
  roundsByCoins,
  STREAKS,
  sampleChain,
  solveChain,
} from '../scripts/long-run.ts';
import { must, seeded } from '../test/support/boards.ts';
import { heading, mean, report } from './measuring.ts';

const BATCHES = 12;
const SAMPLES_PER_BATCH = 5;
/** About 40 ms for a round's first move. On screen the coach has far longer. */
const CHECKS = 40;
const PRIZE = 10_000;
const CAREERS = 12;
const ROUNDS_PER_CAREER = 1500;

/**
 * A rule of thumb to compare with: certain 1s first, then the safest useful tile. `endingsOf` takes care of later
 * certain tiles.
 */
function twoLineRule(memo: Memo): Player {
  return (opening) => {
    const search = new Search(opening, stakesOf('win', opening.position), memo);
    const safest: Strategy = (group, depth) => {
      search.rank(group, group.useful, depth);
      return search.plies[depth].order[0];
    };
    const certain = TILES.filter((tile) => (search.root.numbers >>> tile) & 1).sort(
      (a, b) => opening.odds[b][1] - opening.odds[a][1],
    );
    const endings = endingsOf(search, certain[0] ?? safest(search.root, 0), safest);
    return STREAKS.map(() => endings);
  };
}

function standardError(samples: readonly number[]): number {
  const average = mean(samples);
  return Math.sqrt(sum(samples.map((sample) => (sample - average) ** 2)) / (samples.length - 1) / samples.length);
}

/** The standard error by the jackknife, since the long-run figure is not a mean over the batches. */
function errorOf(batches: readonly Chain[]): number {
  const without = batches.map((_, left) => solveChain(mergeChains(batches.toSpliced(left, 1))).coinsPerRound);
  return standardError(without) * (batches.length - 1);
}

function playCareer(seed: number, memo: Memo): number {
  return seeded(seed, (dice) => {
    let career = NEW_CAREER;
    for (const _ of range(ROUNDS_PER_CAREER)) {
      let round = startRound({ board: deal(career.level, dice), level: career.level });
      while (!endingOf(round)) {
        const studied = must(study(positionOf(round, career.streak)));
        const { best } = new Adviser(studied, 'career', memo).best(effortOf(CHECKS));
        round = must(playRound(round, best === 'cash-out' ? { type: 'cashOut' } : { type: 'flip', tile: best }));
      }
      career = enterRound(career, round);
    }
    return career.totals.coins / ROUNDS_PER_CAREER;
  });
}

/** Reports a player's coins a round, as its chain gives them. */
function reportPlayer(name: string, player: Player): { coinsPerRound: number; error: number } {
  const batches = range(BATCHES).map((batch) =>
    mergeChains(range(SAMPLES_PER_BATCH).map((sample) => sampleChain(player, batch * SAMPLES_PER_BATCH + sample))),
  );
  const chain = mergeChains(batches);
  const { coinsPerRound } = solveChain(chain);
  const error = errorOf(batches);
  const [roundsToPrize] = roundsByCoins(chain, PRIZE)[PRIZE];
  const figures = `${coinsPerRound.toFixed(1)} ± ${error.toFixed(1)} coins a round, ${roundsToPrize.toFixed(0)} rounds to ${PRIZE}`;
  report(name, figures, name === 'goal career' ? ['165, aiming for 172', coinsPerRound >= 165] : undefined);
  return { coinsPerRound, error };
}

export function benchLongRun(): void {
  heading(
    `The long run: ${10 * BATCHES * SAMPLES_PER_BATCH} seeded boards a level, each summed over all the boards that fit its clues`,
  );
  const memo = new Memo();
  reportPlayer('goal win', coachAs('win', memo, CHECKS));
  reportPlayer('goal coins', coachAs('coins', memo, CHECKS));
  reportPlayer('certain 1s, then the safest useful tile', twoLineRule(memo));
  const computed = reportPlayer('goal career', coachAs('career', memo, CHECKS));
  const played = range(CAREERS).map((seed) => playCareer(seed, memo));
  const agrees =
    Math.abs(mean(played) - computed.coinsPerRound) <= 3 * Math.hypot(standardError(played), computed.error);
  report(
    `goal career, played: ${CAREERS} careers of ${ROUNDS_PER_CAREER} rounds`,
    `${mean(played).toFixed(1)} ± ${standardError(played).toFixed(1)}`,
    ['agreement within 3σ', agrees],
  );
}
