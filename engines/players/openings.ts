/** Starting a new game, or resuming the one that waits. */

import { addDays, type Day, type Days } from '../daily/dates.ts';
import { resultOn } from '../daily/diary.ts';
import { BY_CODE, CAREER, type CountsToward } from '../game.ts';
import {
  type Challenge,
  challengeKeyOf,
  challengesOf,
  DAILY_GAMES,
  type DailyGame,
  type GameName,
  hasChallenges,
  hasWon,
  isTouched,
  keyOf,
  nameOfFormat,
  type Played,
  rulesOf,
} from '../games.ts';
import { type Finished, firstAttemptAt } from '../history/history.ts';
import type { Dice } from '../random.ts';
import { dailyChallenge } from '../sharing/game-codes.ts';
import { enter, withDailyResult } from './ledgers.ts';
import { everyWaiting, type Profile } from './profile.ts';
import { type InCareer, type NoGuessPlace, type Place, waitingAt } from './waiting.ts';

export interface Opening {
  /** The profile with the new game already in it, so that leaving and coming back deals no other. */
  readonly profile: Profile;
  readonly entry: Played;
  readonly resumed: boolean;
}

/** Puts in the diary the day's games whose first try was made by their codes. */
export function withCodedTries(profile: Profile, day: Day): Profile {
  const coded = profile.history.filter(({ countsToward }) => countsToward.kind === 'code');
  let counted = profile;
  for (const game of DAILY_GAMES) {
    // Dealing the day's game takes a while, so it is done only if it may be found.
    const mayHaveTried = !resultOn(profile.daily, game, day) && coded.some((entry) => entry.game === game);
    const tried = mayHaveTried && firstAttemptAt(coded, dailyChallenge(game, day));
    if (tried) counted = withDailyResult(counted, tried, { day, onTime: tried.day <= day });
  }
  return counted;
}

function start<Name extends DailyGame>(challenge: Challenge<Name>, countsToward: CountsToward): Played<Name> {
  const game: Name = challenge.game;
  return { game, played: challengesOf(game).start(challenge), countsToward, ms: 0 };
}

/** The waiting game that has the same deal in the same format. So a duel never stands in for a secret played alone. */
function waitingLike(profile: Profile, entry: Played): Played | undefined {
  const deal = challengeKeyOf(entry);
  if (deal === '') return undefined;
  return everyWaiting(profile).find(
    (each) => challengeKeyOf(each) === deal && nameOfFormat(each) === nameOfFormat(entry),
  );
}

function opening(profile: Profile, today: Day, waiting: Played | undefined, make: () => Played): Opening {
  const entry = waiting ?? make();
  return { profile: waiting ? profile : enter(profile, entry, today), entry, resumed: waiting !== undefined };
}

function openCode(profile: Profile, challenge: Challenge, today: Day): Opening {
  const fresh = start(challenge, BY_CODE);
  return opening(profile, today, waitingLike(profile, fresh), () => fresh);
}

/** Only the first attempt at a daily game counts. A later one is played as a game opened by code. */
function openDaily(before: Profile, game: DailyGame, day: Day, today: Day, challenge: Challenge): Opening {
  const profile = withCodedTries(before, day);
  if (resultOn(profile.daily, game, day)) return openCode(profile, challenge, today);
  const countsToward: CountsToward = { kind: 'daily', day, onTime: day >= today };
  const fresh = start(challenge, countsToward);
  const waiting = waitingAt(profile.waiting, { kind: 'daily', game, day }) ?? waitingLike(profile, fresh);
  if (waiting?.countsToward.kind !== 'code') return opening(profile, today, waiting, () => fresh);
  // The game was begun by its code. It carries on as the daily game.
  const entry = { ...waiting, countsToward };
  const others = profile.waiting.filter((each) => each !== waiting);
  return { profile: enter({ ...profile, waiting: others }, entry, today), entry, resumed: true };
}

function startCareer<Name extends GameName>(
  profile: Profile,
  { game, format }: InCareer<Name>,
  dice: Dice,
): Played<Name> {
  return { game, played: rulesOf(game).start(format, profile, dice), countsToward: CAREER };
}

