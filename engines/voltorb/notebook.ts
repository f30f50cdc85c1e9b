import { type Clue, LINES, TILES, VALUES, type Value, VOLTORB } from './board.ts';
import { isPossibleClue } from './coach/enumerate.ts';
import { fittingBoards, oddsOf } from './coach/fitting.ts';
import { FOREIGN_GOALS, GOALS, type Goal } from './coach/goals.ts';
import type { Position } from './coach/position.ts';
import { faultyLine, study, totalsOf } from './coach/study.ts';
import type { Standing } from './coach/worths.ts';
import { type NextLevel, nextLevel } from './levels.ts';
import { coinsFor, type Ending } from './round.ts';
import { isCleared, type Sight } from './sight.ts';

export interface TurnedTile {
  readonly tile: number;
  readonly value: Value;
}

/**
 * What the assistant knows of a session played on the real cartridge, including the present board as far as it is typed
 * in.
 */
export interface Notebook extends Standing {
  /** The boards are from another game than the cartridge, so they have no level. */
  readonly foreign: boolean;
  /** The coins in the Coin Case before this board. */
  readonly coins: number;
  readonly target: number | null;
  /** What the latest boards paid, oldest first. */
  readonly payouts: readonly number[];
  /** Five rows, then five columns; `null` until typed. */
  readonly clues: readonly (Clue | null)[];
  /** The tiles that turned up, in order. */
  readonly turned: readonly TurnedTile[];
  readonly cashedOut: boolean;
}

export interface BoardResult {
  readonly ending: Ending;
  readonly banked: number;
  readonly next: NextLevel;
}

/** What the Game Corner's prizes usually cost. */
export const PRICES: readonly number[] = [200, 700, 1000, 2000, 2100, 3333, 4000, 6000, 6666, 9999, 10_000, 15_000];
/** The cartridge's Coin Case holds no more. */
export const COIN_CASE = 50_000;
export const PAYOUTS_KEPT = 10;

const BLANK_BOARD = { clues: LINES.map(() => null), turned: [], cashedOut: false };

export const NEW_NOTEBOOK: Notebook = {
  level: 1,
  streak: 0,
  foreign: false,
  coins: 0,
  target: null,
  payouts: [],
  ...BLANK_BOARD,
};

export function knownOf({ turned }: Notebook): Sight['known'] {
  return TILES.map((tile) => turned.find((entry) => entry.tile === tile)?.value ?? null);
}

/** `null` while a clue is missing. */
export function sightOfNotebook(notebook: Notebook): Sight | null {
  const clues = notebook.clues.filter((clue) => clue !== null);
  return clues.length === LINES.length ? { clues, known: knownOf(notebook) } : null;
}

/** `null` while a clue is missing. */
export function positionOfNotebook(notebook: Notebook): Position | null {
  const sight = sightOfNotebook(notebook);
  return sight && { ...sight, level: notebook.level, streak: notebook.streak, foreign: notebook.foreign };
}

export function goalsOf({ foreign }: Notebook): readonly Goal[] {
  return foreign ? FOREIGN_GOALS : GOALS;
}

/** The player's usual goal, if these boards can be played for it. */
export function goalOf(notebook: Notebook, usual: Goal): Goal {
  return goalsOf(notebook).includes(usual) ? usual : 'win';
}

/** Whether the level can deal a board with these clues and tiles. */
export function isPossible(notebook: Notebook): boolean {
  const position = positionOfNotebook(notebook);
  return position !== null && fittingBoards(position).count > 0;
}

/** For each tile, what it can be. Every list is empty if no board fits. */
function possibleValues(notebook: Notebook): Value[][] {
  const position = positionOfNotebook(notebook);
  const odds = position && oddsOf(fittingBoards(position));
  return TILES.map((tile) => VALUES.filter((value) => odds && odds[tile][value] > 0));
}

/** The face-down tiles that can hide only one number. The 1s come first, since the last 2 or 3 ends the board. */
export function certainTiles(notebook: Notebook): TurnedTile[] {
  const known = knownOf(notebook);
  return possibleValues(notebook)
    .flatMap(([value, ...others], tile) =>
      known[tile] === null && value > VOLTORB && others.length === 0 ? [{ tile, value }] : [],
    )
    .sort((one, other) => one.value - other.value);
}

