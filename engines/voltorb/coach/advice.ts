import { type ShouldStop, unlessStopped } from '../../interruption.ts';
import { countBits, sum } from '../../lists.ts';
import { TILES, VOLTORB } from '../board.ts';
import { STREAK_FLIPS } from '../levels.ts';
import { coinsFor } from '../round.ts';
import { setOf } from './bits.ts';
import { bestStrategy, type EndingChance, endingsOf } from './endings.ts';
import { type Goal, stakesOf, worthOfEnding } from './goals.ts';
import type { Memo } from './memo.ts';
import { FULL_WIDTH } from './ply.ts';
import type { Position } from './position.ts';
import { Search } from './search.ts';
import type { Study } from './study.ts';
import type { Worths } from './worths.ts';

export type BestMove = number | 'cash-out';

/** `value` is what a strategy that starts with `best` really achieves, and no strategy passes `upper`. */
export interface Advice {
  readonly best: BestMove;
  readonly value: number;
  readonly upper: number;
  readonly proven: boolean;
}

export interface Effort {
  readonly shouldStop?: (soFar: Advice) => boolean;
  /** The widest pass to run. A narrow one gives a quick answer that is the same on every machine. */
  readonly widest?: number;
}

interface FirstFlip {
  readonly tile: number;
  lower: number;
  upper: number;
}

/** Each pass tries more tiles in every position. The narrow ones find good strategies fast; the last one proves. */
const WIDTHS = [1, 2, FULL_WIDTH];
/** Two values within this factor of each other differ only by rounding. */
const TIE = 1 + 2 ** -36;
/** Stands for the value of cashing out where that is no option. Any flip beats it. */
const NO_CASH_OUT = -1;
/**
 * Work that is done even with no time left, counted in checks of about a millisecond: to find a strategy, and to
 * tighten its bounds.
 */
const GRACE_FOR_A_STRATEGY = 12;
const GRACE_FOR_BOUNDS = 8;
/** With more boards than this that extra work is skipped, since one pass over them would take longer. */
const MOST_BOARDS_IN_GRACE = 100_000;

export function coinsInHand({ known }: Position): number {
  return coinsFor(known.filter((value) => value !== null));
}

/**
 * Finds and values moves in one position, for one goal. An answer's bounds hold however early the search is stopped.
 */
export class Adviser {
  readonly search: Search;
  /** The widest pass that has been completed. */
  private width = WIDTHS[0];

  constructor(
    private readonly study: Study,
    goal: Goal,
    memo: Memo,
    worths?: Worths,
  ) {
    this.search = new Search(study, stakesOf(goal, study.position, worths), memo);
  }

  best(effort: Effort = {}): Advice {
    const cashingOut = this.search.stakes.mayCashOut ? this.valueOfCashingOut : NO_CASH_OUT;
    return this.bestOf(this.flipsWorthTrying(), cashingOut, effort);
  }

  /** The best that can be done after that flip. */
  afterFlip(tile: number, effort: Effort = {}): Advice {
    return this.bestOf([tile], NO_CASH_OUT, effort);
  }

  /** As `afterFlip`, but the move may also be cashing out. */
  afterMove(move: BestMove, effort?: Effort): Pick<Advice, 'value' | 'proven'> {
    return move === 'cash-out' ? { value: this.valueOfCashingOut, proven: true } : this.afterFlip(move, effort);
  }

  private get valueOfCashingOut(): number {
    return worthOfEnding(this.search.stakes, 'cashedOut', this.search.root.flips, coinsInHand(this.study.position));
  }

  /** How the round ends after that move and the best play found so far; `null` if stopped. */
  endingsAfter(move: BestMove, shouldStop: ShouldStop = () => false): EndingChance[] | null {
    const { search, study } = this;
    if (move === 'cash-out')
      return [{ ending: 'cashedOut', flipped: search.root.flips, coins: coinsInHand(study.position), chance: 1 }];
    search.width = this.width;
    search.shouldStop = shouldStop;
    return unlessStopped(() => endingsOf(search, move, bestStrategy(search)));
  }

