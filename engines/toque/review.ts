import { count, indexOfMax, sum } from '../lists.ts';
import { type Clash, clashOf, type Digits, type LogEntry, lengthOfLog } from './digits.ts';
import { estimatedGuesses } from './guess-ranking.ts';
import { crack } from './master.ts';
import { allSecrets, narrow, pack, SCORE_COUNT, type Secrets, scorePacked, unpack } from './secrets.ts';

export interface GuessReview {
  readonly entry: LogEntry;
  readonly before: number;
  readonly after: number;
  /** How many secrets this guess leaves on average, whichever is the real one. */
  readonly expected: number;
  readonly master: { readonly guess: Digits; readonly expected: number };
  /** The master's guess was clearly better. */
  readonly isOutdone: boolean;
  /** An earlier answer ruled the guess out as the secret, and a guess that fitted them all was clearly better. */
  readonly mistake: { readonly clash: Clash; readonly better: Digits; readonly expected: number } | null;
}

export interface Verdict {
  /** What the guesses could expect to learn, as a share of what the master's could. */
  readonly skill: number;
  readonly mistakes: number;
  /** The bits of information that the answers gave beyond what the guesses could expect. */
  readonly luck: number;
  readonly fortune: 'lucky' | 'even' | 'unlucky';
}

export interface GameReview {
  readonly guesses: readonly GuessReview[];
  readonly verdict: Verdict;
}

/** In guesses still to make, on average. */
const CLEARLY_BETTER = 0.15;
/** The guesses that fit are nearly alike, so the best of so many is as good as any. */
const FITTING_TRIED = 30;
const BITS_OF_EVEN_LUCK = 1;

function groupsOf(secrets: Secrets, guess: Digits): number[] {
  const groups = new Array<number>(SCORE_COUNT).fill(0);
  const packed = pack(guess);
  for (const secret of secrets) groups[scorePacked(secret, packed)]++;
  return groups.filter((size) => size > 0);
}

function averageOver(groups: readonly number[], measure: (size: number) => number): number {
  return sum(groups.map((size) => size * measure(size))) / sum(groups);
}

/** An estimate of the guesses still to make after this one. It is exact where it leaves two secrets at most. */
function guessesAfter(secrets: Secrets, guess: Digits): number {
  return (sum(groupsOf(secrets, guess).map(estimatedGuesses)) - Number(secrets.includes(pack(guess)))) / secrets.length;
}

function bestThatFits(secrets: Secrets, master: Digits): Digits {
  if (secrets.includes(pack(master))) return master;
  const tried = [...secrets.filter((_, index) => index % Math.ceil(secrets.length / FITTING_TRIED) === 0)].map(unpack);
  return tried[indexOfMax(tried.map((guess) => -guessesAfter(secrets, guess)))];
}

/** Reviews each guess by what was known when it was made. */
export function reviewGuesses(log: readonly LogEntry[]): GameReview {
  const length = lengthOfLog(log);
  const bits = { expected: 0, master: 0, got: 0 };
  let left = allSecrets(length);
  let advised = { remaining: 0, guess: '' };
  const guesses = log.map((entry, index): GuessReview => {
    const secrets = left;
    const before = left.length;
    const earlier = log.slice(0, index);
    // An answer that ruled nothing out leaves the advice as it was.
    const cracked = before === advised.remaining ? null : crack(earlier, length);
    if (cracked?.ok) advised = cracked.value;
    const own = groupsOf(secrets, entry.guess);
    const masters = groupsOf(secrets, advised.guess);
    const gained = (size: number): number => Math.log2(before / size);
    left = narrow(secrets, entry);
    bits.expected += averageOver(own, gained);
    // Passing over the only secret left wastes a whole turn, though there is nothing more to learn.
    bits.master += before === 1 && entry.guess !== advised.guess ? 1 : averageOver(masters, gained);
    bits.got += gained(left.length);
    const isBetter = (other: Digits): boolean =>
      guessesAfter(secrets, entry.guess) - guessesAfter(secrets, other) >= CLEARLY_BETTER;
    const clash = clashOf(entry.guess, earlier);
    const isOutdone = isBetter(advised.guess);
    const better = clash && isOutdone && bestThatFits(secrets, advised.guess);
    return {
      entry,
      before,
      after: left.length,
      expected: averageOver(own, (size) => size),
      master: { guess: advised.guess, expected: averageOver(masters, (size) => size) },
      isOutdone,
      mistake:
        clash && better && isBetter(better)
          ? { clash, better, expected: averageOver(groupsOf(secrets, better), (size) => size) }
          : null,
    };
  });
  const luck = bits.got - bits.expected;
  return {
    guesses,
    verdict: {
      skill: bits.master > 0 ? Math.min(1, bits.expected / bits.master) : 1,
      mistakes: count(guesses, ({ mistake }) => mistake !== null),
      luck,
      fortune: Math.abs(luck) < BITS_OF_EVEN_LUCK ? 'even' : luck > 0 ? 'lucky' : 'unlucky',
    },
  };
}
