import { range } from '../../engines/lists.ts';
import type { Length } from '../../engines/toque/digits.ts';
import { digitSetOf, lengthOf, type Packed } from '../../engines/toque/secrets.ts';

/** A shuffle of the places and a renaming of the digits tried, which together leave every guess so far as it was. */
export interface Mirror {
  readonly places: readonly number[];
  readonly names: readonly (number | undefined)[];
}

/**
 * The symmetries that the guesses so far have left. Two next guesses that one of them maps to each other are equally
 * good.
 */
export interface Symmetry {
  /** A bit for each digit already guessed. */
  readonly tried: number;
  readonly mirrors: readonly Mirror[];
}

const digitAt = (guess: Packed, place: number): number => (guess >>> (4 * place)) & 0xf;

function ordersOf(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) => ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));
}

export function symmetryAtStart(length: Length): Symmetry {
  // The first order is the one that moves nothing.
  const [, ...shuffles] = ordersOf(range(length));
  return { tried: 0, mirrors: shuffles.map((places) => ({ places, names: [] })) };
}

export function symmetryAfter({ tried, mirrors }: Symmetry, guess: Packed): Symmetry {
  const isTried = (digit: number): boolean => (tried & (1 << digit)) !== 0;
  const kept = mirrors.flatMap(({ places, names }) => {
    const extended = [...names];
    for (const [place, from] of places.entries()) {
      const digit = digitAt(guess, from);
      const name = digitAt(guess, place);
      // A digit that was tried must keep its name, and a new digit must get a new one.
      const agrees = isTried(digit) ? names[digit] === name : !isTried(name);
      if (!agrees) return [];
      extended[digit] = name;
    }
    return [{ places, names: extended }];
  });
  return { tried: tried | digitSetOf(guess), mirrors: kept };
}

/** A bit for each digit that can stand for the one that a mirror calls `name`. A digit never tried has no name. */
function digitsLike(name: number | undefined, tried: number, absent: number): number {
  if (name === undefined) return ~tried;
  return absent & (1 << name) ? absent : 1 << name;
}

/**
 * Whether a mirror turns the guess into a lower one, so that the search can skip it. Digits never tried are
 * interchangeable, as are the `absent` ones, and each kind is taken lowest first.
 */
export function hasLowerTwin(guess: Packed, { tried, mirrors }: Symmetry, absent: number): boolean {
  return mirrors.some(({ places, names }) => {
    let taken = 0;
    for (let place = lengthOf(guess) - 1; place >= 0; place--) {
      const digit = digitAt(guess, places[place]);
      const free = digitsLike(names[digit], tried, absent) & ~taken;
      const twin = free & -free;
      const own = 1 << digitAt(guess, place);
      if (twin !== own) return twin < own;
      taken |= twin;
    }
    return false;
  });
}
