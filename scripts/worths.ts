/**
 * Computes the worths behind the goal `career` by policy iteration: play sampled boards by the present worths, solve
 * the chain that results for new ones, and go again with more boards. It takes about ten minutes.
 */
import fs from 'node:fs';
import { range } from '../engines/lists.ts';
import { Memo } from '../engines/voltorb/coach/memo.ts';
import { LEVELS } from '../engines/voltorb/kinds.ts';
import { type Chain, coachAs, mergeChains, roundsByCoins, STREAKS, sampleChain, solveChain } from './long-run.ts';

/** Boards of each kind, in each pass. */
const PASSES = [3, 6, 12, 80];
const CHECKS_PER_BOARD = 12;
/**
 * The assistant interpolates the rounds to a target between these amounts. Past the last, it uses the long-run rate.
 */
const AMOUNTS = [1, 25, 50, 100, 200, 400, 800, 1600, 3200, 6400, 12_800];
/** Far from the benchmarks' seeds, so that they test the worths on other boards. */
let seed = 1_000_000;

function byLevel<T>(byState: (state: number) => T): T[][] {
  return LEVELS.map((level) => STREAKS.map((streak) => byState((level - 1) * STREAKS.length + streak)));
}

/**
 * Rounds the worths, and raises them so that they never fall with the level or the streak, as the search's shortcuts
 * require. This affects streaks at level 7, which are a little harder to finish than at level 6.
 */
function tidy(worths: readonly number[]): number[][] {
  const table = byLevel((state) => Math.round(worths[state]));
  return table.map((row, level) =>
    row.map((_, streak) => Math.max(...table.slice(0, level + 1).flatMap((lower) => lower.slice(0, streak + 1)))),
  );
}

let worths = byLevel(() => 0);
let chain: Chain = [];
for (const samples of PASSES) {
  const player = coachAs('career', new Memo(20), CHECKS_PER_BOARD, worths);
  chain = mergeChains(range(samples).map(() => sampleChain(player, seed++)));
  const solved = solveChain(chain);
  worths = tidy(solved.worths);
  console.log(`${10 * samples} boards a level: ${solved.coinsPerRound.toFixed(1)} coins a round`);
  console.table(byLevel((state) => Math.round(solved.worths[state])));
}

const rounds = roundsByCoins(chain, Math.max(...AMOUNTS));
const computed = {
  coinsPerRound: Math.round(solveChain(chain).coinsPerRound),
  worths,
  amounts: AMOUNTS,
  rounds: byLevel((state) => AMOUNTS.map((amount) => Math.round(10 * rounds[amount][state]) / 10)),
};
fs.writeFileSync(new URL('../engines/voltorb/coach/worths.json', import.meta.url), `${JSON.stringify(computed)}\n`);
