import type { Day } from '../daily/dates.ts';
import { barOf, recordOf, withResult } from '../daily/diary.ts';
import type { CountsToward, DailyAttempt } from '../game.ts';
import { challengesOf, type DailyGame, type GameName, hasChallenges, hasWon, type Played, rulesOf } from '../games.ts';
import { remember } from '../history/history.ts';
import { count, sum } from '../lists.ts';
import { cardOf } from '../sharing/cards.ts';
import { withParOf } from './pars.ts';
import type { Profile } from './profile.ts';
import { placeOf, waitingAt, withGame } from './waiting.ts';

/** The streak with which a game is played. Only the career has one. */
export function streakFor(profile: Profile, game: GameName, { kind }: CountsToward): number {
  return kind === 'career' ? (rulesOf(game).streakOf?.(profile) ?? 0) : 0;
}

function isTried<Name extends DailyGame>({ game, played }: Played<Name>): boolean {
  return challengesOf(game).isTried(played);
}

/** A game that was given up untried adds no day to the run. */
export function withDailyResult(profile: Profile, entry: Played<DailyGame>, { day, onTime }: DailyAttempt): Profile {
  const attempt = { day, onTime: onTime && isTried(entry) };
  const card = cardOf(entry);
  const spread = [...profile.spreads[entry.game]];
  if (card.won) spread[barOf(card)]++;
  return {
    ...profile,
    daily: withResult(profile.daily, entry.game, attempt, card.won),
    spreads: { ...profile.spreads, [entry.game]: spread },
  };
}

/** Wins from before the spreads were kept are only in the history. No bar is lowered, since games leave it. */
export function withSpreadsOfHistory(profile: Profile): Profile {
  const raised = (game: DailyGame): readonly number[] => {
    const spread = profile.spreads[game];
    if (sum(spread) >= recordOf(profile.daily, game).won) return spread;
    const bars = profile.history
      .filter(hasChallenges)
      .filter((each) => each.game === game && each.countsToward.kind === 'daily' && hasWon(each))
      .map((each) => barOf(cardOf(each)));
    return spread.map((games, bar) =>
      Math.max(
        games,
        count(bars, (each) => each === bar),
      ),
    );
  };
  return { ...profile, spreads: { voltorb: raised('voltorb'), toque: raised('toque') } };
}

function totalsAfter<Name extends GameName>(profile: Profile, entry: Played<Name>, isNew: boolean): Partial<Profile> {
  return rulesOf<Name>(entry.game).count?.(profile, entry, isNew) ?? {};
}

/**
 * Updates the profile after a move. A game in progress is kept to resume; a finished one is counted and added to the
 * history.
 */
export function enter(profile: Profile, moved: Played, today: Day): Profile {
  const earlier = waitingAt(profile.waiting, placeOf(moved));
  const entry = { ...earlier, ...moved };
  const counted = {
    ...profile,
    ...totalsAfter(profile, entry, !earlier),
    waiting: withGame(profile.waiting, entry),
  };
  if (hasWon(entry) === null) return counted;
  const finished = {
    ...withParOf(counted, entry),
    history: remember(profile.history, entry, streakFor(profile, entry.game, entry.countsToward), today),
  };
  const { countsToward } = entry;
  return countsToward.kind === 'daily' && hasChallenges(entry)
    ? withDailyResult(finished, entry, countsToward)
    : finished;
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
