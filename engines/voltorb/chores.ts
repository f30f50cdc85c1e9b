/** Shortcuts that do several moves with one key: flipping the lines with no Voltorbs, and undoing marks. */

import { LINES, linesOf, TILES } from './board.ts';
import { flipsForStreak } from './levels.ts';
import { playRound, withMarks } from './play.ts';
import { endingOf, type Marks, NO_MARKS, type Round } from './round.ts';
import { flipsIn, type Sight, surplusLeft } from './sight.ts';

/** The face-down tiles of the lines with no Voltorbs, in reading order. `only` limits it to one line. */
export function tilesOfSafeLines({ clues, known }: Sight, only?: number): number[] {
  const isSafe = (line: number): boolean => clues[line].voltorbs === 0 && (only === undefined || line === only);
  return TILES.filter((tile) => known[tile] === null && linesOf(tile).some(isSafe));
}

/**
 * Whether these tiles could hold all of the 2s and 3s that are still hidden. `surplus` is each line's `surplusLeft`.
 */
function couldHoldAll(tiles: readonly number[], surplus: readonly number[]): boolean {
  if (tiles.length === 0) return surplus.every((left) => left === 0);
  const lines = linesOf(tiles[0]);
  return [0, 1, 2].some(
    (extra) =>
      lines.every((line) => surplus[line] >= extra) &&
      couldHoldAll(
        tiles.slice(1),
        surplus.map((left, line) => (lines.includes(line) ? left - extra : left)),
      ),
  );
}

/**
 * Whether flipping these safe tiles in order might win the round with too few flips for the streak, as far as the
 * player can see.
 */
export function couldBreakStreak(sight: Sight, tiles: readonly number[], streak: number): boolean {
  const needed = flipsForStreak(flipsIn(sight));
  const surplus = LINES.map((_, line) => surplusLeft(sight, line));
  return streak > 0 && needed > 1 && couldHoldAll(tiles.slice(0, needed - 1), surplus);
}

/**
 * Flips the tiles in order, but stops before the last one, or before one that ends the round. The caller flips that
 * one, to show it.
 */
export function flipUpToLast(round: Round, [tile, ...rest]: readonly number[]): { round: Round; last: number } {
  const flipped = playRound(round, { type: 'flip', tile });
  const goesOn = flipped.ok && rest.length > 0 && !endingOf(flipped.value);
  return goesOn ? flipUpToLast(flipped.value, rest) : { round, last: tile };
}

/** The tiles whose marks one key changed, each with the marks that it had. */
export interface MarkChange {
  readonly tiles: readonly { readonly tile: number; readonly marks: Marks }[];
  /** Trigal wrote the new marks, so taking them back is no action either. */
  readonly isTrigals: boolean;
}

/** The part of a change that can still be undone. A tile that has been flipped since has no marks to restore. */
function leftOf(tiles: MarkChange['tiles'], round: Round): MarkChange['tiles'] {
  return tiles.filter(
    ({ tile, marks }) => !round.faceUp[tile] && marks.some((on, value) => on !== round.marks[tile][value]),
  );
}

/** Adds the change of marks between the two rounds, if there is one. All that Trigal keeps true is one change. */
export function withMarkChange(changes: readonly MarkChange[], before: Round, after: Round): readonly MarkChange[] {
  const isKeptUp = before.keepsMarks && after.keepsMarks;
  const tiles = before.marks.map((marks, tile) => ({ tile, marks }));
  if (isKeptUp || leftOf(tiles, after).length === 0) return changes;
  const isTrigals = before.actions === after.actions;
  return [...changes, { tiles: after.keepsMarks ? tiles : leftOf(tiles, after), isTrigals }];
}

export interface TakenBack {
  readonly round: Round;
  readonly tiles: readonly number[];
  /** The earlier changes, which can be undone next. */
  readonly changes: readonly MarkChange[];
}

/** Undoes the latest change of marks that can still be undone; `null` if there is none. */
export function takeBackMarks(round: Round, made: readonly MarkChange[]): TakenBack | null {
  // A round that is resumed has forgotten the marks from before Trigal's.
  const blank = { tiles: TILES.map((tile) => ({ tile, marks: NO_MARKS })), isTrigals: true };
  const changes = round.keepsMarks && made.length === 0 ? [blank] : made;
  const latest = changes.findLastIndex(({ tiles }) => leftOf(tiles, round).length > 0);
  if (latest < 0 || endingOf(round)) return null;
  const tiles = leftOf(changes[latest].tiles, round);
  const restored = withMarks(
    round,
    tiles.reduce((all, { tile, marks }) => all.with(tile, marks), round.marks),
  );
  return {
    round: changes[latest].isTrigals ? { ...restored, actions: round.actions } : restored,
    tiles: tiles.map(({ tile }) => tile),
    changes: changes.slice(0, latest),
  };
}
