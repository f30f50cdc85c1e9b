import { countBits, range, sum } from '../../engines/lists.ts';
import { AnswerTable } from '../../engines/toque/answer-table.ts';
import type { Length } from '../../engines/toque/digits.ts';
import { ALL_DIGITS } from '../../engines/toque/facts.ts';
import { distinctGuesses, estimatedGuesses } from '../../engines/toque/guess-ranking.ts';
import {
  absentDigits,
  allSecrets,
  digitSetOf,
  type Packed,
  SCORE_COUNT,
  type Secrets,
  scorePacked,
} from '../../engines/toque/secrets.ts';
import { hasLowerTwin, type Symmetry, symmetryAfter } from './symmetry.ts';

/** Plain arrays: the search makes millions of small ones, and typed arrays are slow to make. */
type Group = readonly Packed[];

export interface SearchOptions {
  /** How many of the most promising guesses are tried in a position. With all of them, the result is the optimum. */
  readonly breadth?: number;
  /** The memo holds 2 ** memoBits positions, at 16 bytes each. */
  readonly memoBits?: number;
}

/**
 * The fields of a memo entry: two hashes of the secrets, a lower bound on their total, and the best guess once that
 * bound is exact.
 */
const HASH = 0;
const CHECK = 1;
const TOTAL = 2;
const BEST = 3;
const FIELDS = 4;
const NO_GUESS = 0;
const NO_LIMIT = 2 ** 29;
/**
 * Above the number of possible guesses, so that an estimate and a guess's index can be packed into one number for
 * sorting.
 */
const INDEXES = 2 ** 15;
/** Estimates are kept as whole numbers, in this many parts of a guess. */
const PARTS_OF_A_GUESS = 16;

function hashOf(secrets: Group, multiplier: number): number {
  let hash = secrets.length;
  for (let index = 0; index < secrets.length; index++) {
    hash = Math.imul(hash ^ secrets[index], multiplier);
    hash ^= hash >>> 15;
  }
  return hash;
}

/**
 * A lower bound on the total for this many secrets, if the first guess leaves `first` groups and no later one more than
 * `ways`. `wins` is 1 if the first guess may be the secret.
 */
function floorOf(secrets: number, wins: number, first: number, ways: number): number {
  let total = secrets;
  for (let left = secrets - wins, found = first; left > 0; left -= found, found *= ways) total += left;
  return total;
}

/** The secrets that give each answer but the winning one, largest group first. */
function groupsOf(secrets: Group, guess: Packed): Group[] {
  const byAnswer = new Array<Packed[] | undefined>(SCORE_COUNT);
  const groups: Packed[][] = [];
  for (const secret of secrets) {
    if (secret === guess) continue;
    const answer = scorePacked(secret, guess);
    const group = byAnswer[answer];
    if (group) group.push(secret);
    else {
      const started = [secret];
      byAnswer[answer] = started;
      groups.push(started);
    }
  }
  return groups.sort((a, b) => b.length - a.length);
}

/** What scoring every guess once against a position shows. */
interface Survey {
  readonly guesses: Secrets;
  /** A bit for each digit tried that no secret holds. */
  readonly absent: number;
  /** The most groups that any guess leaves, here or in any position after it. */
  readonly ways: number;
  readonly floor: number;
}

/**
 * Finds the least total for a set of secrets: the guesses needed to find each secret, added up. It searches depth
 * first, and abandons a guess as soon as its lower bound is no better than the best total so far.
 */
export class ExactSearch {
  private readonly length: Length;
  private readonly breadth: number;
  private readonly table: AnswerTable;
  private readonly memo: Int32Array;
  private readonly estimates: Int32Array;
  /** The answers that each guess of the latest survey can get. */
  private readonly answers: Int32Array;
  private readonly sizes = new Int32Array(SCORE_COUNT);

  constructor(length: Length, { breadth = NO_LIMIT, memoBits = 16 }: SearchOptions = {}) {
    const secrets = allSecrets(length).length;
    this.length = length;
    this.breadth = breadth;
    this.table = new AnswerTable(length, secrets);
    this.memo = new Int32Array(FIELDS << memoBits);
    this.estimates = Int32Array.from(range(secrets + 1), (size) =>
      Math.round(PARTS_OF_A_GUESS * estimatedGuesses(size)),
    );
    this.answers = new Int32Array(secrets);
  }

  /** The best guess and its total; `null` if no total is under `limit`. */
  best(secrets: Group, symmetry: Symmetry, limit = NO_LIMIT): { guess: Packed; total: number } | null {
    const total = this.least(secrets, symmetry, limit);
    if (total >= limit) return null;
    return { guess: secrets.length <= 2 ? secrets[0] : this.memo[this.entryOf(secrets) + BEST], total };
  }

  /** The index of these secrets' entry in the memo. Any other entry in that slot is overwritten. */
  private entryOf(secrets: Group): number {
    const { memo } = this;
    const hash = hashOf(secrets, 0x2c1b3c6d);
    const check = hashOf(secrets, 0x297a2d39);
    const entry = Math.imul(hash, FIELDS) & (memo.length - 1);
    if (memo[entry + HASH] !== hash || memo[entry + CHECK] !== check) {
      memo[entry + HASH] = hash;
      memo[entry + CHECK] = check;
      memo[entry + TOTAL] = 0;
      memo[entry + BEST] = NO_GUESS;
    }
    return entry;
  }

