import type { Day } from '../daily/dates.ts';
import { type DailyAttempt, withResult } from '../daily/diary.ts';
import { remember } from '../history/history.ts';
import { countRound } from '../rpsls/career.ts';
import { countGame } from '../toque-fama/career.ts';
import { otherSide } from '../toque-fama/game.ts';
import { enterRound } from '../voltorb/career.ts';
import { countNoGuessRound } from '../voltorb/no-guess.ts';
import { type CountsToward, hasWon, isBegun, type Played } from './played.ts';
import type { Profile } from './profile.ts';
import { placeOf, waitingAt, withGame } from './waiting.ts';

/** The streak with which a round is played. Only the career has one. */
export function streakFor({ voltorb }: Profile, { kind }: CountsToward): number {
  return kind === 'career' ? voltorb.streak : 0;
}

function careerChange({ voltorb, toque, rpsls, waiting }: Profile, entry: Played): Partial<Profile> {
  const { game, played } = entry;
  if (game === 'voltorb') return { voltorb: enterRound(voltorb, played) };
  if (game === 'rpsls') return isBegun(entry) ? { rpsls: countRound(rpsls, played) } : {};
  const isNewDuel =
    played.mode !== 'solo' &&
    isBegun(entry) &&
    !waitingAt(waiting, { kind: 'toque', mode: played.mode, length: played.length });
  return { toque: countGame(isNewDuel ? { ...toque, nextStarter: otherSide(played.starter) } : toque, played) };
}

/** A game that was given up untried adds no day to the run. */
export function withDailyResult(
  profile: Profile,
  entry: Exclude<Played, { game: 'rpsls' }>,
  { day, onTime }: DailyAttempt,
): Profile {
  const wasTried = entry.game === 'voltorb' ? entry.played.flips.length > 0 : isBegun(entry);
  const attempt = { day, onTime: onTime && wasTried };
  return { ...profile, daily: withResult(profile.daily, entry.game, attempt, hasWon(entry) === true) };
}

function ledgerChange(profile: Profile, entry: Played): Partial<Profile> {
  const { game, played, countsToward } = entry;
  const won = hasWon(entry);
  if (countsToward.kind === 'career') return careerChange(profile, entry);
  if (won === null || game === 'rpsls') return {};
  if (countsToward.kind === 'daily') return withDailyResult(profile, entry, countsToward);
  if (countsToward.kind === 'code' || game === 'toque') return {};
  const { grade } = countsToward;
  const ms = entry.piped ? undefined : entry.ms;
  return { noGuess: { ...profile.noGuess, [grade]: countNoGuessRound(profile.noGuess[grade], played, ms) } };
}

/**
 * Updates the profile after a move. A game in progress is kept to resume; a finished one is counted and added to the
 * history.
 */
export function enter(profile: Profile, moved: Played, today: Day): Profile {
  const entry = { ...waitingAt(profile.waiting, placeOf(moved)), ...moved };
  const streak = entry.game === 'voltorb' ? streakFor(profile, entry.countsToward) : 0;
  return {
    ...profile,
    ...ledgerChange(profile, entry),
    waiting: withGame(profile.waiting, entry),
    history: hasWon(entry) === null ? profile.history : remember(profile.history, entry, streak, today),
  };
}

/** Changes a waiting game's time or friend's card, without moving it in the list. */
export function amendWaiting(
  profile: Profile,
  entry: Played,
  amend: (waiting: Played) => Pick<Played, 'ms' | 'piped' | 'friend'>,
): Profile {
  const kept = waitingAt(profile.waiting, placeOf(entry));
  return kept
    ? { ...profile, waiting: profile.waiting.map((each) => (each === kept ? { ...each, ...amend(each) } : each)) }
    : profile;
}

/** Adds `more` milliseconds to a waiting game, if it is one that is timed. */
export function withTimeSpent(profile: Profile, entry: Played, more: number, piped = false): Profile {
  if (entry.countsToward.kind === 'career' || (more < 1 && !piped)) return profile;
  return amendWaiting(profile, entry, ({ ms }) =>
    ms === undefined ? {} : { ms: ms + Math.round(more), ...(piped && { piped }) },
  );
}
