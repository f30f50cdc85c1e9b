/** A task on a board. */

import type { Messages } from '../../../common/messages/index.ts';
import { boardQuestion, onlyShows, tellsDeadLines } from '../../../common/wording/course.ts';
import { attempt, type BoardExercise } from '../../../engines/course/board-task.ts';
import { neighbour } from '../../../engines/voltorb/board.ts';
import { tilesOfSafeLines, withMarkChange } from '../../../engines/voltorb/chores.ts';
import { positionOf } from '../../../engines/voltorb/coach/position.ts';
import { payoutsOf } from '../../../engines/voltorb/kinds.ts';
import { STREAK_ROUNDS } from '../../../engines/voltorb/levels.ts';
import type { RoundMove } from '../../../engines/voltorb/play.ts';
import { coinsOf, numbersFlipped } from '../../../engines/voltorb/round.ts';
import { sightOf } from '../../../engines/voltorb/sight.ts';
import { DIRECTIONS, on, reading, SHOWN, SPARE, shownIf } from '../../core/commands.ts';
import { moreCommand } from '../../core/explanations.ts';
import type { Controls, Next, Screen, State } from '../../core/state.ts';
import { confirm, say, screenOf, textsOf } from '../../core/steps.ts';
import { figuresText, joined, spoken } from '../../core/voice.ts';
import { type BoardPlayer, boardCommands, hearTiles, moveTo } from '../voltorb/board.ts';
import { whyCommand } from '../voltorb/explanations.ts';
import { boardOfRound, deadLinesText, readBoard, readingCommands } from '../voltorb/voice.ts';
import { afterMove, hintPages, messageOfGrounds, solutionPages, spotOfSlip } from './guidance.ts';
import { keepTask } from './puzzles.ts';
import {
  guarded,
  introduction,
  miss,
  outcomeOf,
  solutionCommands,
  solve,
  taskControls,
  taskHintCommand,
} from './tasks.ts';

type BoardTaskScreen = Screen<'boardTask'>;

function playTask(previous: State, current: BoardTaskScreen, move: RoundMove): State {
  const screen = { ...current, slipped: false };
  const state = { ...previous, screen };
  const { exercise } = screen;
  const tried = attempt(exercise, move);
  if (tried.ok) {
    const { grounds } = tried.value;
    const markChanges = withMarkChange(screen.markChanges, exercise.round, tried.value.exercise.round);
    const played = { ...screen, exercise: tried.value.exercise, markChanges };
    if (!grounds) return afterMove(keepTask(state, played), played, move);
    const decided = exercise.task.kind === 'choose' ? exercise.round : undefined;
    const cursor = move.type === 'flip' ? move.tile : screen.cursor;
    return solve(state, { ...played, decided, cursor }, messageOfGrounds(grounds));
  }
  const { error } = tried;
  if (error.kind === 'roundOver' || error.kind === 'alreadyFaceUp' || error.kind === 'nothingToMark')
    return say(state, 'plain', 'moveRefused', error);
  if (error.kind === 'besideThePoint') return say(state, 'plain', 'besideThePoint', error.line);
  // A mark is no answer to a decision, so a wrong one is no miss.
  if (error.kind === 'liveLine' && exercise.task.kind === 'choose') return say(state, 'plain', 'lineTally', error);
  const spot = spotOfSlip(exercise.task, error);
  return { ...miss(state, { ...screen, slipped: true }), message: { tone: 'bad', saying: ['slip', error], spot } };
}

/** Allowed only where it gives no answer away: on the guided board, or on a line that the player clicked. */
function flipSafeLines(start: State, screen: BoardTaskScreen, only?: number): State {
  const { task, round } = screen.exercise;
  if (task.kind === 'markDeadLine' && only !== undefined)
    return playTask(start, screen, { type: 'markLine', line: only });
  if (task.kind !== 'clearBoard' && !(task.kind === 'flipLine' && only !== undefined))
    return say(start, 'plain', 'chooseTilesYourself');
  const tiles = tilesOfSafeLines(sightOf(round), only);
  if (tiles.length === 0) return say(start, 'plain', 'noSafeLines');
  let state = start;
  for (const tile of tiles) {
    const now = screenOf(state, 'boardTask');
    if (!now.solved) state = playTask(state, now, { type: 'flip', tile });
  }
  return state;
}