  private remember(secrets: Group, total: number, guess: Packed): number {
    const entry = this.entryOf(secrets);
    this.memo[entry + TOTAL] = total;
    this.memo[entry + BEST] = guess;
    return total;
  }

  private survey(secrets: Group, tried: number): Survey {
    const { table, answers, length } = this;
    const absent = absentDigits(secrets, tried);
    const guesses = distinctGuesses(length, ALL_DIGITS & ~tried, absent);
    table.load(secrets);
    let ways = 0;
    let waysOfSecrets = 0;
    for (let index = 0; index < guesses.length; index++) {
      const possible = table.answersTo(guesses[index]);
      const wins = (possible >>> length) & 1;
      const groups = countBits(possible) - wins;
      answers[index] = possible;
      if (groups > ways) ways = groups;
      if (wins && groups > waysOfSecrets) waysOfSecrets = groups;
    }
    const floor = Math.min(floorOf(secrets.length, 1, waysOfSecrets, ways), floorOf(secrets.length, 0, ways, ways));
    return { guesses, absent, ways, floor };
  }

  /** A quick lower bound on the total, which is also stored in the memo. */
  private floor(secrets: Group, tried: number): number {
    const known = this.memo[this.entryOf(secrets) + TOTAL];
    if (known > 0) return known;
    // A guess that can't be the secret costs at least two guesses for each secret, so a possible secret that costs no
    // more is the best.
    const twoEach = 2 * secrets.length;
    if (secrets.length < SCORE_COUNT) {
      let total = twoEach + 1;
      let best = NO_GUESS;
      for (let index = 0; index < secrets.length && total >= twoEach; index++) {
        let answers = 0;
        for (const secret of secrets) answers |= 1 << scorePacked(secret, secrets[index]);
        const least = twoEach - 1 + secrets.length - countBits(answers);
        if (least < total) {
          total = least;
          best = secrets[index];
        }
      }
      if (best !== NO_GUESS) return this.remember(secrets, total, best);
    }
    return this.remember(secrets, this.survey(secrets, tried).floor, NO_GUESS);
  }

  /** The guesses of the latest survey that might come in under `limit`, most promising first. */
  private candidates(secrets: Group, { guesses, ways }: Survey, limit: number): Float64Array {
    const { table, answers, sizes, estimates, length } = this;
    const ranked: number[] = [];
    for (let index = 0; index < guesses.length; index++) {
      const wins = (answers[index] >>> length) & 1;
      const groups = countBits(answers[index]) - wins;
      if (groups + wins === 1 || floorOf(secrets.length, wins, groups, ways) >= limit) continue;
      table.tally(guesses[index], sizes);
      sizes[length] = 0;
      let estimate = 0;
      let floor = secrets.length;
      for (let left = answers[index]; left !== 0; left &= left - 1) {
        const answer = 31 - Math.clz32(left & -left);
        estimate += estimates[sizes[answer]];
        floor += floorOf(sizes[answer], 1, ways, ways);
        sizes[answer] = 0;
      }
      if (floor < limit) ranked.push(estimate * INDEXES + index);
    }
    return Float64Array.from(ranked).sort();
  }

  /** The total, if it is under `limit`. Otherwise a lower bound on it that is at least `limit`. */
  private least(secrets: Group, symmetry: Symmetry, limit: number): number {
    if (secrets.length <= 2) return 2 * secrets.length - 1;
    const floor = this.floor(secrets, symmetry.tried);
    if (floor >= limit || this.memo[this.entryOf(secrets) + BEST] !== NO_GUESS) return floor;
    const survey = this.survey(secrets, symmetry.tried);
    let total = limit;
    let best = NO_GUESS;
    let tries = 0;
    for (const candidate of this.candidates(secrets, survey, limit)) {
      const guess = survey.guesses[candidate % INDEXES];
      if (hasLowerTwin(guess, symmetry, survey.absent)) continue;
      const found = this.leastWith(guess, secrets, symmetry, total, survey.ways);
      if (found < total) {
        total = found;
        best = guess;
      }
      tries++;
      if (total <= floor || tries >= this.breadth) break;
    }
    return this.remember(secrets, total, best);
  }

  /**
   * As `least`, with this guess first. The groups' bounds are raised in three passes, each slower than the last, until
   * they reach `limit`.
   */
  private leastWith(guess: Packed, secrets: Group, symmetry: Symmetry, limit: number, ways: number): number {
    const groups = groupsOf(secrets, guess);
    const floors = groups.map(({ length }) => floorOf(length, 1, ways, ways));
    let total = secrets.length + sum(floors);
    const tried = symmetry.tried | digitSetOf(guess);
    for (let index = 0; total < limit && groups[index]?.length > 2; index++) {
      const floor = Math.max(floors[index], this.floor(groups[index], tried));
      total += floor - floors[index];
      floors[index] = floor;
    }
    if (total >= limit) return total;
    const after = symmetryAfter(symmetry, guess);
    for (let index = 0; total < limit && groups[index]?.length > 2; index++) {
      const others = total - floors[index];
      total = others + this.least(groups[index], after, limit - others);
    }
    return total;
  }
}
