import { count, sum } from '../../lists.ts';
import { LINES, linesOf, TILES } from '../board.ts';
import { STREAK_FLIPS } from '../levels.ts';
import type { RoundMove } from '../play.ts';
import type { Marks } from '../round.ts';
import type { Sight } from '../sight.ts';
import {
  ANY,
  type Candidates,
  candidatesOfMarks,
  EXPLODES,
  isSettled,
  isWithin,
  PAYS,
  valuesIn,
} from './candidates.ts';
import { RULES, remainderOf } from './rules.ts';
import { chainFor, type Deduction, deduceAll, type Knowledge } from './steps.ts';
import { FINDINGS } from './why.ts';

/** The next thing to tell a player who asks. Their marks say only what they have seen already. */
export type Nudge =
  | { readonly kind: 'step'; readonly step: Deduction }
  /** No value marked on the tile is possible. `step` is the one that rules the last of them out. */
  | { readonly kind: 'wrongMark'; readonly tile: number; readonly step: Deduction }
  | { readonly kind: 'flip' | 'guess'; readonly tile: number };

/** Chains are worked out for this many tiles, the first to be settled: it keeps a hint instant. */
const TILES_COMPARED = 4;

/** The share of Voltorbs among the tiles that may be one, in the tile's row plus its column. */
export function crowding({ hints }: Sight, knowledge: Knowledge, tile: number): number {
  return sum(
    linesOf(tile).map((line) => {
      const candidates = LINES[line].map((each) => knowledge[each]);
      return (
        remainderOf(hints[line], candidates).voltorbs /
        Math.max(
          1,
          count(candidates, (each) => !isSettled(each) && (each & EXPLODES) !== 0),
        )
      );
    }),
  );
}

/** A guess as a person picks it: a tile that may pay, where both lines have the fewest Voltorbs. */
export function likeliestGuess(sight: Sight, knowledge: Knowledge): number {
  const live = TILES.filter((tile) => sight.known[tile] === null && knowledge[tile] & PAYS);
  return live.sort((a, b) => crowding(sight, knowledge, a) - crowding(sight, knowledge, b))[0];
}

function effortOf(chain: readonly Deduction[]): number {
  return sum(chain.map(({ rule }) => RULES.length + RULES.indexOf(rule)));
}

export function nextNudge(sight: Sight, marks: readonly Marks[]): Nudge {
  const deductions = deduceAll(sight);
  const { steps, knowledge } = deductions;
  const marked = marks.map(candidatesOfMarks);
  const isNoted = (tile: number, candidates: Candidates): boolean =>
    marked[tile] !== 0 && isWithin(marked[tile], candidates);

  const wrong = TILES.find((tile) => marked[tile] !== 0 && (marked[tile] & knowledge[tile]) === 0);
  const refutation = wrong === undefined ? undefined : chainFor(deductions, wrong, ANY & ~marked[wrong]).at(-1);
  if (wrong !== undefined && refutation) return { kind: 'wrongMark', tile: wrong, step: refutation };

  const easiest = (
    wanted: Candidates,
    matters: (tile: number) => boolean,
  ): { tile: number; chain: Deduction[] } | undefined => {
    const tiles = steps.flatMap(({ leaves }) =>
      leaves.filter(({ tile, candidates }) => isWithin(candidates, wanted) && matters(tile)),
    );
    return [...new Set(tiles.map(({ tile }) => tile))]
      .slice(0, TILES_COMPARED)
      .map((tile) => ({ tile, chain: chainFor(deductions, tile, wanted) }))
      .sort((a, b) => effortOf(a.chain) - effortOf(b.chain))[0];
  };
  const flipsCount = count(sight.known, (value) => value !== null) < STREAK_FLIPS;
  const safe = easiest(FINDINGS.safe, (tile) => flipsCount || (knowledge[tile] & PAYS) !== 0);
  const aim = safe ?? easiest(FINDINGS.worthless, (tile) => !isNoted(tile, FINDINGS.worthless));
  const step = aim?.chain.find(({ leaves }) => leaves.some(({ tile, candidates }) => !isNoted(tile, candidates)));
  if (step) return { kind: 'step', step };
  return safe ? { kind: 'flip', tile: safe.tile } : { kind: 'guess', tile: likeliestGuess(sight, knowledge) };
}

/** The moves that bring the marks into line with a step. Marks that say more than it, and agree with it, stay. */
export function markingOf({ leaves }: Deduction, marks: readonly Marks[]): RoundMove[] {
  return leaves.flatMap(({ tile, candidates }) => {
    const marked = candidatesOfMarks(marks[tile]);
    return valuesIn(marked ^ (marked & candidates || candidates)).map(
      (mark) => ({ type: 'mark', tile, mark }) as const,
    );
  });
}
