/** What every task shares, whether a lesson sets it or it is a mistake to try again. */

import type { Message, Messages, Saying } from '../../../common/messages/index.ts';
import { type TaskSource, textIndexOf } from '../../../common/wording/tasks.ts';
import { exercisesIn } from '../../../engines/course/lessons.ts';
import { on } from '../../core/commands.ts';
import { explaining, nextPage } from '../../core/explanations.ts';
import type { Command, Controls, Reply, State } from '../../core/state.ts';
import { goBack, screenOf } from '../../core/steps.ts';
import { news, once, spoken, told } from '../../core/voice.ts';
import { hasDigit } from '../../core/words.ts';
import { judgeRetry, nextRetry } from '../room/retries.ts';
import {
  afterExercise,
  finishExercise,
  isLastOfLesson,
  openExercise,
  openLearn,
  outcomeOfExercise,
  type TaskScreen,
} from './course.ts';

export function solve(previous: State, screen: TaskScreen, why: Message): State {
  const { source, helped } = screen;
  const outcome: Saying =
    source.kind === 'lesson' ? outcomeOfExercise(source) : [helped ? 'retryComesBack' : 'retryLearnt'];
  const state = { ...previous, message: null, screen: { ...screen, solved: { why, outcome } } };
  return source.kind === 'lesson' ? finishExercise(state, source, helped) : judgeRetry(state, source, true, helped);
}

/** After a wrong move or a hint. */
export function miss(previous: State, screen: TaskScreen): State {
  const { source, helped } = screen;
  const state = { ...previous, screen: { ...screen, helped: true } };
  return source.kind === 'lesson' ? state : judgeRetry(state, source, false, helped);
}

export function introduction(t: Messages, source: TaskSource): Reply {
  if (source.kind === 'retry')
    return [
      `${t.history.retry}, ${t.position(source.index + 1, source.retries.length)}.`,
      once('retry', [t.history.retryText]),
    ];
  const { lesson, number } = source;
  const { name } = t.course.lessons[lesson];
  const index = textIndexOf(source);
  const text = t.spoken.lessonTexts[lesson]?.[index] ?? t.course.lessons[lesson].texts[index];
  if (number === null) return [`${name}. ${t.course.drill}.`, once(`drill of ${lesson}`, [text])];
  return [exercisesIn(lesson) > 1 ? `${name}, ${t.position(number + 1, exercisesIn(lesson))}.` : `${name}.`, text];
}

/** Why the answer was right and what comes next or, until then, the guide's latest word. */
export function outcomeOf(state: State): Reply {
  const { solved } = screenOf(state, 'boardTask', 'logTask');
  return solved ? [spoken(state, solved.why.saying), spoken(state, solved.outcome)] : [news(state)];
}

/** Ignores a held Enter after it solves or leaves a task. It would skip the reason, or flip a tile in the next. */
export function guarded(next: State, key: string, isLeaving = false): State {
  const isSolved = 'solved' in next.screen && next.screen.solved !== null;
  return key === 'enter' && (isLeaving || isSolved) ? { ...next, enterHeld: true } : next;
}

/** `unsolved` is how the task is played. `reading` tells a listener of it, also once it is solved. */
export function taskControls(
  state: State,
  screen: TaskScreen,
  reading: Controls['commands'],
  unsolved: () => Controls,
): Controls {
  const { source, helped, solved } = screen;
  const goOn = (): State => (source.kind === 'lesson' ? afterExercise(state, source) : nextRetry(state, source));
  const controls: Controls = solved
    ? {
        commands: [
          on('nextExercise', (key) => guarded(goOn(), key, true)),
          source.kind === 'lesson' &&
            isLastOfLesson(source) &&
            on('drill', () => openExercise(state, source.lesson, null)),
        ],
        otherKey: () => state,
        announce: () => outcomeOf(state),
        hear: (line) => (hasDigit(line) ? told(state, spoken(state, solved.outcome)) : null),
      }
    : unsolved();
  return {
    ...controls,
    topic: source.kind === 'lesson' ? 'learn' : undefined,
    place: source,
    enterPlays: true,
    commands: [
      ...controls.commands,
      ...reading,
      // A retry that has been missed can be left unsolved. At a prompt its key would be text.
      source.kind === 'retry' && helped && !solved && on('skip', goOn, controls.prompt && { keys: 'Tab' }),
      on('back', () => (source.kind === 'lesson' ? openLearn(state, source.lesson) : goBack(state, source.from))),
    ],
  };
}

export function taskHintCommand(state: State, screen: TaskScreen, pages: () => readonly Message[]): Command {
  return on('hint', () => nextPage(miss(state, screen), 'hint', pages), explaining(state, 'hint'));
}