/** Records a tile's value, replacing any that it had. */
export function withTile(notebook: Notebook, entry: TurnedTile): Notebook {
  return { ...notebook, turned: [...notebook.turned.filter(({ tile }) => tile !== entry.tile), entry] };
}

/** Why a tile that the player enters may be a typing mistake. */
export type Doubt =
  { readonly kind: 'faceUp' | 'certain'; readonly value: Value } | { readonly kind: 'ruledOut' | 'nothingFits' };

/** `null` if the tile agrees with the notebook, or makes an impossible notebook possible again. */
export function doubtAbout(notebook: Notebook, entry: TurnedTile): Doubt | null {
  const values = possibleValues(notebook)[entry.tile];
  if (values.length === 0) return isPossible(withTile(notebook, entry)) ? null : { kind: 'nothingFits' };
  if (values.includes(entry.value)) return null;
  if (values.length > 1) return { kind: 'ruledOut' };
  return { kind: knownOf(notebook)[entry.tile] === null ? 'certain' : 'faceUp', value: values[0] };
}

/**
 * The line whose clue to type next: an impossible one, else a missing one (from line `from` on), else one that makes
 * the totals differ.
 */
export function clueToType(notebook: Notebook, from: number): number | null {
  const { clues } = notebook;
  const impossible = clues.findIndex((clue) => clue && !isPossibleClue(clue));
  if (impossible >= 0) return impossible;
  const position = positionOfNotebook(notebook);
  if (!position) return clues.indexOf(null, clues.includes(null, from) ? from : 0);
  const totals = [totalsOf(position.clues, 'sum'), totalsOf(position.clues, 'voltorbs')];
  const totalsAgree = totals.every(({ rows, columns }) => rows === columns);
  // Any other fault points to no line, and diagnosing it can take too long for a key press.
  if (totalsAgree) return null;
  const studied = study(position);
  return studied.ok ? null : faultyLine(studied.error);
}

function numbersOf({ turned }: Notebook): Value[] {
  return turned.map(({ value }) => value).filter((value) => value !== VOLTORB);
}

export function coinsOnBoard(notebook: Notebook): number {
  return coinsFor(numbersOf(notebook));
}

function endingOfBoard(notebook: Notebook): Ending | null {
  const sight = sightOfNotebook(notebook);
  if (!sight) return null;
  if (notebook.turned.some(({ value }) => value === VOLTORB)) return 'lost';
  // An impossible board never counts as cleared, whatever its tiles add up to.
  if (isCleared(sight) && isPossible(notebook)) return 'won';
  return notebook.cashedOut ? 'cashedOut' : null;
}

/** How the board ended; `null` while it goes on. */
export function resultOfBoard(notebook: Notebook): BoardResult | null {
  const ending = endingOfBoard(notebook);
  if (!ending) return null;
  const flipped = numbersOf(notebook).length;
  const next = nextLevel({ level: notebook.level, ending, flipped }, notebook.streak);
  return { ending, banked: ending === 'lost' ? 0 : coinsOnBoard(notebook), next };
}

/** Starts a blank board. If the last one has ended, its coins are banked and its new level and streak are kept. */
export function nextBoard(notebook: Notebook): Notebook {
  const result = resultOfBoard(notebook);
  if (!result) return { ...notebook, ...BLANK_BOARD };
  const { banked, next } = result;
  const coins = Math.min(COIN_CASE, notebook.coins + banked);
  return {
    ...notebook,
    ...BLANK_BOARD,
    ...(!notebook.foreign && { level: next.level, streak: next.streak }),
    coins,
    payouts: [...notebook.payouts, banked].slice(-PAYOUTS_KEPT),
  };
}

/** Whether cashing out now would take the session to its target. */
export function reachesTarget(notebook: Notebook): boolean {
  const { coins, target } = notebook;
  return target !== null && coins < target && coins + coinsOnBoard(notebook) >= target;
}
