import { cycle } from '../../../../engines/lists.ts';
import { streakFor } from '../../../../engines/players/ledgers.ts';
import { inCareer } from '../../../../engines/players/waiting.ts';
import { type RoundResult, resultOf } from '../../../../engines/voltorb/career.ts';
import { couldBreakStreak, flipUpToLast, tilesOfSafeLines } from '../../../../engines/voltorb/chores.ts';
import { COACH_MODES } from '../../../../engines/voltorb/coach/outlook.ts';
import { positionOf } from '../../../../engines/voltorb/coach/position.ts';
import type { RoundMove } from '../../../../engines/voltorb/play.ts';
import { coinsOf, isMarkedOnlyVoltorb } from '../../../../engines/voltorb/round.ts';
import { sightOf } from '../../../../engines/voltorb/sight.ts';
import { nextTip } from '../../../../engines/voltorb/tips.ts';
import type { Question } from '../../coach-protocol.ts';
import { type Binding, bind, type Controls, confirmControls, shownIf, spare } from '../../controls.ts';
import { leaveBinding } from '../../leaving.ts';
import { play } from '../../opening.ts';
import type { State } from '../../state.ts';
import { confirm, profileOf, say } from '../../steps.ts';
import { analysisQuestion } from '../history/retries.ts';
import { justFinishedBindings } from '../history/reviews.ts';
import { goalBinding } from '../settings.ts';
import { boardBindings, safeLinesBinding, undoBinding } from './board-keys.ts';
import { whyBinding, whySaferBinding } from './explanations.ts';
import { hintBinding } from './hint.ts';
import { keepRound, makeMove, type VoltorbScreen } from './moves.ts';

/** The longest that the coach tries to prove its advice. It shows its best move so far meanwhile. */
const PROOF_MS = 15_000;

function leave(state: State, screen: VoltorbScreen): Binding {
  return leaveBinding(
    screen.countsToward.kind === 'career' ? { ...state, boardCursor: screen.cursor } : state,
    'voltorb',
    screen,
  );
}

function teachingBindings(state: State, screen: VoltorbScreen): Binding[] {
  const { round, cursor } = screen;
  const assisted = (): State => (round.assisted ? state : makeMove(state, screen, { type: 'assist' }));
  const why =
    whySaferBinding(state, cursor, () => positionOf(round)) ??
    whyBinding(state, cursor, () => positionOf(round), assisted);
  return [spare(hintBinding(state, screen), state.coach !== 'off' && !screen.hint), shownIf(round.assisted, why)];
}

function flipSafeLines(state: State, screen: VoltorbScreen, armed: VoltorbScreen['armed'], only?: number): State {
  const sight = sightOf(screen.round);
  const tiles = tilesOfSafeLines(sight, only);
  if (tiles.length === 0) return say(state, 'plain', 'noSafeLines');
  const asked = only ?? 'safeLines';
  if (armed !== asked && couldBreakStreak(sight, tiles, streakFor(profileOf(state), 'voltorb', screen.countsToward)))
    return say({ ...state, screen: { ...screen, armed: asked } }, 'accent', 'couldBreakStreak');

  const { round, last } = flipUpToLast(screen.round, tiles);
  const flipped = makeMove(state, { ...screen, round }, { type: 'flip', tile: last });
  if (flipped.screen.kind !== 'voltorb' || flipped.screen.result) return flipped;
  return say(flipped, 'good', 'safeLinesFlipped', tiles.length, coinsOf(flipped.screen.round));
}

