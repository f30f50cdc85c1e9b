import { count } from '../lists.ts';
import { FREE_PLAY, type Match, matchOutcome, roundsOf } from './match.ts';
import { MOVES, type Move, type Outcome, rotate, rpsls, type Throw } from './moves.ts';

export type Pattern =
  | { readonly kind: 'favourite'; readonly hand: Move }
  | { readonly kind: 'stays' | 'switches'; readonly after: Outcome | null }
  | { readonly kind: 'cycle'; readonly length: number }
  | { readonly kind: 'copies' | 'beatsLast' | 'nextHand' };

/** A pattern that the player followed `times` times, in the `chances` rounds where it applied. */
export type Habit = Pattern & { readonly times: number; readonly chances: number };

/**
 * A pattern, and a function that gives the next hands that would follow it, or `null` where it doesn't apply.
 * `before(1)` is the last round.
 */
type PatternRule = readonly [Pattern, (before: (rounds: number) => Throw | undefined) => readonly Move[] | null];

/** A pattern that depends on the round played `rounds` rounds ago. */
function afterRound(
  rounds: number,
  pattern: Pattern,
  following: (round: Throw) => readonly Move[] | null,
): PatternRule {
  return [
    pattern,
    (before) => {
      const round = before(rounds);
      return round ? following(round) : null;
    },
  ];
}

const CYCLE_LENGTHS = [2, 3, 4, 5];

const PATTERN_RULES: readonly PatternRule[] = [
  ...MOVES.map((hand): PatternRule => [{ kind: 'favourite', hand }, () => [hand]]),
  ...([null, 'won', 'lost'] as const).flatMap((after) =>
    (['stays', 'switches'] as const).map((kind) =>
      afterRound(1, { kind, after }, ({ player, computer }) =>
        after === null || after === rpsls(player, computer)
          ? MOVES.filter((hand) => (hand === player) === (kind === 'stays'))
          : null,
      ),
    ),
  ),
  afterRound(1, { kind: 'copies' }, ({ computer }) => [computer]),
  afterRound(1, { kind: 'beatsLast' }, ({ computer }) => [rotate(computer, 1), rotate(computer, 2)]),
  afterRound(1, { kind: 'nextHand' }, ({ player }) => [rotate(player, 1)]),
  ...CYCLE_LENGTHS.map((length) => afterRound(length, { kind: 'cycle', length }, ({ player }) => [player])),
];

/**
 * At most this share of games of random hands may get a habit named. The allowance is split equally among the patterns.
 */
const FALSE_ALARMS = 0.05;
/** A repeated hand or any of the cycles shows within this many rounds, so "no habit" can be said from then on. */
const ENOUGH_ROUNDS = 12;

/** The chance of `times` successes or more. */
function binomialTail(times: number, chances: number, chance: number): number {
  let tail = 0;
  let term = (1 - chance) ** chances;
  for (let successes = 0; successes <= chances; successes++) {
    if (successes > 0) term *= ((chances - successes + 1) / successes) * (chance / (1 - chance));
    if (successes >= times) tail += term;
  }
  return tail;
}

/** The habits that chance doesn't explain, the clearest first. */
export function habitsIn(history: readonly Throw[], falseAlarms = FALSE_ALARMS): Habit[] {
  const found: { habit: Habit; luck: number }[] = [];
  for (const [pattern, following] of PATTERN_RULES) {
    const cases = history.flatMap(({ player }, round) => {
      const hands = following((rounds) => history[round - rounds]);
      return hands ? [{ followed: hands.includes(player), chance: hands.length / MOVES.length }] : [];
    });
    const times = count(cases, ({ followed }) => followed);
    const luck = times > 0 ? binomialTail(times, cases.length, cases[0].chance) : 1;
    if (luck < falseAlarms / PATTERN_RULES.length)
      found.push({ habit: { ...pattern, times, chances: cases.length }, luck });
  }
  return found.sort((one, other) => one.luck - other.luck).map(({ habit }) => habit);
}

/** What can be said of the player's habits. */
export type Reading = Habit | { readonly kind: 'tooFewRounds' | 'noHabit' };

/**
 * The player's clearest habit. A finished match is checked once. A game in play can be checked after every round, so
 * there the allowance for false alarms is spread out: round n gets 11 / (n × (n − 1)) of it, and from round 12 on those
 * shares add up to 1. A match splits its allowance between the two.
 */
export function readHabits(match: Match): Reading {
  const rounds = roundsOf(match.tally);
  const tooFew = rounds < ENOUGH_ROUNDS;
  const shareOfRound = tooFew ? 0 : (ENOUGH_ROUNDS - 1) / (rounds * (rounds - 1));
  const allowance = match.target === FREE_PLAY ? FALSE_ALARMS : FALSE_ALARMS / 2;
  const clearest = habitsIn(match.history, allowance * (matchOutcome(match) ? 1 : shareOfRound)).at(0);
  return clearest ?? { kind: tooFew ? 'tooFewRounds' : 'noHabit' };
}
