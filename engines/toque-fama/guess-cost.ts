import { type ShouldStop, stopIf, unlessStopped } from '../interruption.ts';
import type { Digits, Length } from './digits.ts';
import { ExactSearch } from './exact-search.ts';
import { pack, type Secrets, unpack } from './secrets.ts';
import { symmetryAfter, symmetryAtStart } from './symmetry.ts';

/**
 * The average number of guesses to finish, this one included, with best play after it: `own` for the player's guess,
 * `least` for the best.
 */
export interface GuessCost {
  readonly own: number;
  readonly least: number;
  /** A best guess. Among equals, the player's is preferred, and then the master's. */
  readonly bestGuess: Digits;
  /** `own` less `least`: 0 for the best guess, and 1 for a wasted turn. */
  readonly extra: number;
}

/**
 * The limit on scorings for one guess, under half a second. Work is counted instead of timed, so that a retry agrees
 * with the review.
 */
const MOST_WORK = 200_000_000;
/** With more secrets than this the search seldom ends within that limit, so it is not tried. */
const MOST_SECRETS: Readonly<Record<Length, number>> = { 3: 720, 4: 300, 5: 120 };

/**
 * Returns a function to call with each of a game's guesses in order. It gives the guess's cost, or `null` if that takes
 * too long.
 */
export function guessPricer(
  length: Length,
  isCancelled: ShouldStop,
): (left: Secrets, guess: Digits, mastersGuess: Digits) => GuessCost | null {
  let work = 0;
  const onWork = (scorings: number): void => {
    work += scorings;
    stopIf(work > MOST_WORK || isCancelled());
  };
  const search = new ExactSearch(length, { onWork });
  let symmetry = symmetryAtStart(length);
  /** Once the search has given up on a number of secrets, it is not tried again until fewer are left. */
  let tooMany = MOST_SECRETS[length] + 1;

  const costOf = (secrets: readonly number[], guess: Digits, mastersGuess: Digits): GuessCost | null => {
    const best = search.best(secrets, symmetry);
    if (!best) return null;
    const totalWith = (first: Digits): number => search.totalWith(pack(first), secrets, symmetry);
    const own = totalWith(guess);
    const bestGuess = [guess, mastersGuess].find((each) => totalWith(each) === best.total) ?? unpack(best.guess);
    return {
      own: own / secrets.length,
      least: best.total / secrets.length,
      bestGuess,
      extra: (own - best.total) / secrets.length,
    };
  };

  return (left, guess, mastersGuess) => {
    work = 0;
    const cost = left.length < tooMany ? unlessStopped(() => costOf([...left], guess, mastersGuess)) : null;
    if (!cost) tooMany = Math.min(tooMany, left.length);
    symmetry = symmetryAfter(symmetry, pack(guess));
    return cost;
  };
}
