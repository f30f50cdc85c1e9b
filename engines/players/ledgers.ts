import type { Day } from '../daily/dates.ts';
import { type DailyAttempt, enterAttempt } from '../daily/diary.ts';
import { challengeOfGame, challengeOfRound, type Played, remember } from '../history/history.ts';
import { enterMatch } from '../rpsls/career.ts';
import { matchOutcome } from '../rpsls/match.ts';
import { type Challenge, codeOf } from '../sharing/game-codes.ts';
import { enterGame } from '../toque-fama/career.ts';
import { resultOfGame, winnerOf } from '../toque-fama/game.ts';
import { enterRound } from '../voltorb/career.ts';
import { enterNoGuessRound, type Grade } from '../voltorb/no-guess.ts';
import { endingOf } from '../voltorb/round.ts';
import type { Profile } from './profile.ts';

/** What a game counts toward. It stands beside the game, which knows nothing of it. */
export type CountsToward =
  | { readonly kind: 'career' }
  | { readonly kind: 'noGuess'; readonly grade: Grade }
  | ({ readonly kind: 'daily' } & DailyAttempt)
  | { readonly kind: 'code' };

export const CAREER: CountsToward = { kind: 'career' };
export const BY_CODE: CountsToward = { kind: 'code' };

/** So many games of each kind that were opened by their codes can wait; then the one left longest goes. */
const CODES_KEPT = 10;

/** `null` while the game goes on. */
export function hasWon({ game, played }: Played): boolean | null {
  switch (game) {
    case 'voltorb':
      return endingOf(played) && endingOf(played) === 'won';
    case 'toque': {
      const result = resultOfGame(played);
      return result && winnerOf(result) === 0;
    }
    case 'rpsls':
      return matchOutcome(played) && matchOutcome(played) === 'won';
  }
}

function keepByCode<T>(
  waiting: readonly T[],
  played: T,
  challengeOf: (played: T) => Challenge,
  isOver: boolean,
): readonly T[] {
  const others = waiting.filter((each) => codeOf(challengeOf(each)) !== codeOf(challengeOf(played)));
  return isOver ? others : [...others, played].slice(-CODES_KEPT);
}

function ledgerChange(profile: Profile, entry: Played, countsToward: CountsToward): Partial<Profile> {
  const { game, played } = entry;
  const { noGuess, daily, byCode } = profile;
  const won = hasWon(entry);
  if (game === 'rpsls') return { rpsls: enterMatch(profile.rpsls, played) };
  switch (countsToward.kind) {
    case 'career':
      return game === 'voltorb'
        ? { voltorb: enterRound(profile.voltorb, played) }
        : { toque: enterGame(profile.toque, played) };
    case 'noGuess': {
      const { grade } = countsToward;
      return game === 'voltorb' ? { noGuess: { ...noGuess, [grade]: enterNoGuessRound(noGuess[grade], played) } } : {};
    }
    case 'daily':
      return { daily: { ...daily, [game]: enterAttempt<typeof played>(daily[game], countsToward, played, won) } };
    case 'code': {
      const waiting =
        game === 'voltorb'
          ? keepByCode(byCode.voltorb, played, challengeOfRound, won !== null)
          : keepByCode(byCode.toque, played, challengeOfGame, won !== null);
      return { byCode: { ...byCode, [game]: waiting } };
    }
  }
}

/** Takes in a game after a move: one in progress waits in its ledger, and one that has ended is counted and remembered. */
export function enter(profile: Profile, entry: Played, countsToward: CountsToward, today: Day): Profile {
  const history = hasWon(entry) === null ? profile.history : remember(profile.history, entry, countsToward, today);
  return { ...profile, ...ledgerChange(profile, entry, countsToward), history };
}
