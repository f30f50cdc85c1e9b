import type { ShouldStop } from '../interruption.ts';
import { sum } from '../lists.ts';
import { type Clash, clashOf, type Digits, type LogEntry, lengthOfLog } from './digits.ts';
import { type GuessCost, guessPricer } from './guess-cost.ts';
import { crack } from './master.ts';
import { allSecrets, narrow, pack, SCORE_COUNT, type Secrets, scorePacked } from './secrets.ts';

export interface GuessReview {
  readonly entry: LogEntry;
  readonly before: number;
  readonly after: number;
  /** How many secrets this guess leaves on average, whichever is the real one. */
  readonly expected: number;
  /** `null` where too many secrets are left to work it out. */
  readonly cost: GuessCost | null;
  /**
   * From 1 for the best guess to 0 for a wasted turn: 1 less `cost.extra`. If `cost` is unknown, it is the information
   * that the guess could expect, as a share of what the master's guess could.
   */
  readonly skill: number;
  /** The first earlier answer that already ruled this guess out as the secret. */
  readonly clash: Clash | null;
  readonly master: { readonly guess: Digits; readonly expected: number };
}

export interface Verdict {
  /** What the guesses could expect to learn, as a share of what the master's could. */
  readonly skill: number;
  /** How many of the last guesses have a known cost, and the extra guesses that those cost together. */
  readonly priced: number;
  readonly extra: number;
  /** The bits of information that the answers gave beyond what the guesses could expect. */
  readonly luck: number;
  readonly playedWell: boolean;
  readonly fortune: 'lucky' | 'even' | 'unlucky';
}

export interface GameReview {
  readonly guesses: readonly GuessReview[];
  readonly verdict: Verdict;
}

const SKILL_OF_GOOD_PLAY = 0.9;
const EXTRA_GUESSES_OF_GOOD_PLAY = 0.5;
const BITS_OF_EVEN_LUCK = 1;

function groupsOf(secrets: Secrets, guess: Digits): number[] {
  const groups = new Array<number>(SCORE_COUNT).fill(0);
  const packed = pack(guess);
  for (const secret of secrets) groups[scorePacked(secret, packed)]++;
  return groups.filter((size) => size > 0);
}

function averageOver(groups: readonly number[], total: number, measure: (size: number) => number): number {
  return groups.reduce((sum, size) => sum + (size / total) * measure(size), 0);
}

function shareOf({ expected, master }: { expected: number; master: number }): number {
  return master > 0 ? Math.min(1, expected / master) : 1;
}

/** Reviews each guess of a log whose answers are true. A guess is judged only by what was known when it was made. */
export function reviewGuesses(log: readonly LogEntry[], isCancelled: ShouldStop = () => false): GameReview {
  const bits = { expected: 0, master: 0, got: 0 };
  const unpricedBits = { expected: 0, master: 0 };
  const length = lengthOfLog(log);
  const priceNext = guessPricer(length, isCancelled);
  let secrets = allSecrets(length);
  let advised = { remaining: 0, guess: '' };
  const guesses = log.map((entry, index): GuessReview => {
    const before = secrets.length;
    // An answer that ruled nothing out leaves the advice as it was.
    if (before !== advised.remaining) {
      const cracked = crack(log.slice(0, index), length);
      if (cracked.ok) advised = cracked.value;
    }
    const masterGuess = advised.guess;
    const [own, masters] = [groupsOf(secrets, entry.guess), groupsOf(secrets, masterGuess)];
    const gained = (size: number): number => Math.log2(before / size);
    const cost = priceNext(secrets, entry.guess, masterGuess);
    secrets = narrow(secrets, entry);
    const ownBits = averageOver(own, before, gained);
    // Passing over the only secret left wastes a whole turn, though there is nothing more to learn.
    const mastersBits = before === 1 && entry.guess !== masterGuess ? 1 : averageOver(masters, before, gained);
    bits.expected += ownBits;
    bits.master += mastersBits;
    bits.got += gained(secrets.length);
    if (!cost) {
      unpricedBits.expected += ownBits;
      unpricedBits.master += mastersBits;
    }
    return {
      entry,
      before,
      after: secrets.length,
      expected: averageOver(own, before, (size) => size),
      cost,
      skill: cost ? 1 - cost.extra : shareOf({ expected: ownBits, master: mastersBits }),
      clash: clashOf(entry.guess, log.slice(0, index)),
      master: { guess: masterGuess, expected: averageOver(masters, before, (size) => size) },
    };
  });
  const extras = guesses.slice(guesses.findLastIndex(({ cost }) => !cost) + 1).flatMap(({ cost }) => cost?.extra ?? []);
  const extra = sum(extras);
  const playedWell = extra < EXTRA_GUESSES_OF_GOOD_PLAY && shareOf(unpricedBits) >= SKILL_OF_GOOD_PLAY;
  const luck = bits.got - bits.expected;
  const fortune = Math.abs(luck) < BITS_OF_EVEN_LUCK ? 'even' : luck > 0 ? 'lucky' : 'unlucky';
  return { guesses, verdict: { skill: shareOf(bits), priced: extras.length, extra, luck, playedWell, fortune } };
}
