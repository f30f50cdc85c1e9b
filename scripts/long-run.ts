/** A career as a Markov chain over level and streak. The worths are computed with it, and the benchmarks judge by it. */
import { range, sum } from '../engines/lists.ts';
import { type Dice, roll, seedRandom } from '../engines/random.ts';
import { Adviser } from '../engines/voltorb/coach/advice.ts';
import type { EndingChance } from '../engines/voltorb/coach/endings.ts';
import type { Goal } from '../engines/voltorb/coach/goals.ts';
import type { Memo } from '../engines/voltorb/coach/memo.ts';
import { positionOf } from '../engines/voltorb/coach/position.ts';
import { type Study, study } from '../engines/voltorb/coach/study.ts';
import { LONGEST_STREAK_THAT_DIFFERS, type Standing, type Worths } from '../engines/voltorb/coach/worths.ts';
import { dealKind } from '../engines/voltorb/deal.ts';
import { kindsOf, LEVELS } from '../engines/voltorb/kinds.ts';
import { nextLevel } from '../engines/voltorb/levels.ts';
import { startRound } from '../engines/voltorb/play.ts';

export const STREAKS = range(LONGEST_STREAK_THAT_DIFFERS + 1);
/** The 40 states, level 1 with no streak first. */
const STANDINGS: readonly Standing[] = LEVELS.flatMap((level) => STREAKS.map((streak) => ({ level, streak })));

export interface Transition {
  readonly to: number;
  readonly coins: number;
  readonly chance: number;
}

/** For each state, where one round can lead. */
export type Chain = readonly (readonly Transition[])[];

/**
 * A way of playing: the chance of each ending of a round, over all the boards that fit its clues. It gives one list for
 * each streak.
 */
export type Player = (opening: Study) => EndingChance[][];

/**
 * A budget counted in the search's checks (about a millisecond each), so that results are the same on every machine.
 */
export function effortOf(checks: number): { shouldStop: () => boolean } {
  let left = checks;
  return { shouldStop: () => left-- <= 0 };
}

export function coachAs(goal: Goal, memo: Memo, checks: number, worths?: Worths): Player {
  const play = (opening: Study, streak: number): EndingChance[] => {
    const adviser = new Adviser({ ...opening, position: { ...opening.position, streak } }, goal, memo, worths);
    return adviser.endingsAfter(adviser.best(effortOf(checks)).best) ?? [];
  };
  return (opening) => {
    const blind = goal === 'career' ? null : play(opening, 0);
    return STREAKS.map((streak) => blind ?? play(opening, streak));
  };
}

/** The average of some chains. */
export function mergeChains(chains: readonly Chain[]): Chain {
  return STANDINGS.map((_, state) => {
    const merged = new Map<string, Transition>();
    for (const { to, coins, chance } of chains.flatMap((chain) => chain[state])) {
      merged.set(`${to} ${coins}`, {
        to,
        coins,
        chance: (merged.get(`${to} ${coins}`)?.chance ?? 0) + chance / chains.length,
      });
    }
    return [...merged.values()];
  });
}

function chainOfKind(player: Player, kind: number, dice: Dice): Chain {
  return LEVELS.flatMap((level) => {
    const opening = study(positionOf(startRound({ board: dealKind(kindsOf(level)[kind], dice), level })));
    if (!opening.ok) throw new Error(`A dealt board can't be studied: ${opening.error.kind}.`);
    return player(opening.value).map((endings, streak) =>
      endings.map((each) => {
        const next = nextLevel({ ...each, level }, streak);
        const to = (next.level - 1) * STREAKS.length + Math.min(next.streak, LONGEST_STREAK_THAT_DIFFERS);
        return { to, coins: each.coins, chance: each.chance };
      }),
    );
  });
}

/** One board of each of the 80 kinds. Taking the kinds in turn, rather than by chance, removes much of the noise. */
export function sampleChain(player: Player, seed: number): Chain {
  const [chains] = roll(seedRandom(BigInt(seed)), (dice) =>
    kindsOf(1).map((_, kind) => chainOfKind(player, kind, dice)),
  );
  return mergeChains(chains);
}

/** Far more than it takes to converge: the starting state stops mattering within a few dozen rounds. */
const SWEEPS = 500;

/** Relative value iteration: the coins a round in the long run, and each state's worth relative to the first. */
export function solveChain(chain: Chain): { coinsPerRound: number; worths: number[] } {
  let solved = { coinsPerRound: 0, worths: chain.map(() => 0) };
  for (const _ of range(SWEEPS)) {
    const { worths } = solved;
    const next = chain.map((transitions) =>
      sum(transitions.map(({ to, coins, chance }) => chance * (coins + worths[to]))),
    );
    solved = { coinsPerRound: next[0], worths: next.map((worth) => worth - next[0]) };
  }
  return solved;
}

/** By the coins still wanted, then by state: the mean number of rounds until they are banked. */
export function roundsByCoins(chain: Chain, most: number): Float64Array[] {
  const rounds = [new Float64Array(chain.length)];
  const paying = chain.map((transitions) => transitions.filter(({ coins }) => coins > 0));
  const empty = chain.map((transitions) => transitions.filter(({ coins }) => coins === 0));
  for (let wanted = 1; wanted <= most; wanted++) {
    const known = paying.map(
      (list) => 1 + sum(list.map(({ to, coins, chance }) => chance * rounds[Math.max(0, wanted - coins)][to])),
    );
    // After a round that pays nothing the same coins are still wanted, so these values depend on each other. Iterate
    // until they settle.
    const here = rounds[wanted - 1].slice();
    for (let change = 1; change > 1e-6; ) {
      change = 0;
      for (const [state, before] of here.entries()) {
        here[state] = known[state] + sum(empty[state].map(({ to, chance }) => chance * here[to]));
        change = Math.max(change, Math.abs(here[state] - before));
      }
    }
    rounds.push(here);
  }
  return rounds;
}
