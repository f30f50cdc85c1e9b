import { count, range } from '../../engines/lists.ts';
import { type Dice, pick } from '../../engines/random.ts';
import { DEFAULT_FORMAT, type Match, matchOutcome } from '../../engines/rpsls/match.ts';
import { MOVES, type Move, rotate, rpsls } from '../../engines/rpsls/moves.ts';
import { startMatch, throwAgainst, withRound } from '../../engines/rpsls/play.ts';
import { drawRival, habitKept, habitualHand, type Rival, type RivalName } from '../../engines/rpsls/rivals.ts';
import { seeded } from './boards.ts';

/** A reader throws at random for so many rounds, to watch. */
const ROUNDS_WATCHED = 12;
const ordersOf = (length: number): Move[][] =>
  length === 0
    ? [[]]
    : ordersOf(length - 1).flatMap((hands) =>
        MOVES.filter((hand) => !hands.includes(hand)).map((hand) => [...hands, hand]),
      );

/** Knows the kind of habit, and takes the particulars that fit the log best. It shows the last rival a step, and changes it when that is read. */
export function reader({ rival, history }: Match, dice: Dice): Move {
  const step = 3 * count(history, ({ player, computer }) => rpsls(player, computer) !== 'won');
  if (!rival || rival.name === 'scarecrow') return rotate(history.at(-1)?.player ?? 0, step);
  if (history.length < ROUNDS_WATCHED) return pick(MOVES, dice);
  const guesses = ordersOf(rival.hands.length).map((hands): Rival => ({ ...rival, hands }));
  const fits = guesses.map((guess) => count(habitKept(guess, history), Boolean));
  const likeliest = guesses[fits.indexOf(Math.max(...fits))];
  return rotate(habitualHand(likeliest, history) ?? 0, 1);
}

export function playRival(name: RivalName, player: (match: Match, dice: Dice) => Move, dice: Dice): Match {
  let match = startMatch({ ...DEFAULT_FORMAT, rival: drawRival(name, dice) });
  while (!matchOutcome(match)) match = withRound(match, throwAgainst(match, player(match, dice), dice));
  return match;
}

export function shareWon(name: RivalName, player: Parameters<typeof playRival>[1], matches: number): number {
  return (
    seeded(1, (dice) => count(range(matches), () => matchOutcome(playRival(name, player, dice)) === 'won')) / matches
  );
}
