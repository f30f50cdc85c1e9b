/** Where a player stands in each part of the room, as the main menu shows it. */

import { LESSONS, nextLesson, progressIn } from '../../engines/course/lessons.ts';
import { addDays, type Day, weekdayOf } from '../../engines/daily/dates.ts';
import { resultOn, runsOf } from '../../engines/daily/diary.ts';
import { DAILY_GAMES } from '../../engines/games.ts';
import { count, range } from '../../engines/lists.ts';
import { nextToWin, prizesToClaim, shortOf } from '../../engines/players/prizes.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { secretsFound } from '../../engines/players/secrets-found.ts';
import { ratingOf } from '../../engines/puzzles/training.ts';
import { LADDER } from '../../engines/rpsls/rivals.ts';
import { isSolved } from '../../engines/toque/hunt.ts';
import { LEVELS } from '../../engines/voltorb/kinds.ts';
import type { Pip, Standing } from '../menus.ts';
import type { Messages } from '../messages/index.ts';

const PIPS = 8;

/** Those up to `reached` are done, but for the present one. */
function climbing(steps: number, reached: number, present: number): Pip[] {
  const stateOf = (step: number): Pip['state'] => {
    if (step === present) return 'now';
    return step <= reached ? 'done' : 'ahead';
  };
  return range(steps).map((index) => ({ text: String(index + 1), state: stateOf(index + 1) }));
}

export function voltorbStanding(t: Messages, { voltorb: { level, totals } }: Profile): Standing {
  const pips = climbing(LEVELS.length, totals.highestLevel, level);
  if (totals.played === 0) return { pips };
  return { pips, text: t.main.levelAndCoins(level, totals.coins), brief: t.voltorb.level(level) };
}

/** The guesses that each of the latest solo games took. As in the count beside them, games by code are left out. */
export function toqueStanding(t: Messages, profile: Profile): Standing {
  const hunts = profile.history.flatMap((each) =>
    each.game === 'toque' && each.played.mode === 'solo' && each.countsToward.kind !== 'code' ? each.played.hunts : [],
  );
  const latest = hunts
    .slice(-PIPS)
    .map(
      (hunt): Pip =>
        isSolved(hunt) ? { text: String(Math.min(99, hunt.attempts)), state: 'done' } : { text: '✗', state: 'missed' },
    );
  const pips = range(PIPS).map((index): Pip => latest[index] ?? { text: '·', state: 'ahead' });
  const found = secretsFound(profile);
  return found > 0 ? { pips, text: t.main.secretsFound(found), brief: t.main.found(found) } : { pips };
}

export function ladderStanding(t: Messages, { rpsls: { beaten } }: Profile): Standing {
  const pips = climbing(LADDER.length, beaten, beaten + 1);
  return beaten > 0 ? { pips, text: t.rpsls.climbed(beaten), brief: t.prizes.amountOf('rivals', beaten) } : { pips };
}

/** The last days, up to today, by their initials. */
export function daysStanding(t: Messages, { daily }: Profile, today: Day): Standing {
  const pipOf = (day: Day): Pip => {
    const text = t.daily.weekdays[weekdayOf(day)][0];
    if (DAILY_GAMES.some((game) => resultOn(daily, game, day)?.onTime)) return { text, state: 'done' };
    return { text, state: day === today ? 'now' : 'ahead' };
  };
  const pips = range(PIPS).map((index) => pipOf(addDays(today, index + 1 - PIPS)));
  const { present } = runsOf(daily, today);
  return present > 0
    ? { pips, text: t.cards.daysInARow(present), brief: t.prizes.amountOf('days', present) }
    : { pips };
}

export function puzzlesStanding(t: Messages, { training }: Profile): Standing {
  const rated = DAILY_GAMES.filter((game) => training[game].ratings.length > 0);
  const ratings = rated.map((game) => `${t.games[game]} ${ratingOf(training[game])}`);
  return rated.length > 0 ? { text: ratings.join(' · '), brief: String(ratingOf(training[rated[0]])) } : {};
}

export function courseStanding(t: Messages, { course }: Profile): Standing {
  const done = count(LESSONS, (lesson) => progressIn(course, lesson).done);
  const next = nextLesson(course);
  const brief = t.position(done, LESSONS.length);
  if (done === 0) return {};
  return { text: next ? t.main.nextLesson(brief, t.course.lessons[next].name) : brief, brief };
}

export function prizesStanding(t: Messages, profile: Profile): Standing {
  const next = nextToWin(profile);
  if (prizesToClaim(profile).length > 0) return {};
  if (!next) return { text: t.prizes.allOwned };
  return { text: t.prizes.nextAt(next, shortOf(profile, next)), brief: `→ ${t.prizes.names[next]}` };
}
