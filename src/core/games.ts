/** Reaching any game through its feature. */

import type { GameName, Played } from '../../engines/games.ts';
import { unanalysed } from '../../engines/history/history.ts';
import { enter } from '../../engines/players/ledgers.ts';
import { finishedDayAt, openGame } from '../../engines/players/openings.ts';
import type { Place } from '../../engines/players/waiting.ts';
import type { Question } from './coach-protocol.ts';
import type { GameFeature, Return, State } from './state.ts';
import { confirm, here, profileOf, textsOf, withDice } from './steps.ts';

export function featureOf({ app }: State, game: GameName): GameFeature {
  // Each feature is given only its own game, which the types can't follow.
  return app.games[game] as GameFeature;
}

/** Resumes the game that waits in this place, or starts one, even on a day that has been played. */
export function playAgain(previous: State, place: Place, from?: Return): State {
  const [{ profile, entry, resumed }, state] = withDice(previous, (dice) =>
    openGame(profileOf(previous), place, dice, previous),
  );
  return featureOf(state, entry.game).show(
    { ...state, profile },
    entry.played,
    { countsToward: entry.countsToward, from },
    resumed,
  );
}

/** As `playAgain`, but a finished daily game opens on its ending. `from` is where going back then leads. */
export function play(state: State, place: Place, from?: Return): State {
  const finished = finishedDayAt(profileOf(state), place, state);
  if (!finished) return playAgain(state, place, from);
  const { game, won, ended } = finished;
  if (ended)
    return featureOf(state, game).show(state, ended.played, { countsToward: ended.countsToward, from, ended }, true);
  const again = (each: State): State => playAgain(each, place, here(each));
  return confirm(state, again, 'askPlayDayAgain', textsOf(state).games[game], won).state;
}

/** Records a move in the game's ledger. */
export function keep(state: State, entry: Played): State {
  return { ...state, profile: enter(profileOf(state), entry, state.today) };
}

/** Asks the coach to analyse the latest of these games that has no analysis yet. */
export function analysisQuestion(state: State, games = profileOf(state).history): Question | null {
  const finished = unanalysed(games).at(-1);
  return (finished && featureOf(state, finished.game).judging?.question(finished)) ?? null;
}
