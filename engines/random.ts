/** The four words of an sfc32 generator. Plain data, so a game replays from it. */
export type RandomState = readonly [number, number, number, number];

/** Returns a uniform integer from 0 to `sides` − 1. */
export type Dice = (sides: number) => number;

const WORD = 2 ** 32;
const WARM_UP_ROLLS = 20;

export function seedRandom(seed: bigint): RandomState {
  const word = (index: bigint): number => Number(BigInt.asUintN(32, seed >> (32n * index)));
  // Neighbouring seeds start almost alike; the first rolls drive them apart.
  const [, state] = roll([word(0n), word(1n), word(2n), 1], (dice) => {
    for (let turn = 0; turn < WARM_UP_ROLLS; turn++) dice(2);
  });
  return state;
}

/** Calls `use` with dice that start from `state`. Returns its result and the generator's next state. */
export function roll<T>(state: RandomState, use: (dice: Dice) => T): [T, RandomState] {
  let [a, b, c, counter] = state;
  const nextWord = (): number => {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
  const result = use((sides) => {
    // Words past the last whole multiple of `sides` would favour the low faces.
    const limit = WORD - (WORD % sides);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return word % sides;
  });
  return [result, [a, b, c, counter]];
}

export function pick<T>(items: readonly T[], dice: Dice): T {
  return items[dice(items.length)];
}

export function shuffled<T>(items: readonly T[], dice: Dice): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = dice(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
