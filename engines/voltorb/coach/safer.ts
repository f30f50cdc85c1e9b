/** Why one tile is less likely to be a Voltorb than another, where no deduction settles it. */

import { sum } from '../../lists.ts';
import { LINES, linesOf, VOLTORB } from '../board.ts';
import type { Sight } from '../sight.ts';
import type { Odds } from './fitting.ts';

/** A line's Voltorbs, and the face-down tiles that share them. */
export interface Crowd {
  readonly voltorbs: number;
  readonly hidden: number;
}

export interface TileRisk {
  readonly tile: number;
  readonly risk: number;
  /** For the tile's row, and then its column. */
  readonly crowds: readonly Crowd[];
}

export interface Comparison {
  readonly safer: TileRisk;
  readonly riskier: TileRisk;
  /** Counting the Voltorbs of their rows and columns already favours the safer tile. */
  readonly countShowsIt: boolean;
}

/**
 * Why a tile is safer than its line's clue suggests: it probably holds the line's 2 or 3, or the Voltorbs are probably
 * elsewhere.
 */
export type Shelter = { readonly tile: number; readonly line: number } & (
  | { readonly kind: 'likelyPays'; readonly chance: number }
  | { readonly kind: 'voltorbsElsewhere'; readonly suspects: readonly { tile: number; risk: number }[] }
);

export function compareRisks({ clues, known }: Sight, odds: Odds, saferTile: number, riskierTile: number): Comparison {
  const [safer, riskier] = [saferTile, riskierTile].map((tile) => ({
    tile,
    risk: odds[tile][VOLTORB],
    crowds: linesOf(tile).map((line) => ({
      voltorbs: clues[line].voltorbs,
      hidden: LINES[line].filter((each) => known[each] === null).length,
    })),
  }));
  const crowding = ({ crowds: [row, column] }: TileRisk): number =>
    (row.voltorbs * column.voltorbs) / (row.hidden * column.hidden);
  return { safer, riskier, countShowsIt: crowding(safer) < crowding(riskier) };
}

/** Where a line's Voltorbs more likely are, and whether the tile is the likeliest place for a line's 2 or 3. */
export function sheltersOf({ clues, known }: Sight, odds: Odds, tile: number): Shelter[] {
  const risk = (each: number): number => odds[each][VOLTORB];
  const pays = (each: number): number => odds[each][2] + odds[each][3];
  const [elsewhere] = linesOf(tile)
    .map((line) => ({
      line,
      suspects: LINES[line]
        .toSorted((one, other) => risk(other) - risk(one))
        .slice(0, clues[line].voltorbs)
        .map((each) => ({ tile: each, risk: risk(each) })),
    }))
    .filter(({ suspects }) => suspects.length > 0 && suspects.every((suspect) => suspect.risk > risk(tile)))
    .map((each) => ({ ...each, sureness: sum(each.suspects.map((suspect) => suspect.risk)) / each.suspects.length }))
    .sort((one, other) => other.sureness - one.sureness);
  const paying = linesOf(tile).find((line) =>
    LINES[line].every((each) => each === tile || known[each] !== null || pays(each) < pays(tile)),
  );
  const shelters: Shelter[] = [];
  if (paying !== undefined && pays(tile) > 0.5)
    shelters.push({ kind: 'likelyPays', tile, line: paying, chance: pays(tile) });
  if (elsewhere) shelters.push({ kind: 'voltorbsElsewhere', tile, line: elsewhere.line, suspects: elsewhere.suspects });
  return shelters;
}
