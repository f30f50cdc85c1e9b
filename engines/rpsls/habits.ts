import { count, range, sum } from '../lists.ts';
import { MOVES, type Move, type Outcome, rotate, rpsls, type Throw } from './moves.ts';

export type Pattern =
  | { readonly kind: 'favourite'; readonly hand: Move }
  | { readonly kind: 'stays' | 'switches'; readonly after: Outcome | null }
  | { readonly kind: 'copies' | 'beatsLast' | 'nextHand' };

/** A pattern that the player followed `times` in so many `chances`. */
export type Habit = Pattern & { readonly times: number; readonly chances: number };

/** A pattern with the hands that follow it after a round; `null` where it doesn't apply. */
type Suspect = readonly [Pattern, (last: Throw | undefined) => readonly Move[] | null];

const SUSPECTS: readonly Suspect[] = [
  ...MOVES.map((hand): Suspect => [{ kind: 'favourite', hand }, () => [hand]]),
  ...([null, 'won', 'lost'] as const).flatMap((after) =>
    (['stays', 'switches'] as const).map(
      (kind): Suspect => [
        { kind, after },
        (last) =>
          last && (after ?? rpsls(last.player, last.computer)) === rpsls(last.player, last.computer)
            ? MOVES.filter((hand) => (hand === last.player) === (kind === 'stays'))
            : null,
      ],
    ),
  ),
  [{ kind: 'copies' }, (last) => (last ? [last.computer] : null)],
  [{ kind: 'beatsLast' }, (last) => (last ? [rotate(last.computer, 1), rotate(last.computer, 2)] : null)],
  [{ kind: 'nextHand' }, (last) => (last ? [rotate(last.player, 1)] : null)],
];

/** Random play has any habit named this seldom at most. The suspects share it equally. */
const FALSE_ALARMS = 0.05;

/** The chance of `times` successes or more. */
function binomialTail(times: number, chances: number, chance: number): number {
  let term = (1 - chance) ** chances;
  return sum(
    range(chances + 1).map((successes) => {
      if (successes > 0) term *= ((chances - successes + 1) / successes) * (chance / (1 - chance));
      return successes >= times ? term : 0;
    }),
  );
}

/** The habits that chance doesn't explain, the plainest first. */
export function habitsIn(history: readonly Throw[]): Habit[] {
  return SUSPECTS.flatMap(([pattern, following]) => {
    const cases = history.flatMap(({ player }, round) => {
      const hands = following(history[round - 1]);
      return hands ? [{ followed: hands.includes(player), chance: hands.length / MOVES.length }] : [];
    });
    const times = count(cases, ({ followed }) => followed);
    const luck = times > 0 ? binomialTail(times, cases.length, cases[0].chance) : 1;
    return luck < FALSE_ALARMS / SUSPECTS.length ? [{ luck, habit: { ...pattern, times, chances: cases.length } }] : [];
  })
    .sort((one, other) => one.luck - other.luck)
    .map(({ habit }) => habit);
}
