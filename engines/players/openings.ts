/** Starting a new game, or resuming the one that waits. */

import { addDays, type Day, type Days } from '../daily/dates.ts';
import { resultOn } from '../daily/diary.ts';
import { DAILY_GAMES, type DailyGame, dailyChallenge } from '../daily/games.ts';
import type { GameName } from '../games.ts';
import { firstAttemptAt } from '../history/history.ts';
import type { Dice } from '../random.ts';
import { DEFAULT_FORMAT } from '../rpsls/match.ts';
import { startMatch } from '../rpsls/play.ts';
import { type Challenge, keyOf } from '../sharing/game-codes.ts';
import { randomSecret, USUAL_LENGTH } from '../toque-fama/digits.ts';
import { startGame } from '../toque-fama/play.ts';
import { deal } from '../voltorb/deal.ts';
import { dealNoGuess } from '../voltorb/no-guess.ts';
import { startRound } from '../voltorb/play.ts';
import { enter, withDailyResult } from './ledgers.ts';
import { BY_CODE, CAREER, type CountsToward, challengeOf, type Played } from './played.ts';
import { everyWaiting, type Profile } from './profile.ts';
import { type Place, waitingAt } from './waiting.ts';

/** What a player asks to play. `level` is for a new no-guess board, and is the career's by default. */
export type Choice = Place & { readonly level?: number };

/** Each game in its default mode. */
export const USUAL_CHOICES: Readonly<Record<GameName, Choice>> = {
  voltorb: { kind: 'round' },
  toque: { kind: 'toque', mode: 'solo', length: USUAL_LENGTH },
  rpsls: { kind: 'match', format: DEFAULT_FORMAT },
};

export interface Opening {
  /** The profile with the new game already in it, so that leaving and coming back deals no other. */
  readonly profile: Profile;
  readonly entry: Played;
  readonly resumed: boolean;
}

/** Puts in the diary the day's games whose first try was made by their codes. */
export function withCodedTries(profile: Profile, day: Day): Profile {
  const coded = profile.history.filter(({ countsToward }) => countsToward.kind === 'code');
  return DAILY_GAMES.reduce((each, game) => {
    const mayHaveTried = !resultOn(each.daily, game, day) && coded.some((entry) => entry.game === game);
    const tried = mayHaveTried && firstAttemptAt(coded, dailyChallenge(game, day));
    return tried ? withDailyResult(each, tried, { day, onTime: tried.day <= day }) : each;
  }, profile);
}

/** The waiting game that has this board or secret. Duels are not looked at. */
function waitingWith(profile: Profile, challenge: Challenge): Played | undefined {
  const key = keyOf(challenge);
  return everyWaiting(profile).find(
    (each) =>
      (each.game === 'voltorb' || (each.game === 'toque' && each.played.mode === 'solo')) &&
      keyOf(challengeOf(each)) === key,
  );
}

function start(challenge: Challenge, countsToward: CountsToward): Played {
  const rest = { countsToward, ...(countsToward.kind !== 'career' && { ms: 0 }) };
  return challenge.game === 'voltorb'
    ? { game: 'voltorb', played: startRound(challenge), ...rest }
    : { game: 'toque', played: startGame({ mode: 'solo', secret: challenge.secret }), ...rest };
}

function opening(profile: Profile, today: Day, waiting: Played | undefined, make: () => Played): Opening {
  const entry = waiting ?? make();
  return { profile: waiting ? profile : enter(profile, entry, today), entry, resumed: waiting !== undefined };
}

function openCode(profile: Profile, challenge: Challenge, today: Day): Opening {
  return opening(profile, today, waitingWith(profile, challenge), () => start(challenge, BY_CODE));
}

/** Only the first attempt at a daily game counts. A later one is played as a game opened by code. */
function openDaily(before: Profile, game: DailyGame, day: Day, today: Day, challenge: Challenge): Opening {
  const profile = withCodedTries(before, day);
  if (resultOn(profile.daily, game, day)) return openCode(profile, challenge, today);
  const countsToward: CountsToward = { kind: 'daily', day, onTime: day >= today };
  const waiting = waitingAt(profile.waiting, { kind: 'daily', game, day }) ?? waitingWith(profile, challenge);
  if (waiting?.countsToward.kind !== 'code')
    return opening(profile, today, waiting, () => start(challenge, countsToward));
  // The game was begun by its code. It carries on as the daily game.
  const entry = { ...waiting, countsToward };
  const others = profile.waiting.filter((each) => each !== waiting);
  return { profile: enter({ ...profile, waiting: others }, entry, today), entry, resumed: true };
}

/** Resumes the game that waits for this choice, or starts one. */
export function openGame(profile: Profile, choice: Choice, dice: Dice, { today, latestDay }: Days): Opening {
  const level = choice.level ?? profile.voltorb.level;
  const resumeOr = (make: () => Played): Opening =>
    opening(profile, today, waitingAt(everyWaiting(profile), choice), make);
  // With `--seed`, the deal may be a game that already waits under its code. In that case, deal again.
  const dealt = (countsToward: CountsToward, dealOne: () => Challenge): Played => {
    const challenge = dealOne();
    return waitingWith(profile, challenge) ? dealt(countsToward, dealOne) : start(challenge, countsToward);
  };
  switch (choice.kind) {
    case 'round':
      return resumeOr(() => dealt(CAREER, () => ({ game: 'voltorb', level, board: deal(level, dice) })));
    case 'noGuess': {
      const { kind, grade } = choice;
      return resumeOr(() =>
        dealt({ kind, grade }, () => ({ game: 'voltorb', level, board: dealNoGuess(level, grade, dice) })),
      );
    }
    case 'toque': {
      const { mode, length } = choice;
      return resumeOr(() =>
        mode === 'solo'
          ? dealt(CAREER, () => ({ game: 'toque', secret: randomSecret(dice, length) }))
          : {
              game: 'toque',
              played: startGame({ mode, length, starter: profile.toque.nextStarter, guest: profile.toque.guest }),
              countsToward: CAREER,
            },
      );
    }
    case 'match':
      return resumeOr(() => ({ game: 'rpsls', played: startMatch(choice.format), countsToward: CAREER }));
    case 'daily':
      return openDaily(profile, choice.game, choice.day, today, dailyChallenge(choice.game, choice.day));
    case 'code': {
      const { challenge } = choice;
      // The code of a game that is out opens the daily game itself, so that its first try counts.
      const day = [today, addDays(today, 1), addDays(today, 2)].find(
        (each) => each <= latestDay && keyOf(challenge) === keyOf(dailyChallenge(challenge.game, each)),
      );
      return day ? openDaily(profile, challenge.game, day, today, challenge) : openCode(profile, challenge, today);
    }
  }
}

/** The day's other game, if it is still to be played. */
export function otherDaily({ daily }: Profile, game: GameName, day: Day): DailyGame | undefined {
  return DAILY_GAMES.find((each) => each !== game && !resultOn(daily, each, day));
}