function playingControls(previous: State, current: VoltorbScreen): Controls {
  const { round, cursor, countsToward } = current;
  const isCareer = countsToward.kind === 'career';
  // A warning lasts for one key press, so every binding starts from a state without it.
  const screen = { ...current, armed: null };
  const state = { ...previous, screen, message: current.armed === null ? previous.message : null };
  if (state.confirming) return confirmControls(state, 'voltorb', (next) => makeMove(next, screen, { type: 'cashOut' }));

  const playMove = (move: RoundMove): State =>
    move.type === 'flip' && isMarkedOnlyVoltorb(round, move.tile) && current.armed !== 'tile'
      ? say({ ...state, screen: { ...screen, armed: 'tile' } }, 'accent', 'pressAgain', move.tile)
      : makeMove(state, screen, move);
  const moveCursor = (to: number): State => {
    const moved = { ...screen, cursor: to };
    // The tip about a safe line must come before the first flip, so moving the cursor shows it.
    const tipIsDue = screen.tip?.name === 'hints' && nextTip(round, profileOf(state).tipsSeen) !== null;
    return tipIsDue ? keepRound(state, moved, round) : { ...state, screen: moved };
  };
  const cycleCoach = (): State => {
    const coach = cycle(COACH_MODES, state.coach);
    return say(makeMove({ ...state, coach }, screen, { type: 'assist' }), 'plain', 'coachMode', coach);
  };
  const askToStop = (): State => {
    const { banked, next } = resultOf(round, 'cashedOut', profileOf(state).voltorb.streak);
    return isCareer ? confirm(state, 'askCashOut', banked, next.level) : confirm(state, 'askGiveUpBoard');
  };
  const [move, flip, mark, ...unlisted] = boardBindings(state, cursor, moveCursor, playMove);
  const [isBegun, isCoached] = [round.faceUp.includes(true), state.coach !== 'off'];
  const isNewcomer = profileOf(state).voltorb.totals.played === 0;
  // A narrow key bar can list the flip key or the mark keys, but not both.
  const marksFirst = isBegun && !isCoached && !isNewcomer && !screen.hint;
  return {
    topic: 'voltorb',
    enterPlays: true,
    pointAt: ({ tile = cursor }) => (tile === cursor ? previous : moveCursor(tile)),
    bindings: [
      shownIf(isNewcomer && !isBegun, move),
      spare(flip, marksFirst || isCoached),
      spare(mark, !marksFirst || state.explanation !== null),
      ...unlisted,
      shownIf(
        tilesOfSafeLines(sightOf(round)).length > 0,
        spare(
          safeLinesBinding(cursor, (only) => flipSafeLines(state, screen, current.armed, only)),
          isCoached,
        ),
      ),
      undoBinding(state, round, (undone) => keepRound(state, screen, undone)),
      shownIf(isBegun, bind(['c'], 'c', isCareer ? 'cashOut' : 'giveUp', askToStop)),
      ...teachingBindings(state, screen),
      spare(bind(['a'], 'a', 'coach', cycleCoach), !isCoached),
      ...(state.coach === 'advice' && isCareer ? [goalBinding(state)] : []),
      { keys: ['n'], run: () => say(state, 'plain', 'roundNotOver') },
      leave(state, screen),
    ],
    otherwise: () => say(state, 'plain', 'unknownKey'),
  };
}

function resultControls(state: State, screen: VoltorbScreen, result: RoundResult): Controls {
  const { countsToward, round } = screen;
  const isCareer = countsToward.kind === 'career';
  const next = (): State =>
    play(
      state,
      countsToward.kind === 'noGuess' ? { ...countsToward, game: 'voltorb', level: round.level } : inCareer('voltorb'),
    );
  const coachOff = (): State => say({ ...state, coach: 'off' }, 'plain', 'coachMode', 'off');

  return {
    topic: 'voltorb',
    bindings: [
      ...(isCareer || countsToward.kind === 'noGuess' ? [bind(['n'], 'n', 'nextRound', next)] : []),
      ...justFinishedBindings(state),
      ...(state.coach === 'off' || !isCareer ? [] : [spare(bind(['a'], 'a', 'coachOff', coachOff))]),
      leave(state, screen),
    ],
    otherwise: () =>
      isCareer
        ? say(state, result.ending === 'lost' ? 'bad' : 'good', 'roundOver', result.ending, result.banked)
        : state,
  };
}

export function voltorbControls(state: State, screen: VoltorbScreen): Controls {
  return screen.result ? resultControls(state, screen, screen.result) : playingControls(state, screen);
}

export function voltorbQuestion(state: State, { result, round, countsToward }: VoltorbScreen): Question | null {
  const { coach, settings } = state;
  // The analysis waits for the ending's animation, which it would slow down.
  if (result) return state.animation ? null : analysisQuestion(profileOf(state).history);
  if (coach === 'off') return null;
  const position = positionOf(round, streakFor(profileOf(state), 'voltorb', countsToward));
  const goal = countsToward.kind === 'career' ? settings.goal : 'win';
  return { kind: 'outlook', position, goal: coach === 'advice' ? goal : null, budgetMs: PROOF_MS };
}
