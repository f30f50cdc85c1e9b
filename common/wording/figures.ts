/** The figures beside a board, and those of the statistics. */

import { progressIn } from '../../engines/course/lessons.ts';
import { NO_SPREAD, recordOf, SPREAD_BARS } from '../../engines/daily/diary.ts';
import type { CountsToward } from '../../engines/game.ts';
import type { DailyGame } from '../../engines/games.ts';
import { accuraciesIn, together } from '../../engines/history/progress.ts';
import { sum } from '../../engines/lists.ts';
import type { Honours } from '../../engines/players/listing.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { ratingOf } from '../../engines/puzzles/training.ts';
import type { Tally } from '../../engines/rpsls/match.ts';
import { roundsOf } from '../../engines/rpsls/match.ts';
import type { Rival } from '../../engines/rpsls/rivals.ts';
import { type Length, USUAL_LENGTH } from '../../engines/toque/digits.ts';
import type { Game } from '../../engines/toque/game.ts';
import type { Career, Totals } from '../../engines/voltorb/career.ts';
import { payoutsOf } from '../../engines/voltorb/kinds.ts';
import { clockTime, signed } from '../messages/formats.ts';
import type { Messages } from '../messages/index.ts';

/** Each with its label. `null` where there is nothing to count yet. */
export type Figures = readonly (readonly [label: string, value: number | string | null])[];

/** The figures of whatever the round counts toward. `uncounted` are coins still being counted into the total. */
export function ledgerFigures(t: Messages, profile: Profile, countsToward: CountsToward, uncounted = 0): Figures {
  if (countsToward.kind === 'noGuess') {
    const { won, played, run, bestRun, bestMs } = profile.noGuess[countsToward.grade];
    return [
      [t.voltorb.played, played],
      [t.noGuess.cleared, won],
      [t.noGuess.run, run],
      [t.noGuess.bestRun, bestRun],
      [t.cards.bestTime, bestMs === null ? null : clockTime(bestMs)],
    ];
  }
  if (countsToward.kind !== 'career') return [];
  const { coins, record, played, won, highestLevel } = profile.voltorb.totals;
  const { round } = profile.voltorb;
  return [
    [t.voltorb.total, coins - uncounted],
    [t.voltorb.record, record],
    [t.voltorb.played, played],
    [t.voltorb.won, won],
    // What the level pays is of use only to a player who has learnt how.
    round && progressIn(profile.course, 'levelLimits').done
      ? [t.course.pays, payoutsOf(round.level).join('–')]
      : [t.voltorb.highestLevel, highestLevel],
  ];
}

export function careerFigures(t: Messages, { totals, stats, level }: Career): Figures {
  return [
    [t.voltorb.coins, totals.coins],
    [t.voltorb.record, totals.record],
    [t.statistics.roundsPlayed, totals.played],
    [t.statistics.roundsWon, totals.won],
    [t.statistics.winRate, totals.played > 0 ? t.percent(Math.min(1, totals.won / totals.played)) : null],
    [t.statistics.withHelp, stats.assisted],
    [t.statistics.currentLevel, level],
    [t.voltorb.highestLevel, totals.highestLevel],
  ];
}

function dailyFigures(t: Messages, { daily }: Profile, game: DailyGame): Figures {
  const { played, won, bestRun } = recordOf(daily, game);
  return [
    [t.statistics.dailySolved, t.position(won, played)],
    [t.statistics.dailyRun, bestRun],
  ];
}

export function dailyBoardFigures(t: Messages, profile: Profile): Figures {
  const [solved, run] = dailyFigures(t, profile, 'voltorb');
  return [solved, [t.statistics.byLogicAlone, profile.spreads.voltorb[0]], run];
}

