/** What every task shares, whether it is a lesson's exercise or a puzzle. */

import type { Message, Saying } from '../../../common/messages/index.ts';
import { stageFor } from '../../../common/stage.ts';
import { puzzleHeading, puzzleTerms, showsOnlyText, type TaskSource } from '../../../common/wording/course.ts';
import { exercisesIn } from '../../../engines/course/lessons.ts';
import { isRated, type PuzzleStep, withAnswer } from '../../../engines/puzzles/stream.ts';
import { on, SPARE } from '../../core/commands.ts';
import { explaining, moreCommand, nextPage } from '../../core/explanations.ts';
import type { Command, Controls, Reply, State } from '../../core/state.ts';
import { goBack, here, profileOf, screenOf, textsOf } from '../../core/steps.ts';
import { asSentence, joined, news, spoken, told } from '../../core/voice.ts';
import { hasDigit } from '../../core/words.ts';
import { tilePictured } from '../voltorb/ways.ts';
import { afterExercise, finishExercise, isLastOfLesson, openCourse, outcomeOfExercise } from './lessons.ts';
import { endPuzzle, keepTask, openDrill, openPuzzle } from './puzzles.ts';
import type { TaskScreen } from './screens.ts';

/** Only the first try counts. A miss is saved at once, so that leaving doesn't undo it. */
function judged(state: State, { source, helped }: TaskScreen, solved: boolean): State {
  return source.kind === 'lesson' || helped
    ? state
    : { ...state, profile: withAnswer(profileOf(state), source, solved) };
}

export function solve(previous: State, screen: TaskScreen, why: Message): State {
  const { source, helped } = screen;
  const state = judged(previous, screen, true);
  const solvedWith = (solved: TaskScreen['solved']): State =>
    keepTask({ ...state, message: null, explanation: null }, { ...screen, hasReadText: true, solved });
  if (source.kind === 'lesson') return finishExercise(solvedWith({ why, outcome: outcomeOfExercise(source) }), source);
  const outcome: Saying = ['puzzleSolved', source.technique, source.difficulty, helped];
  return solvedWith({ why: helped ? { ...why, tone: 'plain' } : why, outcome });
}

/** After a wrong move or a hint. */
export function miss(state: State, screen: TaskScreen): State {
  return keepTask(judged(state, screen, false), { ...screen, helped: true });
}

export function introduction(state: State, source: TaskSource): Reply {
  const t = textsOf(state);
  if (source.kind === 'puzzle') return [joined(ratingText(state, source), puzzleTerms(t, source))];
  const { lesson, number } = source;
  const { name, texts } = t.course.lessons[lesson];
  const heading = exercisesIn(lesson) > 1 ? `${name}, ${t.position(number + 1, exercisesIn(lesson))}.` : `${name}.`;
  return [heading, t.spoken.lessonTexts[lesson]?.[number] ?? texts[number]];
}

function ratingText(state: State, source: PuzzleStep): string {
  return asSentence(puzzleHeading(textsOf(state), profileOf(state), source));
}

/** Why the answer was right and what comes next or, until then, the guide's latest word. */
export function outcomeOf(state: State): Reply {
  const { solved, source } = screenOf(state, 'boardTask', 'logTask');
  const rating = source.kind === 'puzzle' && ratingText(state, source);
  return solved ? [spoken(state, solved.why.saying), rating, spoken(state, solved.outcome)] : [news(state)];
}

/** Ignores a held Enter after it solves or leaves a task. It would skip the reason, or flip a tile in the next. */
export function guarded(next: State, key: string, isLeaving = false): State {
  const isSolved = 'solved' in next.screen && next.screen.solved !== null;
  return key === 'enter' && (isLeaving || isSolved) ? { ...next, enterHeld: true } : next;
}

/**
 * `unsolved` is how the task is played, and `studying` what can be done with it once it is solved. `reading` tells a
 * listener of it at any time.
 */
export function taskControls(
  state: State,
  screen: TaskScreen,
  reading: Controls['commands'],
  unsolved: () => Controls,
  studying: Controls,
): Controls {
  const { source, helped, solved } = screen;
  const back = on('back', () =>
    source.kind === 'lesson' ? openCourse(state, source.lesson) : goBack(state, source.from),
  );
  const withTextRead = (hasReadText: boolean): State => ({ ...state, screen: { ...screen, hasReadText } });
  const stage = stageFor(state.terminal);
  if (showsOnlyText(screen, stage))
    return {
      topic: 'course',
      commands: [on('toExercise', (key) => guarded(withTextRead(true), key, true), { isMove: true }), back],
    };
  const goOn = (): State =>
    source.kind === 'lesson' ? afterExercise(state, source) : openPuzzle(endPuzzle(state, screen), source, source.from);
  const controls: Controls = solved
    ? {
        ...studying,
        commands: [
          ...studying.commands,
          on('nextExercise', (key) => guarded(goOn(), key, true), { isMove: true }),
          source.kind === 'lesson' &&
            isLastOfLesson(source) &&
            on('drill', () => openDrill(state, source.lesson, here(openCourse(state, source.lesson)))),
        ],
        otherKey: () => state,
        announce: () => outcomeOf(state),
        hear: (line) => (hasDigit(line) ? told(state, spoken(state, solved.outcome)) : null),
      }
    : unsolved();
  return {
    ...controls,
    topic: source.kind === 'lesson' ? 'course' : 'puzzles',
    identity: source,
    commands: [
      ...controls.commands,
      ...reading,
      // A puzzle that has been missed can be left unsolved. At a prompt its key would be text.
      source.kind === 'puzzle' && helped && !solved && on('skip', goOn, controls.prompt && { keys: 'Ctrl-N' }),
      stage.small && source.kind === 'lesson' && !solved && on('lessonText', () => withTextRead(false), SPARE),
      back,
    ],
  };
}

export function taskHintCommand(state: State, screen: TaskScreen, pages: () => readonly Message[]): Command {
  // At a prompt its key would be text.
  const keys = screen.kind === 'logTask' && screen.task.kind === 'guess' ? 'Tab' : undefined;
  const hint = (): State => {
    const hinted = nextPage(miss(state, screen), 'hint', pages);
    const cursor = tilePictured(hinted.message);
    return cursor === undefined ? hinted : { ...hinted, screen: { ...screenOf(hinted, 'boardTask'), cursor } };
  };
  const costsRating = screen.source.kind === 'puzzle' && isRated(screen.source) && !screen.helped;
  // A small stage has no panel to say so.
  const label = costsRating && stageFor(state.terminal).small ? textsOf(state).labels.costlyHint : undefined;
  return on('hint', hint, { label, ...explaining(state, 'hint'), keys });
}

/** Steps through a solved task's reasoning, and ends back on its answer. */
export function solutionCommands(state: State, { solved }: TaskScreen, pages: () => Message[]): Controls['commands'] {
  const step = (): State => nextPage(state, 'solution', () => [...pages(), ...(solved ? [solved.why] : [])]);
  return [on('solution', step, explaining(state, 'solution')), moreCommand(state)];
}