function stakesText(t: Messages, { round, streak }: BoardExercise): string {
  return joined(
    t.spoken.standing(round.level, coinsOf(round)),
    figuresText(t, [
      [t.course.pays, t.spoken.between(...payoutsOf(round.level))],
      [t.voltorb.flipped, numbersFlipped(round).length],
      [t.voltorb.streak, streak > 0 ? t.position(streak, STREAK_ROUNDS) : null],
    ]),
  );
}

function playingControls(state: State, screen: BoardTaskScreen): Controls {
  const t = textsOf(state);
  const { source, exercise, cursor } = screen;
  const { task, round } = exercise;
  const board = boardOfRound(round);
  const asked = spoken(state, boardQuestion(source, task));
  const player: BoardPlayer = {
    screen,
    countsCoins: source.kind === 'lesson' && (source.lesson === 'basics' || source.lesson === 'wholeBoard'),
    favours: task.kind === 'markVoltorb' || task.kind === 'markDeadLine' || task.kind === 'markTile' ? 'mark' : 'flip',
    roundIn: (each) => screenOf(each, 'boardTask').exercise.round,
    play: (each, move) => playTask(each, screenOf(each, 'boardTask'), move),
    hasStopped: (each) => Boolean(screenOf(each, 'boardTask').solved || screenOf(each, 'boardTask').slipped),
    moveCursor: (to) => ({ ...state, screen: { ...screen, cursor: to } }),
    setMemo: (memo) => ({ ...state, screen: { ...screen, memo } }),
    takeBack: (undone) =>
      keepTask(state, { ...screen, exercise: { ...exercise, round: undone.round }, markChanges: undone.changes }),
    flipSafeLines: (only) => flipSafeLines(state, screen, only),
    tellMove: (after, lines) => [...new Set([...lines, ...outcomeOf(after)])],
  };
  const cashOut = (each: State): State => player.play(each, { type: 'cashOut' });
  // In a puzzle, a slip of the finger would cost rating.
  const askToCashOut = (): Next =>
    source.kind === 'puzzle' ? confirm(state, cashOut, 'askCashOutAsAnswer') : cashOut(state);
  const marksLines = task.kind === 'markDeadLine' ? SHOWN : {};
  return {
    pointAt: ({ tile = cursor }) => moveTo(player, tile),
    commands: [
      ...boardCommands(state, player, {
        flip: { run: (key) => guarded(player.play(state, { type: 'flip', tile: cursor }), key) },
        markRow: marksLines,
        markColumn: marksLines,
        safeLines: shownIf(task.kind === 'clearBoard' && tilesOfSafeLines(sightOf(round)).length > 0),
      }),
      on('cashOut', askToCashOut, shownIf(task.kind === 'choose', { tell: outcomeOf })),
      taskHintCommand(state, screen, () => hintPages(exercise)),
      whyCommand(
        state,
        cursor,
        () => positionOf(round),
        () => miss(state, screen),
      ),
      moreCommand(state),
    ],
    hear: (line) => hearTiles(state, player, line),
    howToType: asked,
    announce: () => [
      ...introduction(state, source),
      ...(onlyShows(task) ? [] : readBoard(t, board)),
      task.kind === 'lastTile' && deadLinesText(t, board),
      task.kind === 'choose' && stakesText(t, exercise),
      state.message,
      asked,
    ],
  };
}

/** A decision that has been made can be stepped through, and each of its tiles explained. */
function studyingControls(state: State, screen: BoardTaskScreen): Controls {
  const { exercise, decided, cursor } = screen;
  const { task, round } = exercise;
  if (!decided || task.kind !== 'choose') return { commands: [] };
  const walker = { moveCursor: (to: number): State => ({ ...state, screen: { ...screen, cursor: to } }) };
  return {
    pointAt: ({ tile = cursor }) => moveTo(walker, tile),
    commands: [
      on('move', (key) => moveTo(walker, neighbour(cursor, ...DIRECTIONS[key])), SPARE),
      whyCommand(state, cursor, () => positionOf(decided)),
      ...solutionCommands(state, screen, () => solutionPages(decided, task, round.flips.at(-1))),
    ],
  };
}

export function boardTaskControls(state: State, screen: BoardTaskScreen): Controls {
  const { source, exercise } = screen;
  const board = boardOfRound(exercise.round);
  const readings = [
    ...readingCommands(state, board),
    tellsDeadLines(source, exercise.task) && reading(state, 'dead', () => [deadLinesText(textsOf(state), board)]),
  ];
  return taskControls(state, screen, readings, () => playingControls(state, screen), studyingControls(state, screen));
}
