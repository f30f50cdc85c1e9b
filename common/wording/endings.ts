/** What the end of a daily, no-guess or coded game has to tell. */

import type { Day } from '../../engines/daily/dates.ts';
import { runsOf } from '../../engines/daily/diary.ts';
import { type DailyGame, hasChallenges } from '../../engines/games.ts';
import type { Finished } from '../../engines/history/history.ts';
import { otherDaily } from '../../engines/players/openings.ts';
import { prizesToClaim } from '../../engines/players/prizes.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { cardOf } from '../../engines/sharing/cards.ts';
import type { Messages, Saying } from '../messages/index.ts';

export const CARD_ROWS = ['won', 'guesses', 'ms', 'hints', 'risks'] as const;

/** The daily, no-guess or coded game whose ending is shown. Without `ended`, it is the last in the history. */
export function finishedChallenge({ history }: Profile, ended = history.at(-1)): Finished<DailyGame> | undefined {
  return hasChallenges(ended) && ended.countsToward.kind !== 'career' ? ended : undefined;
}

/** The line under an ending: the run of days, or the game's figures. */
export function endingRemark(
  t: Messages,
  profile: Profile,
  finished: Finished<DailyGame>,
  today: Day,
  small: boolean,
): Saying | undefined {
  const { game, countsToward, friend } = finished;
  // A small stage has no scoreboard. A day's run outranks the figures, unless there is a friend's to compare.
  if (small && (friend || countsToward.kind !== 'daily')) return ['yourFigures', cardOf(finished), friend];
  if (countsToward.kind !== 'daily') return undefined;
  const other = otherDaily(profile, game, countsToward.day);
  return ['daysInARow', runsOf(profile.daily, today).present, other ? t.games[other] : null];
}

/** While a prize that has been earned waits at the counter. */
export function prizeRemark(profile: Profile): Saying | undefined {
  const waiting = prizesToClaim(profile);
  if (waiting.length === 0) return undefined;
  return waiting.length === 1 ? ['prizeEarned', waiting[0]] : ['prizesEarned', waiting.length];
}
