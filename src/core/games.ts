/** Reaching any game through its feature. */

import type { GameName, Played } from '../../engines/games.ts';
import { unanalysed } from '../../engines/history/history.ts';
import { enter } from '../../engines/players/ledgers.ts';
import { openGame } from '../../engines/players/openings.ts';
import type { Place } from '../../engines/players/waiting.ts';
import type { Question } from './coach-protocol.ts';
import type { GameFeature, Return, State } from './state.ts';
import { profileOf, withDice } from './steps.ts';

export function featureOf({ app }: State, game: GameName): GameFeature {
  // Each feature is given only its own game, which the types can't follow.
  return app.games[game] as GameFeature;
}

/** Resumes the game that waits in this place, or starts one. `from` is where going back then leads. */
export function play(previous: State, place: Place, from?: Return): State {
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

/** Records a move in the game's ledger. */
export function keep(state: State, entry: Played): State {
  return { ...state, profile: enter(profileOf(state), entry, state.today) };
}

/** Asks the coach to analyse the latest of these games that has no analysis yet. */
export function analysisQuestion(state: State, games = profileOf(state).history): Question | null {
  const finished = unanalysed(games).at(-1);
  return (finished && featureOf(state, finished.game).judging?.question(finished)) ?? null;
}
