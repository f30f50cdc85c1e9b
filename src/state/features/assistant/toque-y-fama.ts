import { EMPTY_LINE, textOf } from '../../../../common/line-editing.ts';
import { wrap } from '../../../../engines/lists.ts';
import { parseClue } from '../../../../engines/toque-fama/clue-text.ts';
import { type Clue, isLeaveWord, LENGTHS, type Length, lengthOfLog } from '../../../../engines/toque-fama/digits.ts';
import { GUESSES_KEPT } from '../../../../engines/toque-fama/hunt.ts';
import { crack } from '../../../../engines/toque-fama/master.ts';
import type { Question } from '../../coach-protocol.ts';
import { bind, type Controls, confirmControls, shownIf, stepOf } from '../../controls.ts';
import type { State } from '../../state.ts';
import { confirm, goTo, profileOf, say, toMainMenu, withProfile } from '../../steps.ts';
import { changeLength } from '../toque-y-fama/keys.ts';

export interface ToqueAssistantScreen {
  readonly kind: 'toqueAssistant';
  /** The answer being corrected, or one past the last for a new one. */
  readonly selected: number;
}

export function openToqueAssistant(state: State): State {
  return goTo(state, { kind: 'toqueAssistant', selected: profileOf(state).assistant.toque.length });
}

/** The secret's length: that of the guesses so far or, with none, the length last chosen. */
export function lengthInAssistant(state: State): Length {
  const { assistant, toque } = profileOf(state);
  return lengthOfLog(assistant.toque, toque.length);
}

function withAnswers(state: State, log: readonly Clue[]): State {
  return openToqueAssistant(withProfile(state, { assistant: { ...profileOf(state).assistant, toque: log } }));
}

export function toqueAssistantControls(state: State, screen: ToqueAssistantScreen): Controls {
  if (state.confirming) return confirmControls(state, 'toqueAssistant', (next) => withAnswers(next, []));
  const log = profileOf(state).assistant.toque;
  const [at, length] = [screen.selected, lengthInAssistant(state)];

  const submit = (text: string): State => {
    if (isLeaveWord(text)) return toMainMenu(state, 'assistant');
    // If the coach's thread has not answered yet, work the suggestion out here. The same log gives the same guess.
    const isAnswered =
      state.question?.kind === 'crack' && state.question.log === log && state.question.length === length;
    const suggestion = (isAnswered && state.answer.crack) || crack(log, length);
    const suggested = log[at]?.guess ?? (suggestion.ok ? suggestion.value.guess : undefined);
    // The first guess may be of any length, and sets it.
    const readings = (log.length === 0 ? [length, ...LENGTHS] : [length]).map((each) =>
      parseClue(text, suggested, each),
    );
    const clue = readings.find(({ ok }) => ok) ?? readings[0];
    if (clue.ok && at === GUESSES_KEPT) return say(state, 'bad', 'tooManyAnswers', GUESSES_KEPT);
    if (clue.ok) return withAnswers(state, log.toSpliced(at, 1, clue.value));
    const cleared = { ...state, line: EMPTY_LINE };
    // The answers contradict each other, so there is no suggested guess. Leave that message on screen.
    if (clue.error.kind === 'notAClue' && !suggestion.ok && at === log.length) return { ...cleared, message: null };
    return clue.error.kind === 'notAClue'
      ? say(cleared, 'bad', 'badAnswer')
      : say(cleared, 'bad', 'badDigits', clue.error);
  };
  const pick = (key: string): State => ({
    ...state,
    message: null,
    screen: { ...screen, selected: wrap(at + stepOf(key), log.length + 1) },
  });
  const removable = at < log.length && textOf(state.line) === '';
  return {
    topic: 'toqueAssistant',
    prompt: { submit },
    scrolls: true,
    bindings: [
      bind([], 'Enter', 'accept'),
      shownIf(log.length > 0, bind(['up', 'down'], '↑↓', 'correct', pick)),
      ...(log.length === 0 ? [bind(['tab'], 'Tab', 'length', () => changeLength(state, 1))] : []),
      removable
        ? bind(['delete', 'backspace'], 'Del', 'removeAnswer', () => withAnswers(state, log.toSpliced(at, 1)))
        : bind(['ctrl-n'], 'Ctrl-N', 'newGame', () => confirm(state, 'askClearAnswers')),
      bind(['escape', 'ctrl-d'], 'Esc', 'menu', () => toMainMenu(state, 'assistant')),
    ],
  };
}

export function toqueAssistantQuestion(state: State): Question {
  return { kind: 'crack', log: profileOf(state).assistant.toque, length: lengthInAssistant(state) };
}