  /** The first flips that could be best, the safest first. */
  private flipsWorthTrying(): number[] {
    const { position, odds } = this.study;
    const { root, flipsThatCount, stakes } = this.search;
    const risk = (tile: number): number => odds[tile][VOLTORB];
    const gain = (tile: number): number => odds[tile][2] + 2 * odds[tile][3];
    const hidden = TILES.filter((tile) => position.known[tile] === null && gain(tile) + odds[tile][1] > 0);
    // Whatever the goal, a certain 1 is a free flip toward the level and the streak.
    const sureOne = hidden.find((tile) => risk(tile) === 0 && gain(tile) === 0);
    if (sureOne !== undefined && root.flips < STREAK_FLIPS) return [sureOne];
    // A 1 helps while more flips count toward the goal, and as the first flip, which earns one coin.
    const anyNumberHelps = root.flips < flipsThatCount || (root.flips === 0 && stakes.perCoin > 0);
    const tiles = hidden
      .filter((tile) => anyNumberHelps || gain(tile) > 0)
      .sort((a, b) => risk(a) - risk(b) || gain(b) - gain(a));
    // A safe tile is always best, unless it is the last known 2 or 3 and flipping it could end the round too soon.
    const isSpare = (tile: number): boolean => !root.mayEndShort || countBits(root.held & ~(1 << tile)) > 0;
    const safe = tiles.find((tile) => risk(tile) === 0 && isSpare(tile));
    return safe === undefined ? tiles : [safe];
  }

  /**
   * A lower bound on a flip's value that needs no search: cash out after it or, if the goal forbids that, bet on the
   * least likely board.
   */
  private leastAfter(tile: number): number {
    const { position, odds, fitting } = this.study;
    const { stakes, root } = this.search;
    if (!stakes.mayCashOut)
      return odds[tile][VOLTORB] < 1 ? Math.min(...fitting.families.map(({ weight }) => weight)) : 0;
    const coins = Math.max(1, coinsInHand(position));
    const worth = (value: number): number =>
      value === VOLTORB
        ? worthOfEnding(stakes, 'lost', root.flips, 0)
        : worthOfEnding(stakes, 'cashedOut', root.flips + 1, coins);
    return root.weight * sum(odds[tile].map((chance, value) => chance * worth(value)));
  }

  private bestOf(tiles: readonly number[], cashPerWeight: number, { shouldStop, widest = FULL_WIDTH }: Effort): Advice {
    const { search } = this;
    const { root } = search;
    const cash = cashPerWeight * root.weight;
    const graceful = this.study.fitting.count <= MOST_BOARDS_IN_GRACE;
    const bounds = graceful ? search.firstBounds(setOf(tiles)) : TILES.map(() => root.prize);
    const flips: FirstFlip[] = tiles.map((tile) => ({ tile, lower: 0, upper: bounds[tile] }));
    let [leader] = flips;
    leader.lower = this.leastAfter(leader.tile);

    const soFar = (): Advice => {
      const lower = Math.max(cash, leader.lower);
      const upper = Math.max(lower, ...flips.map((flip) => flip.upper));
      const proven = upper <= lower * TIE;
      // Rounding must not take a chance above 1.
      const most = search.stakes.perCoin === 0 ? 1 : Number.POSITIVE_INFINITY;
      const value = Math.min(most, lower / root.weight);
      const best = cash > leader.lower * TIE ? 'cash-out' : leader.tile;
      return { best, value, upper: proven ? value : Math.min(most, upper / root.weight), proven };
    };

    let grace = graceful ? GRACE_FOR_A_STRATEGY : 0;
    search.shouldStop = () => grace-- <= 0 && shouldStop?.(soFar()) === true;
    const finished = unlessStopped(() => {
      for (const width of WIDTHS.filter((each) => each <= widest)) {
        search.width = width;
        for (const flip of flips.toSorted((a, b) => b.lower - a.lower)) {
          const toBeat = Math.max(cash / TIE, leader.lower * TIE);
          if (flip.upper <= toBeat) continue;
          const value = search.flip(root, flip.tile, toBeat, 0);
          if (value > toBeat) {
            flip.lower = value;
            leader = flip;
          }
          if (width === FULL_WIDTH) flip.upper = value;
          grace = 0;
        }
        this.width = Math.max(this.width, width);
      }
      return true;
    });
    if (!finished && graceful) this.tighten(flips);
    return soFar();
  }

  /** Lowers the flips' upper bounds, the highest first, for `GRACE_FOR_BOUNDS` checks. */
  private tighten(flips: readonly FirstFlip[]): void {
    let grace = GRACE_FOR_BOUNDS;
    this.search.shouldStop = () => grace-- <= 0;
    unlessStopped(() => {
      for (const flipsAhead of [0, 1]) {
        for (const flip of flips.toSorted((a, b) => b.upper - a.upper)) {
          flip.upper = Math.min(flip.upper, this.search.boundOfFlip(flip.tile, flipsAhead));
        }
      }
    });
  }
}
