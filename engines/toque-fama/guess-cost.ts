import { type ShouldStop, stopIf, unlessStopped } from '../interruption.ts';
import type { Digits, Length } from './digits.ts';
import { ExactSearch } from './exact-search.ts';
import { pack, type Secrets, unpack } from './secrets.ts';
import { symmetryAfter, symmetryAtStart } from './symmetry.ts';

/** How many guesses it takes on average to finish, counting this one, if the best ones follow it. */
export interface GuessCost {
  readonly own: number;
  readonly least: number;
  /** The player's guess if none is better, or else the master's if none is. */
  readonly bestGuess: Digits;
  /** The difference: 0 for the best guess, and 1 for a wasted turn. */
  readonly extra: number;
}

/** Scorings for one guess, under half a second. Counted, not timed, so that a retry agrees with the review. */
const MOST_WORK = 200_000_000;
/** With more secrets than this it would seldom be enough, so the search is not begun. */
const MOST_SECRETS: Readonly<Record<Length, number>> = { 3: 720, 4: 300, 5: 120 };

/** Prices a game's guesses, each in its turn, against the secrets left before it. `null` where that takes too long. */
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
  /** A guess that rules nothing out leaves the same secrets, and they need not be given up on twice. */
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