/** The solo games of this length, with the daily secrets if they have it. */
export function soloFigures(t: Messages, profile: Profile, length: Length): Figures {
  const { histogram, totalAttempts, par, givenUp, assisted } = profile.toque.totals[length];
  const solo = sum(histogram);
  const daily = length === USUAL_LENGTH ? recordOf(profile.daily, 'toque') : null;
  const againstPar = Math.round((10 * (par.own - par.masters)) / par.games) / 10;
  return [
    [t.statistics.solved, solo + (daily?.won ?? 0)],
    ...(daily ? dailyFigures(t, profile, 'toque') : []),
    [t.statistics.averageAttempts, solo > 0 ? t.decimal(totalAttempts / solo) : null],
    [t.statistics.againstPar, par.games > 0 ? signed(againstPar, t.decimal) : null],
    [t.statistics.givenUp, givenUp],
    [t.statistics.withHelp, assisted],
  ];
}

function careerSpread({ toque }: Profile, length: Length): number[] {
  const { histogram } = toque.totals[length];
  return [...histogram.slice(0, SPREAD_BARS - 1), sum(histogram.slice(SPREAD_BARS - 1))];
}

/** The wins by guesses in solo games of this length, with the daily secrets if they have it. */
export function spreadWithDailies(profile: Profile, length: Length): number[] {
  const daily = length === USUAL_LENGTH ? profile.spreads.toque : NO_SPREAD;
  return careerSpread(profile, length).map((games, bar) => games + daily[bar]);
}

/** The trend compares the latest games with as many before them. */
const GAMES_COMPARED = 10;

/** Gives an earlier figure and the latest as one text. */
type Trend = (figures: readonly string[]) => string;

/** The share of decisions with no mistake, in the earlier games if there are enough, and then in the latest. */
export function accuracyFigures(t: Messages, { history }: Profile, game: DailyGame, trend: Trend): Figures {
  const all = accuraciesIn(history, game);
  const earlier = together(all.slice(-2 * GAMES_COMPARED, -GAMES_COMPARED));
  const latest = together(all.slice(-GAMES_COMPARED));
  const shares = [earlier, latest]
    .filter(({ decisions }) => decisions > 0)
    .map(({ decisions, mistakes }) => t.percent(1 - mistakes / decisions));
  return [
    [t.statistics.accuracy, all.length > 0 ? trend(shares) : null],
    [t.history.columns.mistakes, all.length > 0 ? t.statistics.mistakesAmong(latest) : null],
  ];
}

const PUZZLES_COMPARED = 30;

export function ratingFigures(t: Messages, profile: Profile, game: DailyGame, trend: Trend): Figures {
  const training = profile.training[game];
  const earlier = training.ratings.length > 0 ? [ratingOf(training, PUZZLES_COMPARED)] : [];
  return [
    [t.statistics.puzzlesTried, training.played],
    [t.statistics.puzzleRating, trend([...earlier, ratingOf(training)].map(String))],
  ];
}

/** The share of a player's coins that was won with help. */
export function shareWithHelp(
  t: Messages,
  { coins }: Totals,
  stats: Honours | null | undefined,
  moreThan: string,
): string | null {
  if (!stats) return null;
  const { assisted, assistedCoins } = stats;
  const share = t.percent(Math.min(1, assistedCoins.coins / Math.max(1, coins)));
  // Early saves counted the rounds with help, but not their coins.
  const isUndercounted = assisted > assistedCoins.rounds;
  return isUndercounted ? moreThan + share : share;
}

/** Each bar of a spread of guesses with its label. */
export function labelled(spread: readonly number[]): [label: string, games: number][] {
  return spread.map((games, bar) => [`${bar + 1}${bar === spread.length - 1 ? '+' : ''}`, games]);
}

/** The wins that a finished solo game is set among. A game by code counts toward none. */
export function spreadAround(profile: Profile, { length }: Game, { kind }: CountsToward): readonly number[] | null {
  if (kind === 'career') return careerSpread(profile, length);
  return kind === 'daily' ? profile.spreads.toque : null;
}

export function ladderFigures(t: Messages, tally: Tally, rival: Rival): Figures {
  const lead = tally.won - tally.lost;
  return [
    [t.rpsls.lead(lead), t.rpsls.ofLead(lead)],
    [t.rpsls.roundsLeft, rival.rounds - roundsOf(tally)],
  ];
}