function startNoGuess(profile: Profile, { game, grade, level }: NoGuessPlace, dice: Dice): Played {
  const challenge = challengesOf(game).noGuess?.(grade, level, profile, dice);
  if (!challenge) throw new Error(`The game ${game} has no deals that need no guess.`);
  return start(challenge, { kind: 'noGuess', grade });
}

/** With `--seed`, the deal may be a game that already waits under its code. In that case, it deals again. */
function deal(profile: Profile, place: InCareer | NoGuessPlace, dice: Dice): Played {
  const entry = place.kind === 'career' ? startCareer(profile, place, dice) : startNoGuess(profile, place, dice);
  return waitingLike(profile, entry) ? deal(profile, place, dice) : entry;
}

/** The day whose game a code names, among those that are out but not yet past. */
function dayOfChallenge(challenge: Challenge, { today, latestDay }: Days): Day | undefined {
  return [today, addDays(today, 1), addDays(today, 2)].find(
    (day) => day <= latestDay && keyOf(challenge) === keyOf(dailyChallenge(challenge.game, day)),
  );
}

/** Resumes the game that waits in this place, or starts one. */
export function openGame(profile: Profile, place: Place, dice: Dice, days: Days): Opening {
  const { today } = days;
  if (place.kind === 'daily')
    return openDaily(profile, place.game, place.day, today, dailyChallenge(place.game, place.day));
  if (place.kind !== 'code')
    return opening(profile, today, waitingAt(everyWaiting(profile), place), () => deal(profile, place, dice));
  const { challenge } = place;
  // The code of a game that is out opens the daily game itself, so that its first try counts.
  const day = dayOfChallenge(challenge, days);
  return day ? openDaily(profile, challenge.game, day, today, challenge) : openCode(profile, challenge, today);
}

/** A daily game whose first try is over. */
export interface FinishedDay {
  readonly game: DailyGame;
  readonly day: Day;
  readonly won: boolean;
  /** That try, until it leaves the history. */
  readonly ended?: Finished<DailyGame>;
}

function dailyGameAt(profile: Profile, place: Place, days: Days): Pick<FinishedDay, 'game' | 'day'> | null {
  if (place.kind === 'daily') return place;
  if (place.kind !== 'code') return null;
  // A code resumes a later try that is under way.
  const waiting = waitingAt(profile.waiting, place);
  const day = waiting && isTouched(waiting) ? undefined : dayOfChallenge(place.challenge, days);
  return day ? { game: place.challenge.game, day } : null;
}

/** `null` unless the place is that of a daily game that is finished. */
export function finishedDayAt(profile: Profile, place: Place, days: Days): FinishedDay | null {
  const daily = dailyGameAt(profile, place, days);
  if (!daily) return null;
  const { game, day } = daily;
  const result = resultOn(withCodedTries(profile, day).daily, game, day);
  if (!result) return null;
  const tries = profile.history.filter(({ countsToward }) => countsToward.kind !== 'career');
  const first = firstAttemptAt(tries, dailyChallenge(game, day));
  // With another result, it is a later try.
  const isThatTry = hasChallenges(first) && hasWon(first) === result.won;
  const countsToward = { kind: 'daily', day, onTime: result.onTime } as const;
  return { game, day, won: result.won, ended: isThatTry ? { ...first, countsToward } : undefined };
}

/** The day's other game, if it is still to be played. */
export function otherDaily({ daily }: Profile, game: GameName, day: Day): DailyGame | undefined {
  return DAILY_GAMES.find((each) => each !== game && !resultOn(daily, each, day));
}

/** The last try at a game by its code, unless another has been opened since. */
export function endedByCode({ history, waiting }: Profile, challenge: Challenge): Finished<DailyGame> | undefined {
  if (waitingAt(waiting, { kind: 'code', challenge })) return undefined;
  return firstAttemptAt(history.filter(({ countsToward }) => countsToward.kind === 'code').toReversed(), challenge);
}
