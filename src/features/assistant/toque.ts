import type { Question } from '../../../common/coach-protocol.ts';
import { EMPTY_LINE, textOf } from '../../../common/line-editing.ts';
import { toqueAssistantStatus } from '../../../common/wording/assistant.ts';
import { cycle, wrap } from '../../../engines/lists.ts';
import { parseAnswer } from '../../../engines/toque/answer-text.ts';
import { isLeaveWord, LENGTHS, type Length, type LogEntry, lengthOfLog } from '../../../engines/toque/digits.ts';
import { GUESSES_KEPT } from '../../../engines/toque/hunt.ts';
import { crack } from '../../../engines/toque/master.ts';
import { answersToCorrect } from '../../../engines/toque/secrets.ts';
import { BY_WHEEL, on, reading, setting, stepOf } from '../../core/commands.ts';
import type { Controls, Reply, Screen, State, Step } from '../../core/state.ts';
import { confirm, goTo, profileOf, refuse, textsOf, toMainMenu, withProfile } from '../../core/steps.ts';
import { once, spoken, told } from '../../core/voice.ts';
import { indexIn } from '../../core/words.ts';
import { withLength } from '../toque/menu.ts';
import { readLog } from '../toque/notepad.ts';
import { keypadCommands } from './keypad.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    /** `selected` is the answer being corrected, or one past the last for a new one. */
    toqueAssistant: { readonly selected: number };
  }
}

export function openToqueAssistant(state: State): State {
  return goTo(state, { kind: 'toqueAssistant', selected: profileOf(state).assistant.toque.length });
}

/** The secret's length: that of the guesses so far or, with none, the length last chosen. */
export function lengthInAssistant(state: State): Length {
  const { assistant, toque } = profileOf(state);
  return lengthOfLog(assistant.toque, toque.length);
}

function withAnswers(state: State, log: readonly LogEntry[]): State {
  return openToqueAssistant(withProfile(state, { assistant: { ...profileOf(state).assistant, toque: log } }));
}

function nextGuess(state: State): Reply | null {
  const { crack } = state.answer;
  const log = profileOf(state).assistant.toque;
  if (!crack) return null;
  const isOpen = crack.ok && log.every(({ guess, famas }) => famas < guess.length);
  const status = toqueAssistantStatus(log, log.length, crack, crack.ok ? [] : answersToCorrect(log));
  return [isOpen ? textsOf(state).spoken.tryNext(crack.value) : spoken(state, status.saying)];
}

function writeAnswer(state: State, at: number, text: string): Step {
  const log = profileOf(state).assistant.toque;
  const length = lengthInAssistant(state);
  // If the coach's thread has not answered yet, work the suggestion out here. The same log gives the same guess.
  const isAnswered = state.question?.kind === 'crack' && state.question.log === log && state.question.length === length;
  const suggestion = (isAnswered && state.answer.crack) || crack(log, length);
  const suggested = log[at]?.guess ?? (suggestion.ok ? suggestion.value.guess : undefined);
  // The first guess may be of any length, and sets it.
  const readings = (log.length === 0 ? [length, ...LENGTHS] : [length]).map((each) =>
    parseAnswer(text, suggested, each),
  );
  const entry = readings.find(({ ok }) => ok) ?? readings[0];
  if (entry.ok && at === GUESSES_KEPT) return refuse(state, 'tooManyAnswers', GUESSES_KEPT);
  if (entry.ok)
    return told(withAnswers(state, log.toSpliced(at, 1, entry.value)), ...readLog(state, [entry.value], at), nextGuess);
  const cleared = { ...state, line: EMPTY_LINE };
  // The answers contradict each other, so there is no suggested guess. Leave that message on screen.
  if (entry.error.kind === 'notAnAnswer' && !suggestion.ok && at === log.length)
    return told({ ...cleared, message: null }, nextGuess);
  return entry.error.kind === 'notAnAnswer' ? refuse(cleared, 'badAnswer') : refuse(cleared, 'badDigits', entry.error);
}

export function toqueAssistantControls(state: State, { selected }: Screen<'toqueAssistant'>): Controls {
  const t = textsOf(state);
  const log = profileOf(state).assistant.toque;
  const length = lengthInAssistant(state);
  const pick = (row: number): State => ({ ...state, message: null, screen: { kind: 'toqueAssistant', selected: row } });
  const remove = (index: number): Step =>
    told(withAnswers(state, log.toSpliced(index, 1)), t.spoken.takenBack, nextGuess);
  const onAnswer = (number: string, run: (index: number) => Step): Step | null => {
    const index = indexIn(number, log.length);
    return index === null ? null : run(index);
  };
  const correct = (rest: string): Step | null =>
    onAnswer(rest.split(' ')[0], (index) => writeAnswer(state, index, rest.replace(/^\S+/, '')));
  const clear = (each: State): Step => told(withAnswers(each, []), nextGuess);
  const isRemovable = selected < log.length && textOf(state.line) === '';
  const ofLog = [
    on('pickAnswer', (key) => pick(wrap(selected + stepOf(key), log.length + 1)), BY_WHEEL),
    reading(state, 'log', () => readLog(state, log)),
    { id: 'correctAnswer', typed: correct },
    on('undoEntry', () => remove(log.length - 1), { keys: '' }),
    on('removeAnswer', () => remove(selected), {
      typed: (rest) => onAnswer(rest, remove),
      ...(!isRemovable && { keys: '' }),
    }),
  ] as const;
  const digits = {
    ...setting(
      'digits',
      LENGTHS,
      (to) => withLength(state, to),
      () => [nextGuess],
    ),
    keys: 'Tab',
  };
  return {
    topic: 'toqueAssistant',
    prompt: {
      submit: (text) => (isLeaveWord(text) ? toMainMenu(state, 'assistant') : writeAnswer(state, selected, text)),
    },
    commands: [
      ...(log.length > 0 ? ofLog : [{ ...digits, run: () => withLength(state, cycle<Length>(LENGTHS, length)) }]),
      ...keypadCommands(state, length),
      !isRemovable && on('clearAnswers', () => confirm(state, clear, 'askClearAnswers')),
      on('menu', () => toMainMenu(state, 'assistant'), { keys: 'Esc||Ctrl-D' }),
    ],
    pointAt: ({ row = selected }) => pick(row === selected ? log.length : row),
    announce: () => [
      `${t.assistant.title}: ${t.games.toque}.`,
      once('toqueAssistant', [t.assistant.howToAnswer]),
      ...readLog(state, log),
      nextGuess,
    ],
    howToType: t.assistant.howToAnswer,
    hear: (line) => writeAnswer(state, log.length, line),
  };
}

export function toqueAssistantQuestion(state: State): Question {
  return { kind: 'crack', log: profileOf(state).assistant.toque, length: lengthInAssistant(state) };
}
