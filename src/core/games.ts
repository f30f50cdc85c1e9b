/** Reaching any game through its feature. */

import type { Question } from '../../common/coach-protocol.ts';
import type { GameName, Played } from '../../engines/games.ts';
import { type Finished, unanalysed } from '../../engines/history/history.ts';
import { enter } from '../../engines/players/ledgers.ts';
import { finishedDayAt, openGame } from '../../engines/players/openings.ts';
import type { Place } from '../../engines/players/waiting.ts';
import type { App, GameOpening, Return, State, Summary } from './state.ts';
import { confirm, here, profileOf, textsOf, withDice } from './steps.ts';

export function featureOf<Name extends GameName>({ app }: State, game: Name): App['games'][Name] {
  return app.games[game];
}

export function showGame<Name extends GameName>(
  state: State,
  { game, played, countsToward }: Played<Name>,
  opened: Omit<GameOpening, 'countsToward'>,
  resumed = true,
): State {
  return featureOf(state, game).show(state, played, { countsToward, ...opened }, resumed);
}

export function summaryOf<Name extends GameName>(state: State, { game, played }: Played<Name>): Summary {
  return featureOf(state, game).summary(textsOf(state), played);
}

/** `undefined` for a game that has no reviews. */
export function reviewOf<Name extends GameName>(state: State, finished: Finished<Name>): (() => State) | undefined {
  const { judging } = featureOf<Name>(state, finished.game);
  return judging && (() => judging.review(state, finished));
}

/** Resumes the game that waits in this place, or starts one, even on a day that has been played. */
export function resumeOrStart(previous: State, place: Place, from?: Return): State {
  const [{ profile, entry, resumed }, state] = withDice(previous, (dice) =>
    openGame(profileOf(previous), place, dice, previous),
  );
  return showGame({ ...state, profile }, entry, { from }, resumed);
}

/** As `resumeOrStart`, but a finished daily game opens on its ending. `from` is where going back then leads. */
export function play(state: State, place: Place, from?: Return): State {
  const finished = finishedDayAt(profileOf(state), place, state);
  if (!finished) return resumeOrStart(state, place, from);
  const { game, won, ended } = finished;
  if (ended) return showGame(state, ended, { from, ended });
  const again = (each: State): State => resumeOrStart(each, place, here(each));
  return confirm(state, again, 'askPlayDayAgain', textsOf(state).games[game], won).state;
}

/** Records a move in the game's ledger. */
export function keep(state: State, entry: Played): State {
  return { ...state, profile: enter(profileOf(state), entry, state.today) };
}

function questionOn<Name extends GameName>(state: State, finished: Finished<Name>): Question | null {
  return featureOf<Name>(state, finished.game).judging?.question(finished) ?? null;
}

/** Asks the coach to analyse the latest game that has no analysis yet. */
export function analysisQuestion(state: State): Question | null {
  const finished = unanalysed(profileOf(state).history).at(-1);
  return finished ? questionOn(state, finished) : null;
}
