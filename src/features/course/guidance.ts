/** A task's messages: its hints, its automatic guidance, and why an answer is right. */

import type { Message, Spot } from '../../../common/messages/index.ts';
import { stageFor } from '../../../common/stage.ts';
import type { BoardExercise, Choosing, Grounds, Slip, Task } from '../../../engines/course/board-task.ts';
import { indexOfMin, sum } from '../../../engines/lists.ts';
import type { Reason } from '../../../engines/toque/reasons.ts';
import { linesOf } from '../../../engines/voltorb/board.ts';
import { positionOf } from '../../../engines/voltorb/coach/position.ts';
import type { Hint } from '../../../engines/voltorb/deduction/hint.ts';
import type { RoundMove } from '../../../engines/voltorb/play.ts';
import { coinsOf, type Round } from '../../../engines/voltorb/round.ts';
import { needOf, sightOf } from '../../../engines/voltorb/sight.ts';
import { nextPage, page } from '../../core/explanations.ts';
import type { Screen, State } from '../../core/state.ts';
import { say } from '../../core/steps.ts';
import { pagesOnWhy } from '../voltorb/explanations.ts';
import { pagesOfHint, reasoningOf } from '../voltorb/hint.ts';
import { pageOfWays, pagesComparing } from '../voltorb/ways.ts';

/** Where to look, then the reasoning, and then the move. */
export function hintPages({ round, task }: BoardExercise): Message[] {
  if (task.kind === 'choose')
    return task.best === 'cash-out'
      ? [page({}, 'whenToCashOut'), page({}, 'cashOutNow')]
      : [...pagesOfHint(task.hint).slice(0, -1), page({ tile: task.best }, 'flipNow', task.best)];
  const tile = task.tiles.find((each) => !round.faceUp[each]) ?? task.tiles[0];
  if (!('step' in task)) {
    const flipIt = page({ tile }, 'flipNow', tile);
    const [line] = linesOf(tile);
    return task.kind === 'lastTile' ? [page({ line }, 'lookAtLine', line), flipIt] : [flipIt];
  }
  const { line } = task.step;
  const look = page({ line }, 'lookAtLine', line);
  const reason = page({ line }, 'deduction', task.step);
  switch (task.kind) {
    case 'markDeadLine':
      return [look, page({ line }, 'lineTally', needOf(sightOf(round), line)), page({ line }, 'markLineNow', line)];
    case 'markVoltorb':
      return [look, reason, page({ tile }, 'markVoltorbNow', tile)];
    case 'markTile':
      return [look, reason, page({ tile }, 'markNoThreeNow', tile)];
    case 'flipLine':
      return [look, reason];
    default:
      return [look, reason, page({ tile }, 'flipNow', tile)];
  }
}

/** The reasoning that leads to the tile that was flipped, or to cashing out. */
export function solutionPages(decided: Round, { hint }: Choosing, tile: number | undefined): Message[] {
  if (tile === undefined) return [page({}, 'whenToCashOut')];
  if (tile === hint.tile || hint.limit) return reasoningOf(hint);
  return hint.guesses.length > 0 ? pagesComparing(hint, hint.tile, tile) : pagesOnWhy(positionOf(decided), tile);
}

/** How many of a lesson's exercises come with guidance. Whether to cash out can't be guided without being answered. */
function guidedExercises(task: Task): number {
  if ('step' in task || (task.kind === 'choose' && task.technique === 'bestGuess')) return 2;
  return task.kind === 'choose' && task.technique !== 'cashOut' ? 1 : 0;
}

/** The lesson on guessing opens with the picture, at the tile that has the fewest ways. Its last exercise has none. */
function withWaysDrawn(state: State, screen: Screen<'boardTask'>, hint: Hint, exercise: number): State {
  const sizes = hint.guesses.map(({ lines }) => sum(lines.map(({ ways }) => ways.length)));
  const { tile } = hint.guesses[indexOfMin(sizes)];
  const spot = stageFor(state.terminal).small ? undefined : pageOfWays(hint, tile, [])?.spot;
  const message = spot ? page(spot, 'lessonOnWays', exercise) : null;
  return { ...state, screen: { ...screen, cursor: tile }, message };
}

/** A lesson's first exercise shows the reasoning, and its second the line to look at. Neither counts as help. */
export function guide(state: State, screen: Screen<'boardTask'>): State {
  const { source, exercise } = screen;
  const { task } = exercise;
  if (source.kind !== 'lesson' || source.number >= guidedExercises(task)) return state;
  if (task.kind === 'choose' && task.technique === 'bestGuess')
    return withWaysDrawn(state, screen, task.hint, source.number);
  const pages = hintPages(exercise).slice(source.number === 0 && 'step' in task ? 1 : 0);
  return nextPage({ ...state, explanation: null }, 'hint', () => pages);
}

/** After a move that is right, and doesn't yet solve the task. */
export function afterMove(previous: State, screen: Screen<'boardTask'>, move: RoundMove): State {
  const { round, task } = screen.exercise;
  const state = { ...previous, screen, message: null, explanation: null };
  if (move.type === 'flip' && task.kind === 'clearBoard') return guide(state, screen);
  if (move.type === 'flip' && task.kind === 'showCoins')
    return say(state, 'plain', 'numberFlipped', move.tile, round.board[move.tile], coinsOf(round));
  if (move.type === 'mark' && task.kind === 'markTile') return say(state, 'plain', 'keepMarking', move.tile);
  // A hint stays in view while the player acts on it.
  const explanation = previous.explanation?.subject === 'hint' ? previous.explanation : null;
  return { ...state, explanation, message: explanation?.pages[explanation.at] ?? null };
}

/** A wrong guess has its own ways drawn, which gives no answer away. */
export function spotOfSlip(task: Task, slip: Slip): Spot | undefined {
  if (
    slip.kind === 'worse' &&
    slip.fault.kind === 'riskier' &&
    task.kind === 'choose' &&
    slip.fault.move !== 'cash-out'
  )
    return pageOfWays(task.hint, slip.fault.move, [])?.spot;
  // A highlighted line is drawn in colour, so don't highlight one when the message says that it is grey.
  return 'line' in slip && slip.kind !== 'greyLine' ? { line: slip.line } : undefined;
}

export function messageOfGrounds(grounds: Grounds): Message {
  if (grounds.kind === 'step')
    return {
      tone: 'good',
      saying: [grounds.afterOthers ? 'lastOfSteps' : 'deduction', grounds.step],
      spot: { line: grounds.step.line },
    };
  if (grounds.kind === 'dead') return { tone: 'good', saying: ['lineTally', grounds], spot: { line: grounds.line } };
  return { tone: 'good', saying: ['praise', grounds], spot: 'tile' in grounds ? { tile: grounds.tile } : undefined };
}

/** Why a note is right. */
export function messageOfReason(reason: Reason | null): Message {
  if (!reason || reason.rule === 'listing') return { tone: 'good', saying: ['noteHolds'] };
  const spot = { answers: reason.answers.map(({ index }) => index) };
  return {
    tone: 'good',
    saying: reason.rule === 'suppose' ? ['supposedInVain', reason.facts[0]] : ['counted', reason],
    spot,
  };
}
