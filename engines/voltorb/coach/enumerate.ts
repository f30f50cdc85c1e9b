import { groupBy, range } from '../../lists.ts';
import { type Clue, SIDE, surplusOf, VALUES, VOLTORB } from '../board.ts';
import type { Sight } from '../sight.ts';

/** One way to fill some rows. `voltorbs` and `surplus` count each column in a lane of five bits. */
interface Rows {
  readonly low: number;
  readonly high: number;
  readonly threes: number;
  readonly voltorbs: number;
  readonly surplus: number;
  /** Both counts in one number, to look the rows up by. */
  readonly key: number;
}

const LANE = 5;
/** The top bit of each lane: it survives a subtraction exactly when the lane doesn't go below zero. */
const GUARDS = 0b10000_10000_10000_10000_10000;
/** A column has 0 to 10 points of surplus and 0 to 5 Voltorbs, so its two counts make one digit of a key. */
const SURPLUSES = 2 * SIDE + 1;
const KEY_BASE = SURPLUSES * (SIDE + 1);
const NO_ROWS: Rows = { low: 0, high: 0, threes: 0, voltorbs: 0, surplus: 0, key: 0 };

function join(one: Rows, other: Rows): Rows {
  return {
    low: one.low | other.low,
    high: one.high | other.high,
    threes: one.threes + other.threes,
    voltorbs: one.voltorbs + other.voltorbs,
    surplus: one.surplus + other.surplus,
    key: one.key + other.key,
  };
}

function inColumn(column: number, voltorbs: number, surplus: number): Rows {
  const shift = LANE * column;
  return {
    ...NO_ROWS,
    voltorbs: voltorbs << shift,
    surplus: surplus << shift,
    key: (voltorbs * SURPLUSES + surplus) * KEY_BASE ** column,
  };
}

function waysToFill(row: number, { clues, known }: Sight): Rows[] {
  const ways: Rows[] = [];
  const extend = (soFar: Rows, column: number, left: Clue): void => {
    if (!isPossibleClue(left, SIDE - column)) return;
    if (column === SIDE) {
      ways.push(soFar);
      return;
    }
    const tile = row * SIDE + column;
    for (const value of known[tile] === null ? VALUES : [known[tile]]) {
      const voltorbs = value === VOLTORB ? 1 : 0;
      const threes = value === 3 ? 1 : 0;
      const counts = inColumn(column, voltorbs, Math.max(0, value - 1));
      const placed = { ...counts, low: (value & 1) << tile, high: (value >> 1) << tile, threes };
      extend(join(soFar, placed), column + 1, { sum: left.sum - value, voltorbs: left.voltorbs - voltorbs });
    }
  };
  extend(NO_ROWS, 0, clues[row]);
  return ways;
}

/** Whether this many tiles can have the clue's sum and Voltorbs. */
export function isPossibleClue({ sum, voltorbs }: Clue, tiles = SIDE): boolean {
  const numbers = tiles - voltorbs;
  return voltorbs >= 0 && sum >= numbers && sum <= 3 * numbers;
}

/**
 * Calls `visit` with every board that fits the clues and the face-up tiles and has at most `mostThrees` 3s.
 * It meets in the middle: three rows are tried in turn, and the other two are looked up by what is missing.
 */
export function forEachBoard(
  sight: Sight,
  mostThrees: number,
  visit: (low: number, high: number, threes: number) => void,
): void {
  if (!sight.clues.every((clue) => isPossibleClue(clue))) return;
  const whole = sight.clues
    .slice(SIDE)
    .map((clue, column) => inColumn(column, clue.voltorbs, surplusOf(clue)))
    .reduce(join);
  const voltorbRoom = whole.voltorbs | GUARDS;
  const surplusRoom = whole.surplus | GUARDS;
  const fitTogether = (one: Rows, other: Rows): boolean =>
    ((voltorbRoom - one.voltorbs - other.voltorbs) & (surplusRoom - one.surplus - other.surplus) & GUARDS) === GUARDS &&
    one.threes + other.threes <= mostThrees;
  const pairsOf = (ones: Rows[], others: Rows[]): Rows[] =>
    ones.flatMap((one) => others.filter((other) => fitTogether(one, other)).map((other) => join(one, other)));

  const [first, second, third, fourth, fifth] = range(SIDE)
    .map((row) => waysToFill(row, sight).filter((way) => fitTogether(way, NO_ROWS)))
    .sort((a, b) => a.length - b.length);
  const bottoms = groupBy(pairsOf(fourth, fifth), ({ key }) => key);

  for (const top of pairsOf(first, second)) {
    for (const middle of third) {
      const matches = fitTogether(top, middle) ? bottoms.get(whole.key - top.key - middle.key) : undefined;
      if (!matches) continue;
      for (const bottom of matches) {
        const threes = top.threes + middle.threes + bottom.threes;
        if (threes <= mostThrees)
          visit(top.low | middle.low | bottom.low, top.high | middle.high | bottom.high, threes);
      }
    }
  }
}
