import { count, indexOfMin, sum } from '../lists.ts';
import { type Clash, clashOf, type Digits, type LogEntry, lengthOfLog } from './digits.ts';
import { estimatedGuesses } from './guess-ranking.ts';
import { crack } from './master.ts';
import { allSecrets, narrow, pack, SCORE_COUNT, type Secrets, scorePacked, unpack } from './secrets.ts';

export interface GuessReview {
  readonly entry: LogEntry;
  readonly before: number;
  readonly after: number;
  /** How many guesses it takes on average to finish, counting this one. */
  readonly toFinish: number;
  readonly master: { readonly guess: Digits; readonly toFinish: number };
  /** The master's guess was clearly better. */
  readonly isOutdone: boolean;
  /** An earlier answer ruled the guess out as the secret, and a guess that fitted them all was clearly better. */
  readonly mistake: { readonly clash: Clash; readonly better: Digits; readonly toFinish: number } | null;
}

export interface Verdict {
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
  const total = sum(groupsOf(secrets, guess).map(estimatedGuesses));
  // If the guess is the secret, none is left to make.
  const saved = secrets.includes(pack(guess)) ? 1 : 0;
  return (total - saved) / secrets.length;
}

function isClearlyBetter(secrets: Secrets, guess: Digits, than: Digits): boolean {
  return guessesAfter(secrets, than) - guessesAfter(secrets, guess) >= CLEARLY_BETTER;
}

function bestThatFits(secrets: Secrets, master: Digits): Digits {
  if (secrets.includes(pack(master))) return master;
  const stride = Math.ceil(secrets.length / FITTING_TRIED);
  const tried = [...secrets.filter((_, index) => index % stride === 0)].map(unpack);
  return tried[indexOfMin(tried.map((guess) => guessesAfter(secrets, guess)))];
}

/** For a guess that the master's has outdone. `secrets` are those that fit the `earlier` answers. */
function mistakeOf(
  guess: Digits,
  earlier: readonly LogEntry[],
  secrets: Secrets,
  master: Digits,
): GuessReview['mistake'] {
  const clash = clashOf(guess, earlier);
  if (!clash) return null;
  const better = bestThatFits(secrets, master);
  if (!isClearlyBetter(secrets, better, guess)) return null;
  return { clash, better, toFinish: 1 + guessesAfter(secrets, better) };
}

function fortuneOf(luck: number): Verdict['fortune'] {
  if (Math.abs(luck) < BITS_OF_EVEN_LUCK) return 'even';
  return luck > 0 ? 'lucky' : 'unlucky';
}

/** Reviews each guess by what was known when it was made. */
export function reviewGuesses(log: readonly LogEntry[]): GameReview {
  const length = lengthOfLog(log);
  const guesses: GuessReview[] = [];
  const bits = { expected: 0, got: 0 };
  let secrets = allSecrets(length);
  let advised = { remaining: 0, guess: '' };
  for (const [index, entry] of log.entries()) {
    const earlier = log.slice(0, index);
    const before = secrets.length;
    // An answer that ruled nothing out leaves the advice as it was.
    if (before !== advised.remaining) {
      const cracked = crack(earlier, length);
      if (cracked.ok) advised = cracked.value;
    }
    const left = narrow(secrets, entry);

    const bitsGained = (size: number): number => Math.log2(before / size);
    bits.expected += averageOver(groupsOf(secrets, entry.guess), bitsGained);
    bits.got += bitsGained(left.length);

    const isOutdone = isClearlyBetter(secrets, advised.guess, entry.guess);
    guesses.push({
      entry,
      before,
      after: left.length,
      toFinish: 1 + guessesAfter(secrets, entry.guess),
      master: { guess: advised.guess, toFinish: 1 + guessesAfter(secrets, advised.guess) },
      isOutdone,
      mistake: isOutdone ? mistakeOf(entry.guess, earlier, secrets, advised.guess) : null,
    });
    secrets = left;
  }
  const luck = bits.got - bits.expected;
  return {
    guesses,
    verdict: {
      mistakes: count(guesses, ({ mistake }) => mistake !== null),
      luck,
      fortune: fortuneOf(luck),
    },
  };
}
