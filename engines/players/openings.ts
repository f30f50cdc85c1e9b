/** Which game a day or a code opens for a player: the one that waits, or a new one. */
import type { Day } from '../daily/dates.ts';
import { resultOn, waitingOn } from '../daily/diary.ts';
import { type DailyGame, dailyChallenge } from '../daily/games.ts';
import { challengeOfGame, challengeOfRound } from '../history/history.ts';
import { type Challenge, codeOf } from '../sharing/game-codes.ts';
import type { Game } from '../toque-fama/game.ts';
import { startGame } from '../toque-fama/play.ts';
import { startRound } from '../voltorb/play.ts';
import type { Round } from '../voltorb/round.ts';
import { BY_CODE, type CountsToward } from './ledgers.ts';
import type { Profile } from './profile.ts';

export type Opening = (
  | { readonly game: 'voltorb'; readonly played: Round }
  | { readonly game: 'toque'; readonly played: Game }
) & { readonly countsToward: CountsToward; readonly resumed: boolean };

function opening(challenge: Challenge, countsToward: CountsToward, round?: Round, game?: Game): Opening {
  return challenge.game === 'voltorb'
    ? { game: 'voltorb', played: round ?? startRound(challenge), countsToward, resumed: round !== undefined }
    : {
        game: 'toque',
        played: game ?? startGame({ mode: 'solo', secret: challenge.secret }),
        countsToward,
        resumed: game !== undefined,
      };
}

function openingByCode({ byCode }: Profile, challenge: Challenge): Opening {
  const code = codeOf(challenge);
  return opening(
    challenge,
    BY_CODE,
    byCode.voltorb.find((each) => codeOf(challengeOfRound(each)) === code),
    byCode.toque.find((each) => codeOf(challengeOfGame(each)) === code),
  );
}

/** Only the first attempt counts; a later one is played as a code. */
export function dailyOpening(profile: Profile, game: DailyGame, day: Day, today: Day): Opening {
  const { daily } = profile;
  const challenge = dailyChallenge(game, day);
  if (resultOn(daily[game], day)) return openingByCode(profile, challenge);
  const onTime = waitingOn<unknown>(daily[game], day)?.onTime ?? day === today;
  return opening(
    challenge,
    { kind: 'daily', day, onTime },
    waitingOn(daily.voltorb, day)?.played,
    waitingOn(daily.toque, day)?.played,
  );
}

/** Today's own code opens the daily game, or it would be a way to rehearse it. */
export function codeOpening(profile: Profile, challenge: Challenge, today: Day): Opening {
  return codeOf(challenge) === codeOf(dailyChallenge(challenge.game, today))
    ? dailyOpening(profile, challenge.game, today, today)
    : openingByCode(profile, challenge);
}
