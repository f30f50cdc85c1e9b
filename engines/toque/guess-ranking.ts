import { AnswerTable } from './answer-table.ts';
import type { Length } from './digits.ts';
import { ALL_DIGITS } from './facts.ts';
import { absentDigits, allSecrets, lengthOf, type Packed, SCORE_COUNT, type Secrets } from './secrets.ts';

/**
 * The limit on scorings for one ranking. Past it only an even sample of the guesses is tried, which keeps any reply
 * quick.
 */
const WORK_LIMIT = 6_000_000;
/** The cost of one guess. Costs are whole numbers, so that ties fall the same way on every machine. */
const GUESS = 256;
/** With more secrets than this, two guesses with the same cost are almost surely equivalent. */
const LARGE_SET = 60;
/** Far above any real cost, and still a small integer to V8 once a saving is added. */
const NO_COST_YET = 2 ** 29;
/** Bounds the cache below, at up to 120 kB an entry. Only a long batch gets near it. */
const MOST_SETS_KEPT = 1024;
/**
 * Each guess divides the secrets by about the same factor, so finding one of n takes about a + b·ln n guesses. These
 * are a and b. b stands for a factor of e^(1/b) ≈ 13, since the 20 possible answers are not equally likely. a makes the
 * curve meet the exact 1.5 guesses for two secrets.
 */
const GUESSES_AT_LEAST = 1.27;
const GUESSES_PER_LOG = 0.385;

/** An estimate of the guesses needed to find each of this many secrets, added up. Exact for up to two. */
export function estimatedGuesses(secrets: number): number {
  if (secrets <= 2) return Math.max(0, 2 * secrets - 1);
  return secrets * (GUESSES_AT_LEAST + GUESSES_PER_LOG * Math.log(secrets));
}

/** Whether the guess takes the interchangeable digits in `set` lowest first; any other order is the same guess. */
function takesInOrder(guess: Packed, set: number): boolean {
  let left = set;
  for (let place = lengthOf(guess) - 1; place >= 0; place--) {
    const digit = 1 << ((guess >>> (4 * place)) & 0xf);
    if (!(left & digit)) continue;
    if (digit !== (left & -left)) return false;
    left ^= digit;
  }
  return true;
}

const distinctByDigits = new Map<number, Secrets>();

/** One of each family of guesses that differ only in digits never tried, or in digits known to be out. */
export function distinctGuesses(length: Length, untried: number, absent: number): Secrets {
  // A single digit has no other to change places with, so it gets the key of the empty set.
  const interchangeable = (set: number): number => (set & (set - 1) ? set : 0);
  const key = (length << 20) | (interchangeable(untried) << 10) | interchangeable(absent);
  if (distinctByDigits.size > MOST_SETS_KEPT) distinctByDigits.clear();
  const guesses =
    distinctByDigits.get(key) ??
    allSecrets(length).filter((guess) => takesInOrder(guess, untried) && takesInOrder(guess, absent));
  distinctByDigits.set(key, guesses);
  return guesses;
}

/** For each size of group up to `most`, what it costs beyond the one more guess that each secret needs at least. */
function costsOfGroups(most: number): Int32Array {
  const costs = new Int32Array(most + 1);
  for (let size = 0; size < most; size++)
    costs[size + 1] = costs[size] + Math.round((estimatedGuesses(size + 1) - estimatedGuesses(size) - 1) * GUESS);
  return costs;
}

/**
 * The `keep` most promising guesses against `secrets`, best first, judged by the sizes of the groups that
 * their answers leave. `tried` has a bit for each digit already guessed. Deterministic.
 */
export function rankGuesses(secrets: Secrets, tried: number, keep = 1, workLimit = WORK_LIMIT): Packed[] {
  const costs = costsOfGroups(secrets.length);
  const length = lengthOf(secrets[0]);
  const table = new AnswerTable(length, secrets.length);
  table.load(secrets);
  const groups = new Int32Array(SCORE_COUNT);
  const best: { guess: Packed; cost: number }[] = [];

  const consider = (guesses: Secrets, mayWin: boolean): void => {
    const saving = mayWin ? GUESS : 0;
    const stride = Math.max(1, Math.ceil((guesses.length * secrets.length) / workLimit));
    for (let index = 0; index < guesses.length; index += stride) {
      const toBeat = best.length < keep ? NO_COST_YET : best[keep - 1].cost;
      if (toBeat + saving <= 0) return;
      const guess = guesses[index];
      table.tally(guess, groups);
      // A guess that can win is one of the secrets, and those are considered first.
      const isSeenAlready = !mayWin && groups[length] > 0;
      let cost = -saving;
      for (let answer = 0; answer < SCORE_COUNT; answer++) {
        cost += costs[groups[answer]];
        groups[answer] = 0;
      }
      if (cost >= toBeat || isSeenAlready) continue;
      // In a large set, guesses that cost the same are nearly always equivalent, so only one is kept.
      if (secrets.length > LARGE_SET && best.some((other) => other.cost === cost)) continue;
      const place = best.findIndex((other) => cost < other.cost);
      best.splice(place < 0 ? best.length : place, 0, { guess, cost });
      best.length = Math.min(best.length, keep);
    }
  };

  consider(secrets, true);
  if (best[0].cost <= 0) return [best[0].guess];
  const absent = absentDigits(secrets, tried);
  consider(distinctGuesses(length, ALL_DIGITS & ~tried, absent), false);
  return best.map(({ guess }) => guess);
}
